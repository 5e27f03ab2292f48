#pragma once

#include <functional>
#include <unordered_map>

#include "base/nocase_map.hpp"
#include "formats/keyvalues/patch.hpp"
#include "formats/keyvalues/tree.hpp"

namespace modweave::keyvalues {

/// The children of one block that share a name.
struct Namesakes {
    std::vector<NodeId> live;  ///< In order.
    std::vector<NodeId> removed;

private:
    friend class Finder;
    /// For a path that `@match` named: the blocks that hold, or once held, each value there.
    struct ValueIndex {
        std::vector<std::string_view> path;
        NocaseMap<std::vector<NodeId>> holders;
    };
    std::vector<ValueIndex> indexes_;
    std::size_t searches_ = 0;
};

/// Finds entries by name and by `@match`. It scans at first, and builds an index for what is asked often.
/// Tell it of every change to the tree.
class Finder {
public:
    using Path = std::span<const std::string_view>;

    explicit Finder(const Tree& tree) : tree_(tree) {}

    Namesakes& named(NodeId block, std::string_view name);
    /// The blocks among `namesakes` that meet every condition, in order. Removed ones are among them.
    std::vector<NodeId> matching(Namesakes& namesakes, std::span<const Condition> conditions);
    void for_each_value(NodeId block, Path path, const std::function<void(std::string_view)>& visit);

    void note_added(Namesakes& namesakes, NodeId entry);
    void note_removed(Namesakes& namesakes, NodeId entry);
    void note_changed_inside(Namesakes& namesakes, NodeId block);

private:
    struct BlockIndex {
        std::unordered_map<std::string_view, Namesakes, NocaseHash, NocaseEqual> by_name;
        bool is_complete = false;
    };

    template <typename Test>
    bool has_value(NodeId block, Path path, const Test& test);
    bool meets(NodeId block, const Condition& condition);
    Namesakes::ValueIndex& index_for(Namesakes& namesakes, Path path);
    void enter(Namesakes::ValueIndex& index, NodeId block);

    const Tree& tree_;
    NodeMap<std::unique_ptr<BlockIndex>> blocks_;
};

}  // namespace modweave::keyvalues
