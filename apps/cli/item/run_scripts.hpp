#pragma once

#include "cli/context.hpp"
#include "extender/trial.hpp"

namespace modweave::cli {

inline constexpr Parameter run_scripts_option{
    "--run-scripts", Kind::optional,
    "Run the mods' scripts on this Python 2 library. A script can do anything that a program can", "LIBRARY"};

/// With that option, the view has the scripts' changes while the result lasts. Without, a note says what is
/// left out.
inline std::unique_ptr<extender::Trial> run_scripts(Context& context) {
    View& view = context.workspace().view();
    if (context.arguments().has(run_scripts_option.name))
        return std::make_unique<extender::Trial>(view, context.path(run_scripts_option.name));
    context.report(extender::scripts_not_run(view));
    return nullptr;
}

}  // namespace modweave::cli
