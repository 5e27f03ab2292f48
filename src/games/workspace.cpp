#include "games/workspace.hpp"

#include <thread>

#include "base/files.hpp"
#include "base/formatted.hpp"
#include "view/combining.hpp"

namespace modweave {

Workspace::Workspace(const Host& host, Options options)
    : host_(host), options_(std::move(options)), root_(options_.folder.empty() ? "." : options_.folder) {
    Disk& disk = host_.disk;
    if (!is_folder(disk, root_)) throw Error(root_, "there is no such folder");
    kind_ = game_kind_at(disk, root_);
    while (kind_ == nullptr && options_.folder.empty()) {
        const std::string here = disk.real_path(root_);
        if (parent_path(here) == here) break;
        root_ = parent_path(here);
        kind_ = game_kind_at(disk, root_);
    }
    if (kind_ == nullptr) {
        throw Error(
            options_.folder,
            "expected a Bloodlines install, which has a Vampire folder, or a folder of XCOM config "
            "files; saw neither here",
            "run modweave inside the game's folder, or name it with -C FOLDER; 'modweave games' finds it");
    }
    folders_ = kind_->mod_folders(disk, root_);
}

Workspace::~Workspace() {
    unlock();
}

void Workspace::unlock() noexcept {
    if (!lock_) return;
    try {
        host_.disk.remove(lock_file_);
        lock_.reset();
        for (std::string folder(parent_path(lock_file_)); folder.size() > (root_ == "." ? 0 : root_.size());
             folder = parent_path(folder)) {
            if (!host_.disk.list(folder, Disk::Detail::kinds).empty()) break;
            host_.disk.remove(folder);
        }
    } catch (const Error&) {
        lock_.reset();  // A lock file that stays behind locks nothing.
    }
}

const Settings& Workspace::settings() {
    if (settings_) return *settings_;
    settings_ = Settings::read(host_.disk, folders_);
    if (options_.codepage) settings_->codepage = options_.codepage;
    if (!options_.game_folder.empty()) settings_->game_folder = options_.game_folder;
    return *settings_;
}

Installation& Workspace::game() {
    if (!game_) game_ = kind_->open(host_.disk, root_, settings());
    return *game_;
}

const ModList& Workspace::mods() {
    if (!mods_)
        mods_.emplace(host_.disk, host_.parallel, folders_, settings().codepage_in_use(),
                      trial_ ? &*trial_ : nullptr, trial_order_);
    return *mods_;
}

View& Workspace::view(Disk::Detail detail) {
    if (!view_ || view_detail_ < detail) {
        view_.emplace(host_, game(), mods(), settings(), detail);
        view_detail_ = detail;
    }
    return *view_;
}

void Workspace::refresh() {
    view_.reset();
    mods_.reset();
    game_.reset();
    settings_.reset();
}

void Workspace::try_mod(std::optional<Mod> mod, SourcePtr order) {
    view_.reset();
    mods_.reset();
    trial_ = std::move(mod);
    trial_order_ = std::move(order);
}

bool Workspace::remember_options() {
    if (!options_.codepage && options_.game_folder.empty()) return false;
    lock();
    game();  // A folder that is not there must not be stored.
    const Settings stored = Settings::read(host_.disk, folders_);
    if (stored.codepage == settings().codepage && stored.game_folder == settings().game_folder) return false;
    settings().write(host_.disk, folders_);
    return true;
}

void Workspace::lock() {
    if (lock_) return;
    lock_file_ = kind_->lock_file(host_.disk, root_);
    // A run that was killed holds the lock until the system has cleared it away.
    for (int tries = 0; tries < 10 && !lock_; ++tries) {
        std::this_thread::sleep_for(std::chrono::milliseconds(30 * tries));
        make_folders(host_.disk, std::string(parent_path(lock_file_)));
        lock_ = host_.disk.try_lock(lock_file_);
    }
    if (!lock_)
        throw Error(lock_file_, "another Modweave is changing this game right now",
                    "wait until it has finished, then run the command again");
    refresh();
}

DeployReport Workspace::apply(const DeployOptions& options) {
    if (!options.dry_run) lock();
    game().require_safe_to_apply(host_.disk);
    Diagnostics all = mods().diagnostics();
    const auto make_view = [this]() -> const View& { return view(Disk::Detail::sizes_and_times); };
    DeployReport report = game().deployment().apply(host_, make_view, options);
    const View& current = make_view();
    all.add(current.diagnostics());
    all.add(report.diagnostics);
    game().advise(current, all);
    report.diagnostics = std::move(all);
    if (!options.dry_run) mods().record_new_folders(host_.disk);
    return report;
}

DeployReport Workspace::revert(const DeployOptions& options) {
    if (!options.dry_run) lock();
    return game().deployment().revert(host_, options);
}

Diagnostics Workspace::set_combining(std::span<const std::string> mod_names, const CombineChoice& choice) {
    if (!choice.dry_run) lock();
    const bool is_against = !choice.against.empty();
    const Layers other_version = is_against ? game().layers_of_version(host_, choice.against) : Layers();
    Settings stored = Settings::read(host_.disk, folders_);
    Diagnostics notes;
    std::vector<KeptBases> bases;
    for (const std::string& name : mod_names) {
        const Mod& mod = mods().get(name);
        if (!choice.on) {
            stored.set_combining(mod.folder, Combining::off);
            continue;
        }
        if (!is_against && stored.combining(mod.folder) == Combining::on_against_its_game) continue;
        stored.set_combining(mod.folder, is_against ? Combining::on_against_its_game : Combining::on);
        const KeptBases& kept =
            bases.emplace_back(gather_bases(view(), mod, is_against ? other_version : view().game_layers()));
        if (kept.lacking.empty()) continue;
        if (kept.files.empty())
            throw Error(choice.against,
                        formatted("this folder has none of the files that {} replaces, such as {}",
                                  mod.folder, kept.lacking.front()));
        notes.add(
            {Severity::warning, choice.against,
             formatted(
                 "this version lacks {} that {} replaces, such as {}; the installed game stands in for those",
                 counted(kept.lacking.size(), "file"), mod.folder, kept.lacking.front())});
    }
    if (choice.dry_run) return notes;
    for (KeptBases& kept : bases) {
        const bool was_off = settings().combining(kept.mod) == Combining::off;
        keep_bases(host_.disk, folders_, kept, is_against || was_off);
    }
    stored.write(host_.disk, folders_);
    refresh();
    return notes;
}

}  // namespace modweave
