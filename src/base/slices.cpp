#include "base/slices.hpp"

#include <algorithm>

namespace modweave {

void Slices::append(const Bytes& bytes) {
    if (bytes.size() == 0) return;
    pieces_.push_back(bytes.view());
    owners_.push_back(bytes);
}

void Slices::append(const Slices& others) {
    pieces_.insert(pieces_.end(), others.pieces_.begin(), others.pieces_.end());
    owners_.insert(owners_.end(), others.owners_.begin(), others.owners_.end());
}

std::size_t Slices::size() const {
    std::size_t total = 0;
    for (const std::string_view piece : pieces_) total += piece.size();
    return total;
}

Bytes Slices::joined() const {
    if (pieces_.size() == 1 && owners_.front().view().data() == pieces_.front().data()) {
        return owners_.front().slice(0, pieces_.front().size());
    }
    std::string text;
    text.reserve(size());
    for (const std::string_view piece : pieces_) text += piece;
    return Bytes(std::move(text));
}

void Splicer::replace(std::size_t begin, std::size_t end, std::string_view text) {
    splices_.push_back({begin, end, new_text_.size(), text.size()});
    new_text_ += text;
}

Slices Splicer::finish() && {
    std::stable_sort(splices_.begin(), splices_.end(), [](const Splice& a, const Splice& b) {
        if (a.begin != b.begin) return a.begin < b.begin;
        if (a.begin == a.end || b.begin == b.end) return a.end < b.end;
        return a.end > b.end;
    });
    const Bytes new_text(std::move(new_text_));
    Slices result;
    result.owners_ = {original_, new_text};
    result.pieces_.reserve(splices_.size() * 2 + 1);
    const auto put = [&](std::string_view piece) {
        if (!piece.empty()) result.pieces_.push_back(piece);
    };
    std::size_t done = 0;
    for (const Splice& splice : splices_) {
        if (splice.begin < done) continue;
        put(original_.view().substr(done, splice.begin - done));
        put(new_text.view().substr(splice.text_at, splice.text_size));
        done = splice.end;
    }
    put(original_.view().substr(done));
    return result;
}

}  // namespace modweave
