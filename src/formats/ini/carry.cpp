#include "formats/ini/carry.hpp"

#include <utility>

#include "base/lines.hpp"
#include "formats/ini/identity.hpp"

namespace modweave::ini {

namespace {

std::string merged_fields(const Reading& base, const Reading& file, std::string value, bool removes) {
    for (const auto& [before, after] : changed_leaves(base, file)) {
        if (!(after != nullptr ? after : before)->is_named()) return std::string(file.parts.value);
        if (after != nullptr) {
            value = with_field(value, after->path, after->written);
        } else if (const auto field = find_field(value, before->path);
                   removes && field && !opens_struct(field->value)) {
            value = without_field(value, *field);
        }
    }
    return value;
}

/// Key, fields and comment each follow the file where it changed them, and the target elsewhere.
std::string merged_row(const Line& base_row, const Line& file_row, const Line& target_row,
                       const Revision& revision) {
    const bool removes = revision.removes_what_it_lacks;
    if (base_row.first_text == file_row.first_text) return std::string(target_row.first_text);
    const Dialect dialect = revision.base.dialect();
    const Reading base(base_row.first_text, dialect);
    const Reading file(file_row.first_text, dialect);
    const RowParts target = split_row(target_row.first_text, dialect);
    const bool lacks_fields =
        std::ranges::any_of(base.leaves, [&](const Leaf& leaf) { return !file.leaf(leaf.path); });
    std::string value(file.parts.value);
    if (base.parts.value != target.value || (lacks_fields && !removes)) {
        if (base.parts.is_struct && file.parts.is_struct && target.is_struct) {
            value = merged_fields(base, file, std::string(target.value), removes);
        } else if (base.meaning == file.meaning) {
            value = target.value;
        }
    }
    return join_row(base.parts.head == file.parts.head ? target.head : file.parts.head, value,
                    base.parts.tail == file.parts.tail ? target.tail : file.parts.tail, dialect);
}

}  // namespace

bool Revision::removes(const Line& line) const {
    if (lines.of_old(line) != nullptr) return false;
    return removes_what_it_lacks || (line.kind == LineKind::row && file.counterpart(*line.list) != nullptr);
}

Carrier::Carrier(const Revision& revision, const SourcePtr& target)
    : revision_(revision),
      target_(target),
      from_base_(revision.base, target_),
      splicer_(target->bytes()),
      erased_(target_.lines().size()),
      last_seen_(&target_.lines().front()) {}

Slices Carrier::carry() && {
    for (const List& list : revision_.file.lists()) match_additions(list);
    erase_removed_lines();
    erase_emptied_sections();
    for (const Line* line = revision_.file.lines().front().next; line != nullptr; line = line->next) {
        if (line->kind == LineKind::header) {
            carry_header(*line);
        } else if (line->kind == LineKind::row) {
            carry_row(*line);
        } else {
            carry_other_line(*line);
        }
    }
    for (const HeldLine& line : held_lines_) splicer_.insert(line.at, line.text, line.neighbour);
    return std::move(splicer_).finish();
}

/// A row that both sides added, or a new key that both set, must not come out twice.
void Carrier::match_additions(const List& list) {
    const List* target_list = target_.counterpart(list);
    if (target_list == nullptr) return;
    std::vector<Line*> ours = list.present_rows();
    std::vector<Line*> theirs = target_list->present_rows();
    const bool is_single_value = ours.size() == 1 && theirs.size() == 1;
    std::erase_if(ours, [&](const Line* row) { return in_target(*row) != nullptr; });
    std::erase_if(theirs, [&](const Line* row) { return from_base_.of_new(*row) != nullptr; });
    if (ours.empty() || theirs.empty()) return;
    const std::vector<Reading> target_rows = target_.readings(target_list->game_rows(0));
    const Identity identity = target_rows.size() > 1 ? Identity(target_rows) : Identity();
    const auto name_of = [&](const Line* row) {
        const Reading reading(row->first_text, target_.dialect());
        const std::string label = identity.label(reading);
        const bool goes_by_key = is_single_value && row->key().prefix == 0;
        return row->role + (goes_by_key ? "" : label.empty() ? reading.meaning : label);
    };
    std::unordered_multimap<std::string, const Line*> by_name;
    for (const Line* row : theirs) by_name.emplace(name_of(row), row);
    for (const Line* row : ours) {
        const auto twin = by_name.find(name_of(row));
        if (twin == by_name.end()) continue;
        added_twice_[row] = twin->second;
        by_name.erase(twin);
    }
}

void Carrier::erase_removed_lines() {
    for (const Line& line : revision_.base.lines()) {
        const Line* target_line = from_base_.of_old(line);
        if (target_line != nullptr && line.kind != LineKind::header && revision_.removes(line))
            erase(*target_line);
    }
}

/// A header goes only with all its rows, since they would fall to the section above.
void Carrier::erase_emptied_sections() {
    NocaseSet<> in_use;
    for (const Line& line : target_.lines()) {
        if (line.kind == LineKind::row && !erased_[line.number]) in_use.insert(line.section->name);
    }
    for (const Line& line : revision_.base.lines()) {
        const std::string_view name = line.section->name;
        const bool is_gone = line.kind == LineKind::header && revision_.removes(line) &&
                             revision_.file.section(name) == nullptr && !in_use.contains(name);
        if (is_gone && from_base_.of_old(line) != nullptr) erase(*from_base_.of_old(line));
    }
}

void Carrier::carry_header(const Line& header) {
    const Section* section = target_.section(header.section->name);
    in_missing_section_ = section == nullptr;
    owed_header_ = nullptr;
    if (section != nullptr) {
        last_seen_ = in_target(header) != nullptr ? in_target(header) : section->last;
    } else {
        // Anywhere but right above a header, it would take over the rows below it.
        while (last_seen_->next != nullptr && last_seen_->next->kind != LineKind::header)
            last_seen_ = last_seen_->next;
    }
    at_ = last_seen_->end;
    if (section != nullptr) return;
    if (revision_.base.section(header.section->name) == nullptr) {
        insert(header, header.first_text);
    } else {
        owed_header_ = &header;
    }
}

void Carrier::carry_row(const Line& row) {
    const Line* base_row = revision_.lines.of_new(row);
    const Line* target_row = in_target(row);
    if (target_row == nullptr) {
        // What the target dropped stays away, unless the file changed its value.
        const Dialect dialect = target_.dialect();
        if (base_row == nullptr ||
            Reading(base_row->first_text, dialect).meaning != Reading(row.first_text, dialect).meaning) {
            insert_row(row, row.first_text);
        }
        return;
    }
    const std::string text = base_row == nullptr ? std::string(row.first_text)
                                                 : merged_row(*base_row, row, *target_row, revision_);
    if (!keeps_its_place(row)) {
        erase(*target_row);
        return insert_row(row, text);
    }
    if (text != target_row->first_text) splicer_.replace(target_row->first_text, text);
    last_seen_ = target_row;
    progress_[row.list] = {target_row->end};
    at_ = target_row->end;
}

void Carrier::carry_other_line(const Line& line) {
    const Line* target_line = in_target(line);
    if (revision_.lines.of_new(line) == nullptr) {
        const Line* next = last_seen_->next;
        const bool was_added_twice = next != nullptr && next->begin == at_ &&
                                     next->first_text == line.first_text &&
                                     from_base_.of_new(*next) == nullptr;
        if (!was_added_twice) return insert(line, line.first_text);
        target_line = next;
    }
    if (target_line != nullptr) {
        last_seen_ = target_line;
        at_ = target_line->end;
    }
}

/// The line above says where, unless the target is laid out so differently that the key's order would break.
void Carrier::insert_row(const Line& row, std::string_view text) {
    if (const Line* header = std::exchange(owed_header_, nullptr)) insert(*header, header->first_text);
    if (in_missing_section_) return insert(row, text);
    Progress& progress = progress_[row.list];
    if (!std::exchange(progress.has_looked, true)) {
        const Line* next = row.next_in_list;
        while (next != nullptr && !keeps_its_place(*next)) next = next->next_in_list;
        progress.next_kept = next == nullptr ? nullptr : in_target(*next);
    }
    const std::size_t below_line_above = at_;
    if (progress.next_kept != nullptr) at_ = std::min<std::size_t>(at_, progress.next_kept->begin);
    progress.end = at_ = std::max(at_, progress.end);
    insert(row, text);
    at_ = below_line_above;
}

void Carrier::insert(const Line& line, std::string_view text) {
    std::string indented = std::string(indentation(revision_.file.source()->text(), line.begin)).append(text);
    if (in_missing_section_) {
        held_lines_.push_back({at_, std::move(indented), last_seen_->begin});
    } else {
        splicer_.insert(at_, indented, last_seen_->begin);
    }
}

void Carrier::erase(const Line& line) {
    splicer_.erase(line.begin, line.end);
    erased_[line.number] = true;
}

const Line* Carrier::in_target(const Line& line) const {
    if (const auto twin = added_twice_.find(&line); twin != added_twice_.end()) return twin->second;
    const Line* base_line = revision_.lines.of_new(line);
    return base_line == nullptr ? nullptr : from_base_.of_old(*base_line);
}

bool Carrier::keeps_its_place(const Line& row) const {
    return in_target(row) != nullptr && !revision_.lines.has_moved(row);
}

}  // namespace modweave::ini
