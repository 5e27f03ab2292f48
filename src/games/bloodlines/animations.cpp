#include "games/bloodlines/animations.hpp"

#include "base/formatted.hpp"
#include "containers/mdl.hpp"
#include "games/bloodlines/extender_files.hpp"
#include "games/bloodlines/word_lists.hpp"

namespace modweave::bloodlines {

namespace {

bool is_model_path(std::string_view path) {
    return is_within(path, "models") && ends_with_nocase(path, ".mdl");
}

std::vector<std::string> includes_of(Disk& disk, const StoredFile& model) {
    std::vector<std::string> paths;
    const auto read = [&](std::size_t offset, std::size_t size) {
        return model.read_part(disk, offset, size);
    };
    for (const std::string& written : mdl::includes(model.name(), read))
        paths.push_back(game_path(written).value_or(written));
    return paths;
}

AddedAnimations read_animation_line(const std::vector<std::string_view>& words) {
    const bool has_mode =
        words.size() == 3 && (equal_nocase(words[2], "replace") || equal_nocase(words[2], "add"));
    if (words.size() == 2 || has_mode)
        return {std::string(words[0]), std::string(words[1]), has_mode && equal_nocase(words[2], "replace")};
    throw Error(
        "",
        formatted("expected a model, an animation file and perhaps 'replace', saw {}",
                  words.size() == 3 ? quote(words[2]) + " after them" : counted(words.size(), "word")),
        "a path with spaces goes in double quotes");
}

}  // namespace

void Animations::add_declared() {
    Diagnostics faults;
    for (const StoredFile* file : mod_files_at(view_, animation_list_path)) {
        const WordList list(file->read(view_.disk()), faults);
        for (const auto& words : list.lines) {
            try {
                add(read_animation_line(words), {.mod = file->mod(), .origin = file->name()});
            } catch (const Error& error) {
                const Diagnostic& fault = error.diagnostic();
                faults.error(
                    *list.text, list.text->offset_of(words.front()),
                    fault.file.empty() ? fault.message : formatted("{}: {}", fault.file, fault.message),
                    fault.hint);
            }
        }
    }
    view_.amendments().report(faults);
}

std::string Animations::existing_model(std::string_view typed) const {
    const std::string path = game_path(as_utf8(typed, view_.codepage())).value_or("");
    if (!is_model_path(path))
        throw Error(
            "", formatted("expected a model's path, such as models/my_mod/idles.mdl, saw {}", quote(typed)));
    const ViewEntry& entry = view_.get(path);
    includes_of(view_.disk(), *entry.winner);  // Refuses a file that is no model.
    return std::string(entry.path);
}

void Animations::read_includes() {
    if (includes_) return;
    const auto models = view_.select([](const ViewEntry& entry) { return is_model_path(entry.path); });
    std::vector<Paths> found(models.size());
    view_.host().parallel(models.size(), [&](std::size_t i) {
        try {
            found[i] = includes_of(view_.disk(), *models[i]->winner);
        } catch (const DiskError&) {
            throw;
        } catch (const Error&) {
            // The game could not load this one either, so it includes nothing.
        }
    });
    includes_.emplace();
    for (std::size_t i = 0; i < models.size(); ++i) {
        for (const std::string& included : found[i]) includers_[included].emplace_back(models[i]->path);
        if (!found[i].empty()) includes_->emplace(models[i]->path, std::move(found[i]));
    }
}

NocaseSet<std::string> Animations::all_included_by(const std::string& model) const {
    NocaseSet<std::string> seen;
    for (Paths waiting{model}; !waiting.empty();) {
        const std::string next = std::move(waiting.back());
        waiting.pop_back();
        if (seen.insert(next).second && includes_->contains(next))
            waiting.insert(waiting.end(), includes_->at(next).begin(), includes_->at(next).end());
    }
    return seen;
}

void Animations::add(const AddedAnimations& added, Filter author) {
    const std::string target = existing_model(added.target);
    const std::string file = existing_model(added.file);
    read_includes();
    // A model that came to include itself would hang the game.
    const NocaseSet<std::string> inside_file = all_included_by(file);
    Paths receivers = includers_[target];
    std::erase_if(receivers, [&](const std::string& model) { return inside_file.contains(model); });
    const bool is_shared = !receivers.empty();
    if (!is_shared && inside_file.contains(target))
        throw Error("", formatted("{} would then include itself", quote(target)));
    if (!is_shared) receivers = {target};
    if (added.replaces) hide_sequences(target, is_shared, file, author);

    author.stamp = hash_bytes(file);
    author.run = [file](const SourcePtr& model, Diagnostics&) -> std::optional<Bytes> {
        const auto is_file = [&](const std::string& path) {
            return equal_nocase(game_path(path).value_or(""), file);
        };
        if (std::ranges::any_of(mdl::includes(*model), is_file)) return std::nullopt;
        return mdl::with_include(*model, file);
    };
    for (const std::string& model : receivers) {
        (*includes_)[model].push_back(file);
        view_.amendments().add_filter(model, author);
    }
}

void Animations::hide_sequences(const std::string& target, bool is_shared, const std::string& file,
                                Filter author) {
    const auto names = mdl::sequence_names(*view_.get(file).winner->read(view_.disk()));
    NocaseSet<std::string> holders = is_shared ? all_included_by(target) : NocaseSet<std::string>{target};
    holders.insert(replacers_[target].begin(), replacers_[target].end());
    holders.erase(file);
    replacers_[target].push_back(file);

    const NocaseSet<std::string> hidden(names.begin(), names.end());
    author.stamp = hash_bytes(join(names, "\n"));
    author.run = [hidden](const SourcePtr& model, Diagnostics&) {
        return mdl::with_sequences_hidden(*model, hidden);
    };
    for (const std::string& path : holders) {
        const ViewEntry* model = view_.find(path);
        if (model != nullptr &&
            std::ranges::any_of(mdl::sequence_names(*model->winner->read(view_.disk())),
                                [&](const std::string& name) { return hidden.contains(name); }))
            view_.amendments().add_filter(path, author);
    }
}

}  // namespace modweave::bloodlines
