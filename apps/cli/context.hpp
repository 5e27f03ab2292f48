#pragma once

#include "cli/json.hpp"
#include "cli/run.hpp"
#include "games/workspace.hpp"

namespace modweave::cli {

/// One run of one command: its arguments, its game, and where its results and messages go.
class Context {
public:
    Context(const Surroundings& surroundings, Arguments arguments);
    ~Context();

    const Surroundings& surroundings() const { return surroundings_; }
    const Arguments& arguments() const { return arguments_; }
    Disk& disk() const { return surroundings_.host.disk; }
    /// An argument that names a file or folder; empty if it was not given.
    std::string path(std::string_view name) const;
    bool wants_json() const { return arguments_.has("--json"); }
    bool is_dry_run() const { return arguments_.has("--dry-run"); }
    Codepage codepage() const { return codepage_; }

    /// The game that -C names or, on the first call, the one in `folder`.
    Workspace& workspace(const std::string& folder = {});
    /// Stores --game-folder and --codepage for later commands, and says so. A dry run does not.
    void remember_options();
    /// Also reports what is wrong with the mod list and the folders.
    const View& view();

    /// Messages go to standard error, and an error among them makes the exit status 1.
    void report(const Diagnostics& diagnostics);
    void note(std::string message, std::string hint = {});
    /// Shows how far a long run is, on a terminal as one line that changes.
    Progress progress(std::string_view activity);

    /// A line of the result. Control characters in it are spelled out.
    void line(std::string_view text);
    /// Byte for byte, but on a terminal as lines of text.
    void print_file(const Slices& bytes);
    void print(const Json& json);
    /// Prints an object, with the messages so far as one more field.
    void print_with_messages(Json object);
    /// Writes the lines, and gives the status that the messages call for.
    ExitStatus finish();

private:
    const Surroundings& surroundings_;
    Arguments arguments_;
    Codepage codepage_ = default_codepage;
    std::unique_ptr<Workspace> workspace_;
    Diagnostics reported_;
    std::string lines_;
};

}  // namespace modweave::cli
