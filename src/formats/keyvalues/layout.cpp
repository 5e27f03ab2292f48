#include "formats/keyvalues/layout.hpp"

#include <algorithm>
#include <utility>

#include "base/bytes.hpp"

namespace modweave::keyvalues {

namespace {

/// Not a vector, so that the memory is never zeroed and a large one gets huge pages.
std::shared_ptr<char> room_for(std::size_t count, std::span<const Node> kept) {
    auto memory = allocate_buffer(count * sizeof(Node));
    std::uninitialized_copy(kept.begin(), kept.end(), reinterpret_cast<Node*>(memory.get()));
    return memory;
}

}  // namespace

[[gnu::flatten]] Layout::Layout(std::string_view text) {
    text = text.substr(0, text.find('\0'));
    // Real files spend over 30 bytes on an entry, and pages that stay unused cost nothing.
    std::size_t capacity = text.size() / 12 + 16;
    memory_ = room_for(capacity, {});
    Node* all = reinterpret_cast<Node*>(memory_.get());
    all[whole_file] = {};
    NodeId count = 1;
    NodeId block = whole_file;  // While a block is open, its `block_end` holds its parent.
    std::size_t level = 0;

    Tokens tokens(text);
    Token key;
    while (!(key = tokens.next()).empty()) {
        if (closes_block(key.in(text)) && block != whole_file) {
            all[block].value.end = key.end;
            block = std::exchange(all[block].block_end, count);
            --level;
            continue;
        }
        const Token value = tokens.next();
        if (value.empty()) break;
        if (count == capacity) [[unlikely]] {
            capacity *= 2;
            memory_ = room_for(capacity, {all, count});
            all = reinterpret_cast<Node*>(memory_.get());
        }
        if (opens_block(value.in(text))) {
            all[count] = {key, value, block};
            block = count++;
            depth = std::max(depth, ++level);
        } else if (block != whole_file) [[likely]] {
            all[count++] = {key, value, 0};
        } else if (is_unterminated(value.in(text))) {
            break;
        } else if (dropped.empty()) {
            dropped = key;
        }
    }

    tail = key.empty() ? tokens.end_of_content() : key.begin;
    if (dropped.empty()) dropped = key;
    const Node& last = all[count - 1];
    open_string = block != whole_file && block != count - 1 && last.block_end == 0 &&
                  is_unterminated(last.value.in(text));
    do {
        open_blocks.push_back(block);
        all[block].value.end = tail;
        block = std::exchange(all[block].block_end, count);
    } while (open_blocks.back() != whole_file);
    std::reverse(open_blocks.begin(), open_blocks.end());
    nodes = {all, count};
}

}  // namespace modweave::keyvalues
