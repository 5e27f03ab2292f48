#pragma once

#include <wx/window.h>

#include "manage/change.hpp"
#include "manage/found_games.hpp"

namespace modweave::desktop {

struct Reply {
    bool is_cancelled = false;
    std::optional<std::size_t> answer;  ///< As `manage::Ask` gives it.
};

Reply ask(wxWindow* parent, const manage::Question& question, Codepage codepage);

/// Gives a folder; empty if the player chose none.
std::string choose_game(wxWindow* parent, const std::vector<manage::FoundGame>& games, std::string_view why);

struct CombineRequest {
    std::vector<std::string> mods;
    std::string against;  ///< Empty for the installed game.
};

std::optional<CombineRequest> ask_how_to_combine(wxWindow* parent, const std::vector<std::string>& mods);

/// Changes the base folder and the code page of `options`. Gives false if the player cancelled.
bool ask_for_settings(wxWindow* parent, const std::vector<std::string>& bases, Workspace::Options& options);

/// Shows the errors among these.
void show_errors(wxWindow* parent, std::string_view headline, const Diagnostics& diagnostics,
                 Codepage codepage);

}  // namespace modweave::desktop
