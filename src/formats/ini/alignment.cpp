#include "formats/ini/alignment.hpp"

#include <tsl/robin_map.h>

#include <algorithm>

namespace modweave::ini {

namespace {

/// The best total likeness of every two suffixes of two short sequences.
class Scores {
public:
    Scores(std::span<const std::size_t> olds, std::span<const std::size_t> news,
           const Alignment::Likeness& likeness)
        : width_(news.size() + 1), best_((olds.size() + 1) * width_), pairs_(best_.size()) {
        for (std::size_t i = olds.size(); i-- > 0;) {
            for (std::size_t j = news.size(); j-- > 0;) {
                const int fit = likeness(olds[i], news[j]);
                const int skipping = std::max(best(i + 1, j), best(i, j + 1));
                const int pairing = fit > 0 ? fit + best(i + 1, j + 1) : -1;
                best_[i * width_ + j] = std::max(skipping, pairing);
                pairs_[i * width_ + j] = pairing >= skipping;
            }
        }
    }

    int best(std::size_t i, std::size_t j) const { return best_[i * width_ + j]; }
    bool pairs(std::size_t i, std::size_t j) const { return pairs_[i * width_ + j]; }

private:
    std::size_t width_;
    std::vector<int> best_;
    std::vector<bool> pairs_;
};

std::vector<std::size_t> free_items(const std::vector<std::size_t>& partners, std::size_t begin,
                                    std::size_t end) {
    std::vector<std::size_t> items;
    for (std::size_t item = begin; item < end; ++item) {
        if (partners[item] == unpaired) items.push_back(item);
    }
    return items;
}

/// Each free item by its token; `unpaired` for a token that several have.
tsl::robin_map<std::uint64_t, std::size_t> by_token(Alignment::Tokens tokens,
                                                    const std::vector<std::size_t>& partners) {
    tsl::robin_map<std::uint64_t, std::size_t> items;
    for (const std::size_t item : free_items(partners, 0, partners.size())) {
        if (tokens[item] != 0 && !items.try_emplace(tokens[item], item).second)
            items[tokens[item]] = unpaired;
    }
    return items;
}

}  // namespace

void Alignment::pair(std::size_t old_item, std::size_t new_item) {
    old_of_[new_item] = old_item;
    new_of_[old_item] = new_item;
}

void Alignment::pair_unique(Tokens old_tokens, Tokens new_tokens) {
    const auto olds = by_token(old_tokens, new_of_);
    for (const auto& [token, new_item] : by_token(new_tokens, old_of_)) {
        const auto old = olds.find(token);
        if (new_item != unpaired && old != olds.end() && old->second != unpaired) pair(old->second, new_item);
    }
}

void Alignment::fill_gaps(Tokens old_tokens, Tokens new_tokens, const Likeness& likeness) {
    mark_moves();
    std::size_t old_begin = 0;
    std::size_t new_begin = 0;
    for (std::size_t new_end = 0; new_end <= old_of_.size(); ++new_end) {
        if (new_end < old_of_.size() && !stays(new_end)) continue;
        const std::size_t old_end = new_end < old_of_.size() ? old_of_[new_end] : new_of_.size();
        const std::vector<std::size_t> old_gap = free_items(new_of_, old_begin, old_end);
        const std::vector<std::size_t> new_gap = free_items(old_of_, new_begin, new_end);
        Items olds = old_gap;
        Items news = new_gap;
        while (!olds.empty() && !news.empty() && old_tokens[olds.front()] == new_tokens[news.front()]) {
            pair(olds.front(), news.front());
            olds = olds.subspan(1);
            news = news.subspan(1);
        }
        while (!olds.empty() && !news.empty() && old_tokens[olds.back()] == new_tokens[news.back()]) {
            pair(olds.back(), news.back());
            olds = olds.first(olds.size() - 1);
            news = news.first(news.size() - 1);
        }
        pair_alike(olds, news, likeness);
        old_begin = old_end + 1;
        new_begin = new_end + 1;
    }
}

/// What stays is a longest rising run of old positions.
void Alignment::mark_moves() {
    std::vector<std::size_t> run_ends;
    std::vector<std::size_t> previous(old_of_.size(), unpaired);
    for (std::size_t item = 0; item < old_of_.size(); ++item) {
        if (old_of_[item] == unpaired) continue;
        is_moved_[item] = true;
        const auto place = std::ranges::lower_bound(run_ends, old_of_[item], {},
                                                    [&](std::size_t end) { return old_of_[end]; });
        if (place != run_ends.begin()) previous[item] = place[-1];
        if (place == run_ends.end()) {
            run_ends.push_back(item);
        } else {
            *place = item;
        }
    }
    if (run_ends.empty()) return;
    for (std::size_t item = run_ends.back(); item != unpaired; item = previous[item]) is_moved_[item] = false;
}

/// A long gap is solved in overlapping windows, of which only the first half is trusted.
void Alignment::pair_alike(Items olds, Items news, const Likeness& likeness) {
    constexpr std::size_t window = 96;
    while (!olds.empty() && !news.empty()) {
        const Items old_window = olds.first(std::min(olds.size(), window));
        const Items new_window = news.first(std::min(news.size(), window));
        const Scores scores(old_window, new_window, likeness);
        const std::size_t old_limit = olds.size() > window ? window / 2 : olds.size();
        const std::size_t new_limit = news.size() > window ? window / 2 : news.size();
        std::size_t i = 0;
        std::size_t j = 0;
        while (i < old_limit && j < new_limit) {
            const int without_old = scores.best(i + 1, j);
            const int without_new = scores.best(i, j + 1);
            if (scores.pairs(i, j)) {
                pair(olds[i++], news[j++]);
            } else if (without_old == without_new ? olds.size() - i > news.size() - j
                                                  : without_old > without_new) {
                ++i;
            } else {
                ++j;
            }
        }
        olds = olds.subspan(i);
        news = news.subspan(j);
    }
}

}  // namespace modweave::ini
