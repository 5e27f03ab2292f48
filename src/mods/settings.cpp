#include "mods/settings.hpp"

#include "base/files.hpp"
#include "base/formatted.hpp"
#include "base/paths.hpp"
#include "base/typed_text.hpp"
#include "mods/setting_lines.hpp"

namespace modweave {

namespace {

std::string settings_file(const ModFolders& folders) {
    return join_path(folders.config, "modweave.ini");
}

}  // namespace

Settings Settings::read(Disk& disk, const ModFolders& folders) {
    Settings settings;
    const SourcePtr file = read_source_if_there(disk, settings_file(folders));
    if (!file) return settings;
    const SourcePtr text = decode_typed(file);
    for (const SettingLine& line : read_stored_lines(*text)) {
        const std::string key = lower(line.key);
        const std::size_t offset = text->offset_of(line.key);
        if (key == "codepage") {
            try {
                settings.codepage = checked_codepage(line.value);
            } catch (const Error& error) {
                throw Error(*text, offset, error.diagnostic().message, error.diagnostic().hint);
            }
        } else if (key == "game_folder") {
            settings.game_folder = as_utf8(line.value);
        } else if (key == "combine" || key == "combine_against") {
            settings.set_combining(as_utf8(line.value),
                                   key == "combine" ? Combining::on : Combining::on_against_its_game);
        } else {
            throw Error(*text, offset,
                        formatted("expected codepage, game_folder or combine, saw {}", quote(line.key)));
        }
    }
    return settings;
}

void Settings::write(Disk& disk, const ModFolders& folders) const {
    std::string text = stored_heading("modweave");
    if (codepage) text += formatted("codepage = {}\r\n", *codepage);
    if (!game_folder.empty()) text += formatted("game_folder = {}\r\n", game_folder);
    for (const auto& [mod, choice] : combined_) {
        text += formatted("{} = {}\r\n", choice == Combining::on ? "combine" : "combine_against", mod);
    }
    replace_file(disk, settings_file(folders), std::move(text));
}

Combining Settings::combining(std::string_view mod) const {
    const auto found = combined_.empty() ? combined_.end() : combined_.find(lower(mod));
    return found == combined_.end() ? Combining::off : found->second;
}

void Settings::set_combining(std::string_view mod, Combining choice) {
    combined_[lower(mod)] = choice;
    if (choice == Combining::off) combined_.erase(lower(mod));
}

std::string kept_bases_folder(const ModFolders& folders, std::string_view mod) {
    return join_path(folders.config, "modweave-bases/" + lower(mod));
}

Codepage checked_codepage(std::string_view number) {
    const auto codepage = static_cast<Codepage>(std::clamp(parse_integer(number).value_or(0), 0LL, 65535LL));
    if (codepage > 100 && transcode("{a}", utf8, codepage) == "{a}") return codepage;
    throw Error("", formatted("expected a Windows code page, saw {}", quote(number)),
                "1252 is Western European, 1250 Central European and 1251 Cyrillic");
}

}  // namespace modweave
