#include "manage/install.hpp"

#include "base/files.hpp"
#include "base/formatted.hpp"
#include "base/nearest.hpp"
#include "games/bloodlines/game_folders.hpp"
#include "manage/mod_names.hpp"
#include "manage/value_changes.hpp"
#include "mods/mod_store.hpp"
#include "mods/order_edit.hpp"
#include "view/check.hpp"

namespace modweave::manage {

namespace {

constexpr std::uint64_t megabyte = 1'000'000;

std::string root_label(const FolderTree& root) {
    return root.path.empty() ? "." : root.path;
}

bool is_reading_matter(std::string_view path) {
    static const NocaseSet<> endings = {"",      ".txt", ".md",   ".pdf", ".rtf", ".doc",
                                        ".docx", ".htm", ".html", ".url", ".jpg", ".png"};
    return endings.contains(extension(path)) && !ends_with_nocase(path, ".mini.txt");
}

bool is_other_mod(const ModIni& old, const ModIni& next) {
    const bool has_same_author = !old.author.empty() && equal_nocase(old.author, next.author);
    return !old.name.empty() && !next.name.empty() && !has_same_author &&
           !equal_nocase(undecorated_name(old.name), undecorated_name(next.name));
}

class Installer {
public:
    Installer(Workspace& workspace, const InstallOptions& options, const Manner& manner)
        : workspace_(workspace),
          disk_(workspace.host().disk),
          options_(options),
          manner_(manner),
          ways_(ways_of(workspace.kind())),
          change_(workspace, manner),
          codepage_(workspace.settings().codepage_in_use()),
          download_(workspace.host(), options.source, codepage_, change_.outcome.diagnostics),
          tree_(FolderTree::of(download_)),
          roots_(find_roots(tree_, ways_)),
          root_(choose_root()) {}

    Outcome run() {
        choose_files();
        if (ways_.is_whole_game(root_)) {
            install_as_base();
        } else {
            install_as_mod();
        }
        return change_.finish(true);
    }

private:
    const FolderTree& choose_root() const {
        std::vector<std::string> labels;
        for (const FolderTree* root : roots_) labels.push_back(root_label(*root));
        if (!options_.root.empty()) {
            const FolderTree* named =
                options_.root == "." ? &tree_ : tree_.find(game_path(options_.root).value_or("/"));
            if (named != nullptr) return *named;
            Nearest nearest(options_.root);
            for (const std::string& label : labels) nearest.offer(label);
            throw Error(options_.source, formatted("there is no folder {} in this", quote(options_.root)),
                        nearest.hint());
        }
        if (roots_.empty()) {
            for (const DownloadedFile& file : download_.files()) {
                if (ends_with_nocase(file.path, ".mini.txt"))
                    throw Error(join_path(options_.source, file.path),
                                "this would be a mod if its name ended in .mini", hidden_extension_hint);
            }
            throw Error(options_.source, formatted("no {} mod was found in this", workspace_.kind().name),
                        formatted("a mod has {}; see what its readme says", ways_.what_a_mod_has));
        }
        if (roots_.size() == 1) return *roots_.front();
        return *roots_.at(manner_.require_answer(
            {Question::Kind::which_root,
             formatted("{} has several folders that could be the mod", source_name()), labels}));
    }

    std::size_t strip() const { return root_.path.empty() ? 0 : root_.path.size() + 1; }

    /// The innermost root that holds a file; null if none does.
    const FolderTree* owner_of(const DownloadedFile& file) const {
        const auto holds = [&](const FolderTree* root) {
            return root->path.empty() || is_within(file.path, root->path);
        };
        const FolderTree* owner = holds(&root_) ? &root_ : nullptr;
        for (const FolderTree* root : roots_) {
            if (holds(root) && (owner == nullptr || root->path.size() > owner->path.size())) owner = root;
        }
        return owner;
    }

