// Two things cannot both stay if the earlier one needs the later one, directly or through others. That
// relation is a partial order, so the most that can stay are its largest antichain, which a largest matching
// gives (the theorems of Dilworth and König).

#include "manage/sorting.hpp"

#include <algorithm>
#include <optional>

namespace modweave::manage {

namespace {

using Needs = std::vector<std::vector<std::size_t>>;
using Flags = std::vector<char>;

/// For each thing, all that it needs, directly or not.
std::vector<Flags> reach_of(const Needs& needs) {
    std::vector<Flags> reach(needs.size(), Flags(needs.size()));
    for (std::size_t from = 0; from < needs.size(); ++from) {
        for (std::vector<std::size_t> open = {from}; !open.empty();) {
            const std::size_t at = open.back();
            open.pop_back();
            for (const std::size_t next : needs[at]) {
                if (reach[from][next] == 0) open.push_back(next);
                reach[from][next] = 1;
            }
        }
    }
    return reach;
}

Needs take_cycles_out(Needs& needs) {
    const std::vector<Flags> reach = reach_of(needs);
    Needs cycles;
    Flags is_told(needs.size());
    for (std::size_t i = 0; i < needs.size(); ++i) {
        std::erase_if(needs[i], [&](std::size_t other) { return reach[other][i] != 0; });
        if (reach[i][i] == 0 || is_told[i] != 0) continue;
        std::vector<std::size_t>& cycle = cycles.emplace_back();
        for (std::size_t other = i; other < needs.size(); ++other) {
            if (reach[i][other] == 0 || reach[other][i] == 0) continue;
            cycle.push_back(other);
            is_told[other] = 1;
        }
        if (cycle.size() == 1) cycles.pop_back();
    }
    return cycles;
}

/// Pairs things with later ones that they need.
class Matching {
public:
    explicit Matching(const Needs& needs) : later_(needs.size()), partner_(needs.size()) {
        const std::vector<Flags> reach = reach_of(needs);
        for (std::size_t i = 0; i < needs.size(); ++i) {
            for (std::size_t other = i + 1; other < needs.size(); ++other) {
                if (reach[i][other] != 0) later_[i].push_back(other);
            }
        }
    }

    std::vector<bool> fewest_to_move() {
        std::vector<std::size_t> unmatched;
        for (std::size_t i = 0; i < later_.size(); ++i) {
            forget_visits();
            if (!match(i)) unmatched.push_back(i);
        }
        // These searches fail again, and mark all that alternating paths reach.
        forget_visits();
        for (const std::size_t i : unmatched) match(i);
        std::vector<bool> is_moved;
        for (std::size_t i = 0; i < later_.size(); ++i)
            is_moved.push_back(seen_needing_[i] == 0 || seen_needed_[i] != 0);
        return is_moved;
    }

private:
    void forget_visits() { seen_needing_ = seen_needed_ = Flags(later_.size()); }

    bool match(std::size_t i) {
        seen_needing_[i] = 1;
        return std::ranges::any_of(later_[i], [&](std::size_t other) {
            if (seen_needed_[other] != 0) return false;
            seen_needed_[other] = 1;
            if (partner_[other] && !match(*partner_[other])) return false;
            partner_[other] = i;
            return true;
        });
    }

    Needs later_;
    std::vector<std::optional<std::size_t>> partner_;
    Flags seen_needing_, seen_needed_;
};

void place_with_needs(std::size_t i, const Needs& needs, Flags& is_placed, std::vector<std::size_t>& order) {
    if (is_placed[i] != 0) return;
    is_placed[i] = 1;
    for (const std::size_t other : needs[i]) place_with_needs(other, needs, is_placed, order);
    order.push_back(i);
}

}  // namespace

Sorted sort_with_fewest_moves(Needs needs) {
    for (auto& own : needs) std::ranges::sort(own);
    Sorted sorted{.cycles = take_cycles_out(needs)};
    sorted.is_moved = Matching(needs).fewest_to_move();

    // What moves up comes just before the first that needs it, and what moves down just after its last need.
    Flags is_placed(needs.size());
    std::vector<std::size_t> waiting;
    const auto is_ready = [&](std::size_t i) {
        return std::ranges::all_of(needs[i], [&](std::size_t other) { return is_placed[other] != 0; });
    };
    for (std::size_t i = 0; i < needs.size(); ++i) {
        if (sorted.is_moved[i]) {
            waiting.push_back(i);
        } else {
            place_with_needs(i, needs, is_placed, sorted.order);
        }
        for (auto ready = waiting.begin();
             (ready = std::ranges::find_if(waiting, is_ready)) != waiting.end();) {
            place_with_needs(*ready, needs, is_placed, sorted.order);
            waiting.erase(ready);
        }
    }
    return sorted;
}

}  // namespace modweave::manage
