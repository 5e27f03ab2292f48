#include "formats/patcher.hpp"

#include "base/ascii.hpp"
#include "base/formatted.hpp"
#include "base/lines.hpp"
#include "base/typed_text.hpp"

namespace modweave {

namespace {

bool would_fuse(std::string_view first, std::string_view second) {
    return !first.empty() && !first.ends_with('\n') && !second.starts_with('\n') &&
           !second.starts_with("\r\n");
}

}  // namespace

PatchKind patch_kind_of(std::string_view path) {
    if (ends_with_nocase(path, ".append")) return PatchKind::append;
    return ends_with_nocase(path, ".prepend") ? PatchKind::prepend : PatchKind::merge;
}

Patcher::Patcher(const Format& format, GameFile file, History history)
    : format_(format), file_(std::move(file)), history_(history), body_(file_.text()) {}

void Patcher::apply(PatchKind kind, const SourcePtr& patch, Diagnostics& diagnostics) {
    SourcePtr text;
    try {
        text = decode_patch(patch, file_.encoding(),
                            kind == PatchKind::merge ? format_.syntax : PatchSyntax{}, diagnostics);
    } catch (const Error& error) {
        return diagnostics.add(error.diagnostic());
    }
    if (text->text().empty()) return;
    if (kind == PatchKind::merge) return open_document().apply(text, diagnostics);
    if (file_.is_map())
        return diagnostics.error(*text, 0, "text cannot be added to a map", "use a map patch with add:");
    add_text(kind, text);
}

void Patcher::add_text(PatchKind kind, const SourcePtr& text) {
    close_document();
    const bool appends = kind == PatchKind::append;
    const std::string_view body = body_->text();
    const std::string_view model = body.find('\n') != std::string_view::npos ? body : text->text();
    (appends ? tail_ : head_)
        .push_back(with_line_endings(text->text(), line_ending_near(model, appends ? model.size() : 0)));
    if (history_ == History::dropped) return;
    earlier_edits_.push_back({formatted("text {}#{}", appends ? "end" : "start", ++texts_added_),
                              std::nullopt, std::string(trim(text->text())), text, 0});
}

Slices Patcher::current_text() {
    if (document_) return document_->write();
    Slices text;
    std::string_view previous;
    const auto add = [&](const Bytes& piece) {
        if (piece.size() == 0) return;
        if (would_fuse(previous, piece.view())) {
            const std::string_view model =
                body_->text().find('\n') != std::string_view::npos ? body_->text() : piece.view();
            text.append(Bytes(std::string(line_ending_near(model, model.size()))));
        }
        text.append(piece);
        previous = piece.view();
    };
    std::for_each(head_.rbegin(), head_.rend(), [&](const std::string& piece) { add(Bytes(piece)); });
    add(body_->bytes());
    for (const std::string& piece : tail_) add(Bytes(piece));
    return text;
}

Document& Patcher::open_document() {
    if (document_) return *document_;
    if (!head_.empty() || !tail_.empty()) body_ = with_text(*body_, current_text().joined());
    head_.clear();
    tail_.clear();
    document_ = format_.read(body_);
    return *document_;
}

void Patcher::close_document() {
    if (!document_) return;
    if (history_ == History::kept) std::ranges::move(document_->edits(), std::back_inserter(earlier_edits_));
    body_ = with_text(*body_, document_->write().joined());
    document_.reset();
}

const Document& Patcher::document() {
    return open_document();
}

Slices Patcher::write() {
    return file_.store(current_text());
}

std::vector<Edit> Patcher::edits() const {
    std::vector<Edit> edits = earlier_edits_;
    if (document_ && history_ == History::kept)
        std::ranges::move(document_->edits(), std::back_inserter(edits));
    return edits;
}

}  // namespace modweave
