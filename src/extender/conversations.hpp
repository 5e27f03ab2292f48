#pragma once

// Dialogue from scripts and plugins. Rows are given as the text of a .dlg file. Each function throws Error
// with the reason if it changes nothing.

#include "extender/script_files.hpp"
#include "formats/dialogue/rows.hpp"

namespace modweave::extender {

class Conversations {
public:
    Conversations(const View& view, ScriptFiles& files) : view_(view), files_(files) {}

    /// `name` is the game path that an NPC's `dialogname` then gives.
    void add(const Author& author, const std::string& name, const std::string& rows);
    /// `file` is a game path, or enough of its end to tell it from all others.
    void extend(const Author& author, const std::string& file, const std::string& rows);
    /// The reply takes a number that is free before the next NPC line, since no row may be renumbered.
    void add_reply(const Author& author, const std::string& file, dialogue::RowNumber npc_line,
                   const std::string& row, bool first);

private:
    const ViewEntry& find(const std::string& file) const;
    SourcePtr merged(const SourcePtr& file, const SourcePtr& rows, Diagnostics& diagnostics) const;
    SourcePtr checked_rows(const Author& author, const std::string& rows) const;

    const View& view_;
    ScriptFiles& files_;
};

}  // namespace modweave::extender
