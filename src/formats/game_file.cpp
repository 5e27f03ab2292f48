#include "formats/game_file.hpp"

#include "base/ascii.hpp"
#include "base/formatted.hpp"
#include "containers/bsp.hpp"

namespace modweave {

namespace {

bool holds(const Slices& slices, std::string_view text) {
    if (slices.size() != text.size()) return false;
    for (const std::string_view piece : slices.pieces()) {
        if (piece.data() != text.data() && !text.starts_with(piece)) return false;
        text.remove_prefix(piece.size());
    }
    return true;
}

}  // namespace

GameFile::GameFile(SourcePtr stored, Codepage unmarked)
    : stored_(std::move(stored)),
      encoding_(Encoding::of(stored_->text(), unmarked)),
      is_map_(ends_with_nocase(stored_->name(), ".bsp") || bsp::is_map(stored_->text())) {
    const SourcePtr whole_letters = with_text(*stored_, stored_->bytes().slice(0, size_of_whole_letters()));
    text_ = is_map_ ? with_text(*stored_, bsp::entity_text(*stored_)) : decode(whole_letters);
}

SourcePtr GameFile::text_like(const GameFile& other) const {
    if (encoding_.working() == other.encoding_.working()) return text_;
    if (encoding_.working() == utf8) return convert_from_utf8(text_, other.encoding_.working());
    return with_text(*text_, Bytes(as_utf8(text_->text(), encoding_.codepage)));
}

Slices GameFile::store(const Slices& text) const {
    if (holds(text, text_->text())) return Slices(stored_->bytes());
    if (is_map_) return bsp::with_entity_text(*stored_, text);
    Slices file = encode(text, encoding_);
    file.append(stored_->bytes().slice(size_of_whole_letters()));
    return file;
}

/// A tool that knows no UTF-16 may have put a line feed of one byte on the end.
std::size_t GameFile::size_of_whole_letters() const {
    const std::size_t size = stored_->text().size();
    return encoding_.is_utf16() ? size - size % 2 : size;
}

}  // namespace modweave
