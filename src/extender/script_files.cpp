#include "extender/script_files.hpp"

#include "base/formatted.hpp"
#include "formats/entities/damage.hpp"
#include "games/bloodlines/roles.hpp"
#include "view/builder.hpp"
#include "view/conflicts.hpp"

namespace modweave::extender {

namespace {

Filter filter_by(const Author& author, Filter::Stage stage, decltype(Filter::run) run) {
    return {stage, author.mod, author.file, author.who, 0, std::move(run)};
}

}  // namespace

std::string fatal_fault_in(const SourcePtr& entities, const SourcePtr& before) {
    const entities::EntityText text(entities);
    if (text.blocks().empty()) return "the map would have no entities";
    const std::vector<entities::Damage> found = entities::find_damage(text);
    if (found.empty()) return {};
    std::map<std::string, int> known;
    for (const entities::Damage& damage : entities::find_damage(entities::EntityText(before)))
        ++known[damage.message];
    for (const entities::Damage& damage : found) {
        if (--known[damage.message] < 0)
            return formatted("in line {} of the entity text, {}", entities->position(damage.offset).line,
                             damage.message);
    }
    return {};
}

std::string ScriptFiles::allowed_path(std::string_view written) const {
    if (!game_.has(Feature::files)) throw Unavailable("files cannot be changed on this build of the game");
    std::string path = game_path(as_utf8(written, view_.codepage())).value_or("");
    if (path.empty())
        throw Unavailable(formatted(
            "expected a path inside the game, such as vdata/system/my_list.txt, saw {}", quote(written)));
    if (!bloodlines::is_open_to_mods(path) || is_within(path, "python"))
        throw Unavailable(formatted("{} is not a file that a script may change", quote(path)));
    return path;
}

void ScriptFiles::amend(std::function<void()> change) {
    if (is_filtering_) return waiting_.push_back(std::move(change));
    settle();
    const std::scoped_lock changing(view_lock);
    ++revision_;
    change();
}

void ScriptFiles::settle() {
    if (is_filtering_) return;
    for (const auto& change : std::exchange(waiting_, {})) {
        const std::scoped_lock changing(view_lock);
        ++revision_;
        try {
            change();
        } catch (const Error& error) {
            messages_.report(error.diagnostic());
        }
    }
}

void ScriptFiles::provide(const Author& author, std::string_view path, std::optional<std::string> content) {
    amend([this, author, allowed = allowed_path(path),
           bytes = content ? std::optional(Bytes(std::move(*content))) : std::nullopt] {
        ++paths_revision_;
        if (!bytes) return view_.amendments().withdraw(allowed);
        try {
            view_.amendments().provide(allowed, *bytes, author.file, author.mod);
        } catch (const Error& error) {
            throw Unavailable(error.diagnostic().message);
        }
        providers_[allowed] = author.who;
    });
}

std::optional<std::string> ScriptFiles::run(OwnedFilter& filter, const std::string& name,
                                            std::string_view text, Diagnostics& diagnostics) {
    if (!is_main_thread()) {
        diagnostics.add(filter.author.says(
            Severity::warning,
            formatted("{} is built without this filter: the game opened it on another thread", name)));
        return std::nullopt;
    }
    // A filter that asks about the very file it is given gets it without itself.
    if (skips_filters_ || filter.is_running) return std::nullopt;
    const ScopedValue running(filter.is_running, true);
    const ScopedValue filtering(is_filtering_, true);
    const auto diverted = messages_.divert_to(diagnostics);
    return filter.function(name, text);
}

void ScriptFiles::add_file_filter(const Author& author, std::string_view pattern, TextFilter filter,
                                  Filter::Stage stage) {
    const auto step = [this, owned = std::make_shared<OwnedFilter>(OwnedFilter{author, std::move(filter)})](
                          const SourcePtr& file, Diagnostics& diagnostics) -> std::optional<Bytes> {
        if (!bloodlines::is_open_to_mods(file->name()) || is_within(file->name(), "python"))
            return std::nullopt;
        auto text = run(*owned, lower(file->name()), file->text(), diagnostics);
        return text ? std::optional(Bytes(std::move(*text))) : std::nullopt;
    };
    amend([this, allowed = allowed_path(pattern), added = filter_by(author, stage, step)] {
        view_.amendments().add_filter(allowed, added);
    });
}

void ScriptFiles::add_step(const Author& author, const std::string& path, decltype(Filter::run) step) {
    amend([this, allowed = allowed_path(path),
           added = filter_by(author, Filter::Stage::additions, std::move(step))] {
        view_.amendments().add_filter(allowed, added);
    });
}

SourcePtr ScriptFiles::run_on_map(OwnedFilter& filter, const std::string& map, const SourcePtr& entities,
                                  Diagnostics& diagnostics) {
    auto text = run(filter, map, entities->text(), diagnostics);
    if (!text) return entities;
    SourcePtr changed = with_text(*entities, Bytes(std::move(*text)));
    const std::string fault = fatal_fault_in(changed, entities);
    if (fault.empty()) return changed;
    diagnostics.add(filter.author.says(Severity::error,
                                       formatted("the change to the map {} is left out: {}", map, fault)));
    return entities;
}

void ScriptFiles::add_map_filter(const Author& author, TextFilter filter) {
    const auto owned =
        map_filters_.emplace_back(std::make_shared<OwnedFilter>(OwnedFilter{author, std::move(filter)}));
    if (!filters_map_files_) return;
    const auto step = [this, owned](const SourcePtr& file, Diagnostics& diagnostics) {
        const GameFile map(file, view_.codepage());
        return map
            .store(Slices(run_on_map(*owned, lower(stem(file->name())), map.text(), diagnostics)->bytes()))
            .joined();
    };
    amend([this, added = filter_by(author, Filter::Stage::scripts, step)] {
        view_.amendments().add_filter("maps/*.bsp", added);
    });
}

SourcePtr ScriptFiles::filter_map(const std::string& map, SourcePtr entities, Diagnostics& diagnostics) {
    for (const auto& filter : std::vector(map_filters_))
        entities = run_on_map(*filter, map, entities, diagnostics);
    settle();
    return entities;
}

void ScriptFiles::forget(std::string_view who) {
    const std::scoped_lock changing(view_lock);
    waiting_.clear();
    ++paths_revision_;
    ++revision_;
    std::erase_if(map_filters_, [&](const auto& filter) { return filter->author.who == who; });
    view_.amendments().remove_filters_of(who);
    for (const auto& [path, provider] : providers_) {
        if (provider == who) view_.amendments().withdraw(path);
    }
}

std::optional<std::string> ScriptFiles::owner_of(std::string_view path) const {
    const ViewEntry* entry = view_.find(game_path(as_utf8(path, view_.codepage())).value_or(""));
    if (entry == nullptr) return std::nullopt;
    if (entry->winner->layer->is_provided) return "(provided)";
    if (!entry->patches.empty() && !bloodlines::is_map(entry->path)) return "(merged)";
    const std::vector<const StoredFile*> used = accepted_mod_files(view_, *entry);
    return used.empty() ? std::nullopt : std::optional(used.back()->mod());
}

std::vector<std::string> ScriptFiles::conflicts() {
    const ScopedValue skipping(skips_filters_, true);
    std::vector<std::string> lines;
    for (const ViewEntry* entry : view_.select(&ViewEntry::has_several_mods)) {
        for (const Conflict& conflict : conflicts_of(view_, *entry).conflicts)
            lines.push_back(conflict.line());
    }
    return lines;
}

}  // namespace modweave::extender
