#pragma once

// What every change to the mods has in common. Each takes the game's lock, unless it is a dry run.

#include "games/workspace.hpp"

namespace modweave::manage {

/// One value of a game file, as it is and as it would be. Nothing where the file lacks it.
struct ValueChange {
    std::string path, address;
    std::optional<std::string> before, after;
};

/// Something that only the player can decide. Nothing has been changed when it is asked.
struct Question {
    enum class Kind {
        which_root,     ///< The answer is one of the details.
        namesake,       ///< Yes replaces a different mod of the same name.
        whole_game,     ///< Yes makes the download the base.
        values,         ///< Yes changes these values.
        saves_at_risk,  ///< Yes goes on.
        newer_saves,    ///< Yes copies them; no plays without them.
    };

    Kind kind;
    std::string text;
    std::vector<std::string> details;
    std::vector<ValueChange> values;
};

/// Gives the number of the chosen detail, 0 for yes, or nothing for no. It may also throw.
using Ask = std::function<std::optional<std::size_t>(const Question&)>;

/// Thrown when the answer to a question stops the change.
class Declined : public Error {
public:
    explicit Declined(const Question& question) : Error("", question.text) {}
};

struct Manner {
    bool dry_run = false;
    Ask ask;  ///< Without one, every answer is no.
    Progress progress;

    std::optional<std::size_t> answer(const Question& question) const {
        return ask ? ask(question) : std::nullopt;
    }
    /// Throws Declined for a no.
    std::size_t require_answer(const Question& question) const;
};

struct Verb {
    std::string_view present, past;
};

struct Step {
    Verb verb;
    std::string name;  ///< Of the mod, profile or file.
    std::string detail;

    std::string sentence(bool dry_run) const;
};

struct Outcome {
    std::vector<Step> steps;  ///< None if there was nothing to do.
    Diagnostics diagnostics;
    std::vector<ValueChange> values;      ///< What installing changes, in a game whose mods apply at once.
    std::optional<DeployReport> applied;  ///< If the game's files were brought up to date.
};

/// Holds the lock for one change. However that ends, the workspace then shows what is on the disk.
class Change {
public:
    Change(Workspace& workspace, const Manner& manner);
    Change(const Change&) = delete;
    ~Change();

    /// Tries the mods with this mod and this load order, and leaves that trial running. It asks if a save
    /// needs what would be lost, and reports each mod that would go on or off besides those in the steps.
    void try_out(std::optional<Mod> mod, const SourcePtr& order);
    /// Ends the trial. A game whose mods apply at once is brought up to date, unless the player reverted it.
    Outcome finish(bool applies_anyway = false);

    Outcome outcome;

private:
    Workspace& workspace_;
    const Manner& manner_;
    bool was_reverted_ = false;
};

}  // namespace modweave::manage
