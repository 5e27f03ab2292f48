#pragma once

#include "formats/format.hpp"
#include "formats/game_file.hpp"

namespace modweave {

/// In the order in which one mod's patches to one file apply.
enum class PatchKind { merge, append, prepend };

/// By the ending of a patch's name.
PatchKind patch_kind_of(std::string_view path);

/// Whether to keep the edits, which costs an address and a copy of the values for each.
enum class History { dropped, kept };

/// One file on its way through any number of patches.
class Patcher {
public:
    Patcher(const Format& format, GameFile file, History history);

    /// Faults in the patch are reported, and what they touch is left out.
    void apply(PatchKind kind, const SourcePtr& patch, Diagnostics& diagnostics);

    /// The file as it now stands.
    const Document& document();
    Slices write();
    std::vector<Edit> edits() const;

private:
    Document& open_document();
    void close_document();
    void add_text(PatchKind kind, const SourcePtr& text);
    Slices current_text();

    const Format& format_;
    GameFile file_;
    History history_;
    // The text is in one of two forms: a document, or `head_` (last first), `body_` and `tail_`.
    std::unique_ptr<Document> document_;
    SourcePtr body_;
    std::vector<std::string> head_, tail_;
    std::size_t texts_added_ = 0;
    std::vector<Edit> earlier_edits_;
};

}  // namespace modweave
