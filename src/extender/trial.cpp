#include "extender/trial.hpp"

#include "base/formatted.hpp"
#include "extender/python/own_python.hpp"
#include "extender/python/scripts.hpp"
#include "games/bloodlines/extender_files.hpp"

namespace modweave::extender {

class NoGame final : public RunningGame {
public:
    explicit NoGame(View& view) : view_(view) {}

    void report(const Diagnostic& message) override { view_.amendments().report(Diagnostics(message)); }
    /// Scripts often do nothing on a build without a name.
    std::optional<std::string> build_id() const override { return "outside-the-game"; }
    bool has(Feature /*feature*/) const override { return true; }

private:
    View& view_;
};

struct Trial::Parts {
    Parts(View& view, const std::string& library)
        : game(view), extender(view, game), interpreter(library), scripts(extender) {}

    NoGame game;
    Extender extender;
    python::OwnPython interpreter;
    python::Scripts scripts;
};

Trial::Trial(View& view, const std::string& python_library)
    : parts_(std::make_unique<Parts>(view, python_library)) {
    parts_->extender.files.filter_maps_as_files();
    parts_->scripts.run_all();
    parts_->extender.files.settle();
    view.amendments().declared = &std::as_const(parts_->extender.classes);
}

Trial::~Trial() {
    parts_->extender.view.amendments().declared.reset();
}

Diagnostics scripts_not_run(const View& view) {
    std::vector<std::string_view> mods;
    for (const StoredFile* script : bloodlines::script_files(view)) {
        if (mods.empty() || mods.back() != script->mod()) mods.push_back(script->mod());
    }
    Diagnostics notes;
    if (mods.empty()) return notes;
    notes.add(
        {Severity::note,
         {},
         formatted("the scripts of {} were not run, so what they change is not shown", join(mods, ", ")),
         "if you trust them, add --run-scripts with a Python 2 library, such as Bin/vampire_python21.dll"});
    return notes;
}

}  // namespace modweave::extender
