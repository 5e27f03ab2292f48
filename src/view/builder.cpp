#include "view/builder.hpp"

#include "base/formatted.hpp"
#include "formats/whole_files.hpp"
#include "view/combining.hpp"

namespace modweave {

namespace {

class Builder {
public:
    Builder(const View& view, const ViewEntry& entry, History history)
        : view_(view),
          entry_(entry),
          history_(history),
          format_(format_of(entry.path)),
          guard_(view.game().guard_for(entry.path)) {}

    Built run() && {
        choose_mod_files();
        const StoredFile* winner = built_.mod_files.empty() ? entry_.game_file() : built_.mod_files.back();
        file_ =
            winner != nullptr ? winner->read(view_.disk()) : make_source(std::string(entry_.path), Bytes());
        if (wants_combining(view_, entry_, built_.mod_files)) combine();
        built_.bytes = Slices(file_->bytes());
        try {
            if (!entry_.patches.empty()) patch();
            for (const Filter* filter : entry_.filters) run_filter(*filter);
            keep_hand_edits();
        } catch (const DiskError&) {
            throw;
        } catch (const Error& error) {
            Diagnostic fault = error.diagnostic();
            fault.message += "; the patches to it are left out";
            built_.diagnostics.add(std::move(fault));
        }
        return std::move(built_);
    }

    std::vector<const StoredFile*> accepted_files() && {
        choose_mod_files();
        return std::move(built_.mod_files);
    }

private:
    std::string guard_against(const SourcePtr& file) const {
        if (guard_ == nullptr) return {};
        try {
            return guard_(*format_.read(GameFile(file, view_.codepage()).text()));
        } catch (const Error& error) {
            return error.diagnostic().message;
        }
    }

    static Diagnostic refusal(const StoredFile& file, const std::string& fault) {
        return {Severity::error, file.name(), "this file is not used: " + fault,
                "existing entries may be changed or renamed, but not added or removed", file.mod()};
    }

    void choose_mod_files() {
        built_.mod_files = entry_.mod_files();
        if (guard_ == nullptr) return;
        std::erase_if(built_.mod_files, [&](const StoredFile* file) {
            const std::string fault = guard_against(file->read(view_.disk()));
            if (!fault.empty()) built_.diagnostics.add(refusal(*file, fault));
            return !fault.empty();
        });
    }

    void combine() {
        const std::vector<const StoredFile*> files = files_to_combine(view_, built_.mod_files);
        Combination combination = combine_mod_files(view_, entry_, files);
        SourcePtr combined = with_text(*file_, combination.text.joined());
        built_.fallback = combination.fallback.empty() ? guard_against(combined) : combination.fallback;
        built_.combined = files.size();
        if (built_.fallback.empty()) file_ = std::move(combined);
        if (history_ == History::dropped) return;
        built_.edits = std::move(combination.edits);
        built_.combined_edits = built_.edits.size();
        if (built_.fallback.empty()) return;
        for (Edit& edit : built_.edits) {
            if (edit.source->mod() != files.back()->mod())
                edit.held_back = "the later file is used whole: " + built_.fallback;
        }
    }

    void patch() {
        const GameFile file(file_, view_.codepage());
        std::vector<std::pair<PatchKind, SourcePtr>> accepted;
        std::optional<Patcher> patcher(std::in_place, format_, file, history_);
        for (const PatchFile& step : entry_.patches) {
            const SourcePtr source = step.file->read(view_.disk());
            patcher->apply(step.kind, source, built_.diagnostics);
            if (guard_ == nullptr) continue;
            const std::string fault = guard_(patcher->document());
            if (fault.empty()) {
                accepted.emplace_back(step.kind, source);
                continue;
            }
            // A document cannot take a patch back, so it starts again without this one.
            built_.diagnostics.add(refusal(*step.file, fault));
            patcher.emplace(format_, file, history_);
            Diagnostics told_already;
            for (const auto& [kind, earlier] : accepted) patcher->apply(kind, earlier, told_already);
        }
        built_.bytes = patcher->write();
        std::ranges::move(patcher->edits(), std::back_inserter(built_.edits));
    }

    void run_filter(const Filter& filter) {
        const SourcePtr before = make_source(std::string(entry_.path), built_.bytes.joined());
        const auto leave_out = [&](const std::string& cause) {
            built_.diagnostics.add({Severity::error,
                                    filter.origin,
                                    formatted("the change to {} is left out: {}", entry_.path, cause),
                                    {},
                                    filter.mod});
        };
        std::optional<Bytes> result;
        try {
            result = filter.run(before, built_.diagnostics);
        } catch (const Error& error) {
            return leave_out(error.diagnostic().message);
        }
        if (!result || result->view() == before->text()) return;
        const SourcePtr after = make_source(join_path(filter.origin, entry_.path), *result, filter.mod);
        if (const std::string fault = guard_against(after); !fault.empty()) return leave_out(fault);
        built_.bytes = Slices(*result);
        built_.filtered.push_back(history_ == History::kept ? Built::Filtered{before, after, &filter}
                                                            : Built::Filtered{.filter = &filter});
    }

    void keep_hand_edits() {
        const auto rounds = view_.game().hand_edits(entry_.path);
        if (rounds.empty()) return;
        Combination kept =
            combine_files(format_, with_text(*file_, built_.bytes.joined()), rounds, view_.codepage());
        built_.bytes = std::move(kept.text);
        if (history_ == History::kept) std::ranges::move(kept.edits, std::back_inserter(built_.edits));
    }

    const View& view_;
    const ViewEntry& entry_;
    History history_;
    const Format& format_;
    Guard guard_;
    SourcePtr file_;
    Built built_;
};

}  // namespace

Built build(const View& view, const ViewEntry& entry, History history) {
    return Builder(view, entry, history).run();
}

std::vector<const StoredFile*> accepted_mod_files(const View& view, const ViewEntry& entry) {
    return Builder(view, entry, History::dropped).accepted_files();
}

bool is_plain_copy(const View& view, const ViewEntry& entry) {
    if (!entry.patches.empty() || !entry.filters.empty() || !view.game().hand_edits(entry.path).empty())
        return false;
    if (entry.winner->mod().empty()) return true;
    if (view.game().guard_for(entry.path) != nullptr) return false;
    return entry.winner->beneath == nullptr || !wants_combining(view, entry, {&entry.winner, 1});
}

std::uint64_t stamp_of_inputs(const View& view, const ViewEntry& entry) {
    if (is_plain_copy(view, entry)) return entry.winner->stamp();
    std::uint64_t stamp = hash_numbers({hash_bytes(MODWEAVE_VERSION), view.codepage()});
    for (const StoredFile* file = entry.winner; file != nullptr; file = file->beneath) {
        stamp = hash_numbers({stamp, file->stamp(), stamp_of_base(view, entry, file->mod())});
    }
    for (const PatchFile& patch : entry.patches) stamp = hash_numbers({stamp, patch.file->stamp()});
    for (const Filter* filter : entry.filters) stamp = hash_numbers({stamp, filter->stamp});
    return stamp;
}

}  // namespace modweave
