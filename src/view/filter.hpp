#pragma once

#include <functional>
#include <optional>

#include "base/diagnostics.hpp"

namespace modweave {

/// A step that code takes on a file after the patches, such as a script's filter.
struct Filter {
    enum class Stage {
        additions,  ///< What mods add by name: animations, rows of dialogue.
        scripts,    ///< These see the file with all additions.
        items,      ///< What scripts set in an item wins over its file, so it comes last.
    };

    Stage stage = Stage::additions;
    std::string mod;
    std::string origin;       ///< The file that asked for it.
    std::string who;          ///< For taking it back: "python", a plugin's name, or empty if it stays.
    std::uint64_t stamp = 0;  ///< Changes when what it does to a file does.
    /// `file` is named by its game path. Gives nothing to leave it as it is. An Error leaves the step out.
    std::function<std::optional<Bytes>(const SourcePtr& file, Diagnostics& diagnostics)> run;
};

}  // namespace modweave
