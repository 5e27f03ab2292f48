#include "games/bloodlines/item_data.hpp"

#include <charconv>
#include <deque>

#include "formats/keyvalues/tree.hpp"
#include "games/bloodlines/item_classes.hpp"
#include "games/bloodlines/roles.hpp"
#include "view/builder.hpp"

namespace modweave::bloodlines {

namespace {

constexpr std::string_view missing_name = "!!! Missing printname on weapon";

/// As the game's C library reads it: the digits at the start, wrapping round at 32 bits.
int leading_integer(std::string_view text) {
    text = trim(text);
    const bool is_negative = text.starts_with('-');
    if (is_negative || text.starts_with('+')) text.remove_prefix(1);
    std::uint32_t number = 0;
    for (; !text.empty() && is_digit(text.front()); text.remove_prefix(1))
        number = number * 10 + static_cast<std::uint32_t>(text.front() - '0');
    return static_cast<int>(is_negative ? 0 - number : number);
}

std::optional<keyvalues::NodeId> root_of(const keyvalues::Tree& tree) {
    const auto roots = tree.children(keyvalues::whole_file);
    const auto root = std::ranges::find_if(roots, [&](keyvalues::NodeId id) { return tree.is_block(id); });
    return root == roots.end() ? std::nullopt : std::optional(*root);
}

std::optional<keyvalues::NodeId> magazine_of(const keyvalues::Tree& tree, keyvalues::NodeId root) {
    const auto block = tree.find(root, "Magazine");
    return block && tree.is_block(*block) ? block : std::nullopt;
}

class ItemBlock {
public:
    ItemBlock(const keyvalues::Tree& tree, keyvalues::NodeId block) : tree_(tree), block_(block) {}

    std::string text(ItemField field, std::string_view fallback) const {
        std::string value(tree_.find_value(block_, info_of(field).key).value_or(fallback));
        for (std::size_t at = 0; (at = value.find("\\\"", at)) != npos; ++at) value.erase(at, 1);
        return value;
    }

    int number(ItemField field, int fallback) const { return number(info_of(field).key, fallback); }
    int number(std::string_view key, int fallback) const {
        const auto value = tree_.find_value(block_, key);
        if (!value) return fallback;
        // Only without quotes is 1e3 a thousand.
        double real = 0;
        if (!keyvalues::is_quoted(tree_.value_token(*tree_.find(block_, key))) &&
            std::from_chars(value->data(), value->data() + value->size(), real).ec == std::errc() &&
            real > -2e9 && real < 2e9)
            return static_cast<int>(real);
        return leading_integer(*value);
    }

private:
    const keyvalues::Tree& tree_;
    keyvalues::NodeId block_;
};

}  // namespace

std::string as_text(const ItemValue& value) {
    return std::holds_alternative<int>(value) ? std::to_string(std::get<int>(value))
                                              : std::get<std::string>(value);
}

std::optional<ItemData> read_item_data(const SourcePtr& file) {
    using enum ItemField;
    const keyvalues::Tree tree(file);
    const auto root = root_of(tree);
    if (!root) return std::nullopt;
    const ItemBlock item(tree, *root);
    ItemData data{{item.text(name, missing_name), item.text(description, missing_name), item.text(type, ""),
                   item.number(price, 0), item.number(sell_price, item.number(price, 0)),
                   item.number(weight, 0), item.number(flags, 8), item.text(model, ""), "", "", 0}};
    data.is_stackable = item.number("is_stackable", 0) != 0;
    if (const auto block = magazine_of(tree, *root)) {
        const ItemBlock magazine(tree, *block);
        data.has_magazine = true;
        data[ammo_price] = magazine.number(ammo_price, 123);
        if (!equal_nocase(tree.find_value(*block, "Type").value_or("None"), "None")) {
            data[ammo_name] = magazine.text(ammo_name, missing_name);
            data[ammo_description] = magazine.text(ammo_description, missing_name);
        }
    }
    for (const ItemFieldInfo& info : item_fields) {
        if (auto* text = std::get_if<std::string>(&data[info.field]))
            text->resize(std::min(text->size(), info.longest));
    }
    return data;
}

std::string with_item_values(const SourcePtr& file, std::map<ItemField, ItemValue> values) {
    keyvalues::Tree tree(file);
    const auto root = root_of(tree);
    if (!root) return std::string(file->text());
    // A file without a selling price takes its buying price for it.
    if (values.contains(ItemField::price))
        values.emplace(ItemField::sell_price, read_item_data(file).value()[ItemField::sell_price]);
    std::deque<std::string> tokens;
    for (const auto& [field, value] : values) {
        std::string& token = tokens.emplace_back("\"");
        for (const char c : as_text(value)) token.append(c == '"' ? "\\" : "") += c;
        token += '"';
        const auto block = field >= ItemField::ammo_name ? magazine_of(tree, *root) : root;
        if (!block || keyvalues::opens_block(token) || keyvalues::is_unterminated(token)) continue;
        const auto pair = tree.find(*block, info_of(field).key);
        if (!pair) tree.add(*block, std::nullopt, info_of(field).key, token);
        if (pair && !tree.is_block(*pair)) tree.set_value(*pair, token);
    }
    return std::string(tree.write().joined().view());
}

std::optional<ItemData> item_from_file(const View& view, std::string_view classname,
                                       Diagnostics& diagnostics) {
    const ViewEntry* entry =
        is_item_class_name(lower(classname)) ? view.find(item_file_path(classname)) : nullptr;
    if (entry == nullptr) return std::nullopt;
    const Built built = build(view, *entry, History::dropped);
    diagnostics.add(built.diagnostics);
    auto data = read_item_data(make_source(std::string(entry->path), built.bytes.joined()));
    if (!data) diagnostics.add(unreadable_item(*entry));
    return data;
}

std::string item_class_of(std::string_view path) {
    if (!is_item_file(path)) return {};
    std::string classname = lower(stem(path));
    return is_item_class_name(classname) ? classname : "";
}

std::vector<std::string> item_files(const View& view) {
    std::vector<std::string> classes;
    for (const ViewEntry& entry : view.entries()) {
        if (std::string name = item_class_of(entry.path); !name.empty()) classes.push_back(std::move(name));
    }
    std::ranges::sort(classes);
    return classes;
}

Diagnostic unreadable_item(const ViewEntry& entry) {
    const std::string& mod = entry.winner->mod();
    return {mod.empty() ? Severity::warning : Severity::error, entry.winner->name(),
            "the game finds no item in this file: expected a name and { at its start",
            "the game cannot read an item file in UTF-16; if it is one, save it as ANSI", mod};
}

}  // namespace modweave::bloodlines
