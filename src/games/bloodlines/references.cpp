#include "games/bloodlines/references.hpp"

#include "base/formatted.hpp"
#include "base/nearest.hpp"
#include "games/bloodlines/roles.hpp"

namespace modweave::bloodlines {

namespace {

struct Reference {
    std::string_view noun;
    std::string path;  ///< The game path that must exist.
};

bool is_item_class(std::string_view text) {
    const auto is_plain = [](char c) {
        return c == '_' || is_digit(c) || (lower(c) >= 'a' && lower(c) <= 'z');
    };
    // Containers are items without a file.
    return starts_with_nocase(text, "item_") && std::ranges::all_of(text, is_plain) &&
           !starts_with_nocase(text, "item_container");
}

std::optional<Reference> reference_in(std::string_view value) {
    value = trim(value);
    if (is_item_class(value) && value.size() > 7 && value[6] == '_')
        return Reference{"item", formatted("vdata/items/{}.txt", value)};
    const bool is_model = ends_with_nocase(value, ".mdl");
    if (!is_model && !ends_with_nocase(value, ".wav") && !ends_with_nocase(value, ".mp3"))
        return std::nullopt;
    // Signs before a sound's name say how it is played.
    value.remove_prefix(value.find_first_not_of("*#@><^)!?/\\"));
    const auto path = game_path(value);
    if (!path || path->find_first_of(",%*") != std::string::npos) return std::nullopt;
    const std::string_view folder = is_model ? "models" : "sound";
    return Reference{is_model ? "model" : "sound",
                     is_within(*path, folder) ? *path : join_path(folder, *path)};
}

/// "models/weapons" for anything below it.
std::string_view main_folder(std::string_view path) {
    return path.substr(0, path.find('/', path.find('/') + 1));
}

bool is_supplied(const View& view, const std::string& path) {
    if (view.find(path) != nullptr) return true;
    // The game tries the other kind of sound file too.
    const std::string stem = path.substr(0, path.size() - extension(path).size());
    return is_within(path, "sound") &&
           (view.find(stem + ".mp3") != nullptr || view.find(stem + ".wav") != nullptr);
}

}  // namespace

std::optional<bool> has_file_named(const View& view, std::string_view value) {
    const auto reference = reference_in(value);
    return reference ? std::optional(is_supplied(view, reference->path)) : std::nullopt;
}

const References::GamesOwn& References::games_own() {
    std::call_once(read_, [this] {
        const bool has_main_packs = view_.find("pack000.vpk") != nullptr;
        for (const ViewEntry& entry : view_.entries()) {
            const StoredFile* file = entry.game_file();
            if (file == nullptr || !is_data(entry.path) || format_of(entry.path).name != "keyvalues")
                continue;
            const SourcePtr text = file->read(view_.disk());
            for (const std::string_view between_quotes : split(text->text(), '"')) {
                auto reference = reference_in(between_quotes);
                if (!reference || is_supplied(view_, reference->path)) continue;
                if (!has_main_packs && reference->noun != "item")
                    games_own_.folders_in_doubt.emplace(main_folder(reference->path));
                games_own_.missing.insert(std::move(reference->path));
            }
        }
    });
    return games_own_;
}

void References::check(const Edit& change, Diagnostics& diagnostics) {
    const auto reference = change.after ? reference_in(*change.after) : std::nullopt;
    if (!reference || is_supplied(view_, reference->path)) return;
    const GamesOwn& own = games_own();
    if (own.missing.contains(reference->path) || own.folders_in_doubt.contains(main_folder(reference->path)))
        return;
    diagnostics.warning(
        *change.source, change.offset,
        formatted("neither the game nor a mod has the {} {}", reference->noun, quote(trim(*change.after))),
        hint_for(reference->path));
}

std::string References::hint_for(const std::string& path) {
    Nearest nearest(file_name(path));
    if (hints_left_-- > 0) {
        for (const ViewEntry& entry : view_.entries()) {
            if (equal_nocase(parent_path(entry.path), parent_path(path)))
                nearest.offer(file_name(entry.path));
        }
    }
    if (!nearest.is_close()) return formatted("check the spelling, or add {} to the mod", path);
    return formatted("did you mean the one in {}/{}? If not, add {} to the mod", parent_path(path),
                     nearest.names().front(), path);
}

}  // namespace modweave::bloodlines
