#pragma once

#include "extender/fake_game.hpp"
#include "extender/python/own_python.hpp"
#include "extender/python/scripts.hpp"
#include "games/workspace.hpp"
#include "support/playground.hpp"
#include "support/python.hpp"
#include "view/builder.hpp"

namespace modweave::test {

/// Mods' scripts on a real Python, in a fake game.
class Scripted : public PythonTest {
protected:
    /// Runs the installed mods' scripts. Again, it is a restart of the game's Python.
    void start() {
        if (!core) {
            workspace.emplace(Host{system_disk()}, Workspace::Options{install.path("game")});
            core.emplace(workspace->view(), game);
        }
        scripts.reset();
        python.reset();
        python.emplace(python_library());
        scripts.emplace(*core).run_all();
    }

    /// Runs statements as a script, and gives the log since the last call.
    std::string run(const std::string& code) {
        if (!scripts) start();
        using extender::python::Object;
        scripts->attempt({"python", "test", "test.py"}, "the test",
                         [&] { return execute(Object::import("__main__"), code, "test.py"); });
        return take_log();
    }

    /// The expression's repr, or the name of its exception.
    std::string value(const std::string& expression) {
        const std::string shown = run(
            formatted("try: print repr({})\nexcept Exception, e: print e.__class__.__name__", expression));
        return std::string(trim(shown));
    }

    std::string take_log() { return std::exchange(game.log, {}); }

    /// What the game reads. Faults go to the log.
    std::string read(const std::string& path) {
        const Built built = build(core->view, core->view.get(path), History::dropped);
        core->messages.report(built.diagnostics);
        return std::string(built.bytes.joined().view());
    }

    std::string frame() {
        core->end_frame(true);
        return take_log();
    }

    void listen(const std::vector<std::string>& topics) {
        run("def tell(topic, data): print topic[5:], data.replace('\\0', ',')");
        for (const std::string& topic : topics) run(formatted("blse.subscribe('blse.{}', tell)", topic));
    }

    Bloodlines install;
    FakeGame game;
    std::optional<Workspace> workspace;
    std::optional<extender::Extender> core;
    std::optional<extender::python::OwnPython> python;
    std::optional<extender::python::Scripts> scripts;
};

inline extender::Character player_with(std::vector<extender::CarriedItem> items,
                                       extender::Handle in_hand = extender::no_entity) {
    return {{1, "player", ""}, std::move(items), in_hand};
}

}  // namespace modweave::test