    void choose_files() {
        std::vector<std::string_view> left_out;
        const std::uint64_t limit = options_.limit_in_megabytes * megabyte;
        std::uint64_t size = 0;
        const bool takes_all = root_.has_mod_ini() || lies_in_mods_folder(root_.path);
        for (const DownloadedFile& file : download_.files()) {
            const FolderTree* owner = owner_of(file);
            if (owner == &root_ &&
                (takes_all || ways_.takes(root_, std::string_view(file.path).substr(strip())))) {
                files_.push_back(&file);
            } else if ((owner == nullptr || owner == &root_) && !is_reading_matter(file.path)) {
                left_out.push_back(file.path);
            }
            if (download_.is_archive() && (file.size > limit || (size += file.size) > limit)) {
                throw Error(options_.source,
                            formatted("this archive unpacks to more than {} MB, which is the limit",
                                      options_.limit_in_megabytes),
                            "if the mod really is that large, unpack it and install the folder");
            }
        }
        if (files_.empty())
            throw Error(options_.source, formatted("{} holds no file of a mod", quote(root_label(root_))));
        if (left_out.empty()) return;
        change_.outcome.diagnostics.add(
            {Severity::warning, options_.source,
             formatted("left out {} that a mod's folder has no place for, such as {}",
                       counted(left_out.size(), "file"), quote(left_out.front())),
             "see whether the mod's readme says where they go"});
    }

    std::string source_name() const {
        const std::string real = resolved_path(disk_, options_.source);
        return as_utf8(file_name(real));
    }

    GuessedName guessed_name() const {
        std::string source = source_name();
        if (download_.is_archive()) source.resize(source.size() - extension(source).size());
        return guess_name(source, download_.is_archive(), root_, roots_.size() > 1);
    }

    /// A name that is only a guess gives way to that of an installed mod that is clearly the same one.
    std::string choose_name(const ModList& mods, const ModIni& ini) const {
        if (!options_.name.empty()) return options_.name;
        const GuessedName guess = guessed_name();
        if (mods.find(guess.as_found) != nullptr) return guess.as_found;
        if (guess.is_exact || ini.name.empty() || mods.find(guess.name) != nullptr) return guess.name;
        const auto is_same = [&](const Mod& mod) {
            return equal_nocase(mod.ini.name, ini.name) && equal_nocase(mod.ini.author, ini.author);
        };
        return std::ranges::count_if(mods.all(), is_same) == 1
                   ? std::ranges::find_if(mods.all(), is_same)->folder
                   : guess.name;
    }

    ModIni read_arrived_ini(const std::string& folder) const {
        const SourcePtr file = read_source_if_there(disk_, path_in_any_case(disk_, folder, "mod.ini"));
        try {
            Diagnostics left_to_the_list;
            return file ? read_mod_ini(file, codepage_, left_to_the_list) : ModIni();
        } catch (const Error&) {
            return {};  // The mod list gives that as the reason why the mod is off.
        }
    }

    void install_as_mod() {
        if (!options_.name.empty()) require_mod_name(options_.name);
        const Arrival arrival(disk_, workspace_.folders().mods);
        download_.unpack(files_, strip(), arrival.path(), manner_.progress);
        const ModList mods = workspace_.mods();
        const ModIni ini = read_arrived_ini(arrival.path());
        std::string name = choose_name(mods, ini);
        require_mod_name(name);
        const Mod* old = mods.find(name);
        if (old != nullptr) name = old->folder;
        if (old != nullptr && is_other_mod(old->ini, ini)) {
            manner_.require_answer(
                {Question::Kind::namesake, formatted("another mod, {}, is installed under the name {}",
                                                     quote(old->ini.name), quote(name))});
        }
        change_.outcome.steps.push_back(describe(old, name, ini));

        OrderEdit order(mods);
        if (!order.lists(name)) order.set_enabled(name, true);
        std::optional<Snapshot> before;
        if (workspace_.kind().applies_at_once) before.emplace(workspace_.view());
        change_.try_out(Mod{.folder = name, .path = arrival.path()}, order.result());
        if (!workspace_.mods().get(name).enabled)
            change_.outcome.diagnostics.add(
                {Severity::note, {}, formatted("{} stays switched off, as it was", name)});
        if ((before && !passes_trial(*before, name, arrival.path())) || manner_.dry_run) return;

        // With every other folder listed, the new one is last whether or not its own line gets written.
        mods.record_new_folders(disk_);
        move_mod_in(disk_, mods, name, arrival.path());
        order.save(disk_);
    }

