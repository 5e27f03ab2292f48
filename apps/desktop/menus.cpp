#include "desktop/menus.hpp"

#include "desktop/layout.hpp"

namespace modweave::desktop {

namespace {

constexpr std::pair<int, const char*> menu_separator{wxID_SEPARATOR, ""};

void add_menu(wxMenuBar& menus, const char* title, std::initializer_list<std::pair<int, const char*>> items) {
    auto* menu = new wxMenu;
    for (const auto& [id, label] : items) menu->Append(id, label);
    menus.Append(menu, title);
}

}  // namespace

wxMenuBar* make_menus() {
    auto* menus = new wxMenuBar;
    add_menu(*menus, "&Game",
             {{open_game_id, "&Open...\tCtrl+O"},
              {game_settings_id, "&Base and Language..."},
              {add_loader_id, "Install In-Game &Loader"},
              {drop_loader_id, "Re&move In-Game Loader"},
              menu_separator,
              {play_id, "&Play\tCtrl+P"},
              {apply_id, "&Apply\tCtrl+S"},
              {revert_id, "&Revert\tCtrl+R"},
              menu_separator,
              {wxID_EXIT, "&Quit\tCtrl+Q"}});
    add_menu(*menus, "&Mods",
             {{install_archive_id, "&Install Archive...\tCtrl+I"},
              {install_folder_id, "Install &Folder...\tCtrl+Shift+I"},
              {remove_id, "&Remove"},
              {restore_id, "U&ndo Remove or Upgrade"},
              menu_separator,
              {toggle_id, "Switch &On or Off"},
              {move_up_id, "Move &Up\tCtrl+Up"},
              {move_down_id, "Move &Down\tCtrl+Down"},
              {move_first_id, "Move to &Top\tCtrl+Shift+Up"},
              {move_last_id, "Move to &Bottom\tCtrl+Shift+Down"},
              {sort_id, "&Sort by Requirements"},
              menu_separator,
              {combine_id, "&Combine...\tCtrl+B"},
              {stop_combining_id, "Sto&p Combining"}});
    add_menu(*menus, "&Profiles",
             {{save_profile_id, "&Save As..."}, {delete_profile_id, "&Delete..."}, menu_separator});
    add_menu(*menus, "&View",
             {{first_page_id, "&Mods\tCtrl+1"},
              {first_page_id + 1, "&Conflicts\tCtrl+2"},
              {first_page_id + 2, "&Problems\tCtrl+3"},
              menu_separator,
              {refresh_id, "&Refresh\tF5"}});
    return menus;
}

void list_profiles(wxMenuBar& menus, const std::vector<std::pair<std::string, bool>>& names) {
    wxMenu* menu = nullptr;
    menus.FindItem(save_profile_id, &menu);
    for (int id = first_profile_id; menu->FindChildItem(id) != nullptr; ++id) menu->Destroy(id);
    int id = first_profile_id;
    for (const auto& [name, is_in_use] : names) {
        if (id <= last_profile_id)
            menu->AppendCheckItem(id++, wxControl::EscapeMnemonics(to_wx(name)))->Check(is_in_use);
    }
}

}  // namespace modweave::desktop
