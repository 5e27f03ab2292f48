#include "base/lines.hpp"
#include "formats/entities/live_map.hpp"

namespace modweave::entities {

class LiveMap::Writer {
public:
    explicit Writer(const LiveMap& map)
        : map_(map),
          original_(map.original_),
          text_(original_.text()),
          splicer_(original_.source().bytes()) {}

    Slices write() && {
        for (EntityId entity = 0; map_.is_original(entity); ++entity) write_changes(entity);
        write_new_entities();
        return std::move(splicer_).finish();
    }

private:
    void write_changes(EntityId entity) {
        const Block& block = original_.blocks()[entity];
        const EntityState& state = map_.entities_[entity];
        if (state.removed_by != nobody) {
            erase(block.begin, block.end == none ? text_.size() : block.end);
            return;
        }
        if (state.has_overrides) {
            for (PairId id = block.first_pair; id < block.end_pair; ++id) write_override(entity, id);
        }
        if (state.first_added != none) write_added_pairs(entity);
    }

    void write_override(EntityId entity, PairId id) {
        const Pair before = original_.pair(id);
        const LivePair now = map_.pair(entity, id);
        if (now.removed_by != nobody) {
            erase(original_.begin_of(before.key), original_.end_of(before));
        } else if (now.value.data() != before.value.data() && now.value != before.value) {
            splicer_.replace(original_.begin_of(before.value), original_.end_of(before.value),
                             '"' + std::string(now.value) + '"');
        }
    }

    /// Straight after the last pair, since what follows it may be a key that waits for a value.
    void write_added_pairs(EntityId entity) {
        const Block& block = original_.blocks()[entity];
        const std::size_t after = end_of_pairs(block);
        const std::size_t next_line = next_line_if_clear(after);
        if (next_line == none) {
            insert_added_pairs(entity, after, " ", "");
        } else {
            insert_added_pairs(entity, next_line, indentation(text_, after), line_ending_near(text_, after));
        }
    }

    void insert_added_pairs(EntityId entity, std::size_t at, std::string_view before,
                            std::string_view after) {
        lines_.clear();
        append_added_pairs(entity, before, after);
        splicer_.insert(at, lines_);
    }

    void append_added_pairs(EntityId entity, std::string_view before, std::string_view after) {
        for (PairId id = map_.entities_[entity].first_added; id != none; id = map_.written(id).next_added) {
            const LivePair pair = map_.pair(entity, id);
            if (pair.removed_by == nobody) lines_.append(before).append(spelled(pair)).append(after);
        }
    }

    void write_new_entities() {
        const std::string_view ending = line_ending_near(text_, text_.size());
        const std::string_view indent = pair_indentation();
        std::size_t at = none;
        for (auto entity = static_cast<EntityId>(original_.blocks().size()); entity < map_.entity_count();
             ++entity) {
            if (map_.removed_by(entity) != nobody) continue;
            if (at == none) at = make_room_for_entities(ending);
            lines_.assign("{").append(ending);
            append_added_pairs(entity, indent, ending);
            splicer_.insert(at, lines_.append("}").append(ending));
        }
    }

    std::string_view pair_indentation() const {
        if (original_.tags().empty()) return {};
        return indentation(text_, original_.begin_of(original_.pair(original_.tags().size() - 1).key));
    }

    /// After the last entity and not at the very end, where junk or an open quote could swallow new ones.
    std::size_t make_room_for_entities(std::string_view ending) {
        if (original_.blocks().empty()) return 0;
        const Block& last = original_.blocks().back();
        const bool is_open = last.end == none;
        if (is_open && map_.removed_by(original_.blocks().size() - 1) != nobody) return text_.size();
        const std::size_t after = is_open ? end_of_pairs(last) : last.end;
        std::size_t at = next_line_if_clear(after);
        if (at == none) {
            at = after;
            splicer_.insert(at, ending);
        }
        if (is_open) splicer_.insert(at, "}" + std::string(ending));
        return at;
    }

    std::size_t end_of_pairs(const Block& block) const {
        return block.first_pair == block.end_pair ? block.begin + 1
                                                  : original_.end_of(original_.pair(block.end_pair - 1));
    }

    std::size_t skip_blanks(std::size_t at) const {
        while (at < text_.size() && (is_blank(text_[at]) || text_[at] == '\r')) ++at;
        return at;
    }

    /// The next line's start if at most a comment stands between `at` and it, else `none`.
    std::size_t next_line_if_clear(std::size_t at) const {
        at = skip_blanks(at);
        if (text_.substr(at).starts_with("//")) at = text_.find('\n', at);
        return at < text_.size() && text_[at] == '\n' ? at + 1 : none;
    }

    /// Takes the lines too, where nothing else stands on them.
    void erase(std::size_t begin, std::size_t end) {
        std::size_t before = begin;
        while (before > 0 && is_blank(text_[before - 1])) --before;
        const std::size_t after = skip_blanks(end);
        if ((before == 0 || text_[before - 1] == '\n') && text_.substr(after).starts_with('\n')) {
            splicer_.erase(before, after + 1);
        } else {
            splicer_.erase(begin, end);
        }
    }

    const LiveMap& map_;
    const EntityText& original_;
    std::string_view text_;
    Splicer splicer_;
    std::string lines_;
};

Slices LiveMap::write() const {
    return Writer(*this).write();
}

}  // namespace modweave::entities
