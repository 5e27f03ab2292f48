#pragma once

#include <deque>

#include "formats/edit.hpp"
#include "formats/keyvalues/finder.hpp"

namespace modweave::keyvalues {

/// Carries out merges on a tree, and remembers what each did.
class Merger {
public:
    explicit Merger(Tree& tree) : tree_(tree), finder_(tree) {}

    void apply(const SourcePtr& written, Diagnostics& diagnostics);
    std::vector<Edit> edits() const;

private:
    /// The tree points into these.
    struct Patch {
        SourcePtr source;
        std::vector<Instruction> instructions;
    };
    struct Step {
        NodeId entry;
        std::optional<std::string_view> before, after;
        const Patch* patch;
        std::size_t offset;
        bool missed;
    };

    void run(NodeId block, const Instruction& instruction);
    void merge(NodeId block, Namesakes& namesakes, const Instruction& instruction);
    void merge_into(NodeId block, Namesakes& namesakes, NodeId target, const Instruction& instruction);
    void remove(NodeId block, Namesakes& namesakes, const Instruction& instruction);
    void add(NodeId block, Namesakes& namesakes, const Instruction& instruction,
             std::optional<NodeId> removed = {});
    std::optional<NodeId> add_as_written(NodeId block, std::optional<NodeId> before,
                                         const Instruction& instruction);

    /// What an instruction aims at: a live entry if there is one, or else a removed one.
    std::optional<NodeId> target_of(Namesakes& namesakes, const Instruction& instruction);
    std::vector<NodeId> pairs_to_remove(const Namesakes& namesakes, const Instruction& instruction) const;
    void report_no_target(NodeId block, Namesakes& namesakes, const Instruction& instruction);
    std::string hint_for_name(NodeId block, std::string_view name);
    void report_removed(NodeId target, const Instruction& instruction);
    /// Gives whether another mod has changed a value that `@match` asks for.
    bool report_renamed(Namesakes& namesakes, const Instruction& instruction);
    void warn_of_shifted_target(NodeId block, const Namesakes& namesakes, NodeId target,
                                const Instruction& instruction);
    void warn_of_padded_name(NodeId block, const Instruction& instruction);
    void warn_of_new_root(const Instruction& instruction);
    void warn_of_forgotten_plus(NodeId target, const Instruction& instruction);
    void log(NodeId block, NodeId entry, std::optional<std::string_view> before,
             std::optional<std::string_view> after, const Instruction& instruction, bool missed = false);
    const Source& patch() const { return *patches_.back().source; }

    Tree& tree_;
    Finder finder_;
    Diagnostics* diagnostics_ = nullptr;
    std::deque<Patch> patches_;
    std::vector<Step> steps_;
    NodeMap<NodeId> parents_;
    NodeMap<const Source*> removed_by_;
    std::vector<std::pair<NodeId, NodeId>> set_again_;
    /// Each hint reads all of a block's names, so a flood of faults goes without.
    int hints_left_ = 200;
    /// And each search for a renamed block reads all steps.
    int searches_left_ = 200;
    /// Remembered, so that thousands of new top-level blocks do not each list all the others.
    bool has_several_roots_ = false;
};

}  // namespace modweave::keyvalues
