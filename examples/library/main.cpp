// Installs downloads into a game, lists the conflicts, and applies the mods.

#include <iostream>

#include "manage/install.hpp"
#include "view/conflicts.hpp"

int main(int count, char** words) {
    using namespace modweave;
    if (count < 2) {
        std::cerr << "usage: install_and_apply GAME [DOWNLOAD...]\n";
        return 2;
    }
    try {
        Workspace game({system_disk()}, {.folder = words[1]});
        for (int i = 2; i < count; ++i) {
            for (const manage::Step& step : manage::install(game, {.source = words[i]}, {}).steps)
                std::cout << step.sentence(false) << '\n';
        }
        for (const Conflict& conflict : find_conflicts(game.view()).conflicts)
            std::cout << conflict.line() << '\n';
        const DeployReport applied = game.apply({});
        for (const Diagnostic& diagnostic : applied.diagnostics.all()) std::cerr << render(diagnostic);
        return applied.diagnostics.has_errors() ? 1 : 0;
    } catch (const Error& error) {
        std::cerr << error.what();
        return 2;
    }
}
