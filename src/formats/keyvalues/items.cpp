#include "formats/keyvalues/items.hpp"

#include "base/diagnostics.hpp"
#include "base/formatted.hpp"
#include "formats/keyvalues/tree.hpp"

namespace modweave::keyvalues {

namespace {

struct Item {
    std::string kind, name, model;

    bool has_new_name_and_model(const Item& old) const { return name != old.name && model != old.model; }
    bool is_other_than(const Item& old) const { return kind != old.kind || has_new_name_and_model(old); }
};

std::optional<Item> read_item(const SourcePtr& file) {
    const Tree tree(file);
    const auto root = tree.find(whole_file, "WeaponData");
    if (!root) return std::nullopt;
    const auto value = [&](std::string_view key) {
        return lower(trim(tree.find_value(*root, key).value_or("")));
    };
    Item item{value("item_type"), value("printname"), value("infomodel")};
    item.kind.resize(std::min(item.kind.size(), item.kind.find(' ')));
    std::ranges::replace(item.model, '\\', '/');
    return item;
}

}  // namespace

std::string find_different_items(const SourcePtr& game, std::span<const FileVersion> versions) {
    std::vector<std::pair<const FileVersion*, Item>> items;
    for (const FileVersion& version : versions) {
        if (auto item = read_item(version.file)) items.emplace_back(&version, std::move(*item));
    }
    const auto installed = read_item(game);
    for (const auto& [version, item] : items) {
        const auto stock = read_item(version->base);
        if (stock && installed && installed->is_other_than(*stock) && installed->is_other_than(item)) {
            return formatted("the installed game uses it for another item than the one that {} was made for",
                             version->file->mod());
        }
        const bool is_new_item = stock && item.has_new_name_and_model(*stock);
        for (const auto& [other_version, other] : items) {
            const std::string& mod = version->file->mod();
            const std::string& other_mod = other_version->file->mod();
            if (item.kind != other.kind) {
                return formatted("the mods describe different items: {} in {}, {} in {}", quote(item.kind),
                                 mod, quote(other.kind), other_mod);
            }
            if (is_new_item && item.model != other.model) {
                return formatted(
                    "the mods describe different items: {} gives it a new name and model, which {} does not "
                    "have",
                    mod, other_mod);
            }
        }
    }
    return {};
}

}  // namespace modweave::keyvalues
