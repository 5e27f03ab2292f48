#include "formats/keyvalues/items.hpp"

#include "base/diagnostics.hpp"
#include "base/formatted.hpp"
#include "formats/keyvalues/tree.hpp"

namespace modweave::keyvalues {

namespace {

struct Item {
    std::string kind, name, model;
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

std::string find_different_items(std::span<const FileVersion> versions) {
    std::vector<std::pair<const FileVersion*, Item>> items;
    for (const FileVersion& version : versions) {
        if (auto item = read_item(version.file)) items.emplace_back(&version, std::move(*item));
    }
    for (const auto& [version, item] : items) {
        const auto stock = read_item(version->base);
        const bool is_new_item = stock && stock->name != item.name && stock->model != item.model;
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
