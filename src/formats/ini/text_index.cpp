#include "formats/ini/text_index.hpp"

namespace modweave::ini {

namespace {

constexpr std::size_t run_size = sizeof(std::uint32_t);

/// Setting the case bit on every byte also joins a few signs, which only adds candidates.
std::uint32_t run_at(std::string_view text, std::size_t offset) {
    return read_u32(text, offset) | 0x20202020U;
}

}  // namespace

void TextIndex::enter(Line& row) {
    const std::string_view text = row.state.text;
    for (std::size_t at = 0; at + run_size <= text.size(); ++at) {
        std::vector<Line*>& holders = rows_[run_at(text, at)];
        if (holders.empty() || holders.back() != &row) holders.push_back(&row);
    }
}

const std::vector<Line*>* TextIndex::candidates(std::string_view text) const {
    const std::vector<Line*>* fewest = nullptr;
    for (std::size_t at = 0; at + run_size <= text.size(); ++at) {
        const auto found = rows_.find(run_at(text, at));
        if (found == rows_.end()) return &no_rows_;
        if (fewest == nullptr || found->second.size() < fewest->size()) fewest = &found->second;
    }
    return fewest;
}

}  // namespace modweave::ini
