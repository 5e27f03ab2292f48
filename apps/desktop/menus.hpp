#pragma once

#include <wx/menu.h>

namespace modweave::desktop {

wxMenuBar* make_menus();

/// `names` come each with whether it is in use.
void list_profiles(wxMenuBar& menus, const std::vector<std::pair<std::string, bool>>& names);

}  // namespace modweave::desktop