    Step describe(const Mod* old, const std::string& name, const ModIni& ini) const {
        const std::string files = counted(files_.size(), "file");
        if (old == nullptr)
            return {{"install", "Installed"},
                    name,
                    formatted("{}{}({})", ini.version, ini.version.empty() ? "" : " ", files)};
        const bool has_versions = !old->ini.version.empty() && !ini.version.empty();
        return {{"replace", "Replaced"},
                name,
                has_versions ? formatted("{} with {} ({})", old->ini.version, ini.version, files)
                             : formatted("with the new version ({})", files)};
    }

    bool passes_trial(const Snapshot& before, const std::string& name, const std::string& folder) {
        Outcome& outcome = change_.outcome;
        const Diagnostics faults = check(workspace_.view(), &workspace_.mods().get(name));
        if (faults.has_errors()) {
            for (Diagnostic fault : faults.all()) {
                // The folder is about to go, and the author knows the files by their place in the download.
                if (fault.file.starts_with(folder))
                    fault.file.replace(0, folder.size(), join_path(options_.source, root_.path));
                outcome.diagnostics.add(std::move(fault));
            }
            outcome.diagnostics.add(
                {Severity::note, {}, formatted("{} has errors, so nothing was changed", name)});
            outcome.steps.clear();
            return false;
        }
        outcome.values = before.changes_in(workspace_.view());
        manner_.require_answer({Question::Kind::values,
                                formatted("{} changes {}", name, counted(outcome.values.size(), "value")),
                                {},
                                outcome.values});
        return true;
    }

    void install_as_base() {
        const bool is_patch = equal_nocase(root_.name(), bloodlines::patch_folder_name);
        std::string name = is_patch ? std::string(bloodlines::patch_folder_name) : guessed_name().name;
        // It goes behind -game, where Steam and shortcuts would need quotes for a space.
        std::ranges::replace(name, ' ', '_');
        if (!options_.name.empty()) name = options_.name;
        require_mod_name(name);
        const std::string place = path_in_any_case(disk_, workspace_.root(), name);
        if (disk_.stat(place) || equal_nocase(name, bloodlines::applied_folder_name)) {
            throw Error(place, "the download is a whole game folder, and this name for one is taken",
                        "Modweave never changes a game folder, since saves live there; rename that one, or "
                        "give the new one another name");
        }
        manner_.require_answer(
            {Question::Kind::whole_game,
             formatted("{} has dlls or cl_dlls, so it is a whole game folder and cannot be layered with "
                       "other mods; it can be the base that they lie on",
                       source_name())});
        change_.outcome.steps.push_back(
            {{"install", "Installed"},
             name,
             formatted("as the base folder ({})", counted(files_.size(), "file"))});
        Settings stored = Settings::read(disk_, workspace_.folders());
        const Arrival arrival(disk_, workspace_.root());
        download_.unpack(files_, strip(), arrival.path(), manner_.progress);
        if (manner_.dry_run) return;
        disk_.rename(arrival.path(), place);
        stored.game_folder = name;
        stored.write(disk_, workspace_.folders());
    }

    Workspace& workspace_;
    Disk& disk_;
    const InstallOptions& options_;
    const Manner& manner_;
    GameWays ways_;
    Change change_;
    Codepage codepage_;
    Download download_;
    FolderTree tree_;
    std::vector<const FolderTree*> roots_;
    const FolderTree& root_;
    std::vector<const DownloadedFile*> files_;
};

}  // namespace

Outcome install(Workspace& workspace, const InstallOptions& options, const Manner& manner) {
    return Installer(workspace, options, manner).run();
}

}  // namespace modweave::manage
