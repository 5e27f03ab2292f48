#include "desktop/last_game.hpp"

#include "base/files.hpp"
#include "base/typed_text.hpp"
#include "games/installation.hpp"
#include "mods/setting_lines.hpp"

namespace modweave::desktop {

std::string read_last_game(Disk& disk, const std::string& file) {
    const SourcePtr stored = read_source_if_there(disk, file);
    if (!stored) return {};
    const SourcePtr text = decode_typed(stored);
    for (const SettingLine& line : read_stored_lines(*text)) {
        if (equal_nocase(line.key, "game") && game_kind_at(disk, typed_path(line.value)) != nullptr)
            return typed_path(line.value);
    }
    return {};
}

void write_last_game(Disk& disk, const std::string& file, const std::string& folder) {
    replace_file(disk, file, stored_heading("desktop") + "game = " + folder + "\r\n");
}

}  // namespace modweave::desktop
