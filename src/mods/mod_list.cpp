#include "mods/mod_list.hpp"

#include "base/files.hpp"
#include "base/formatted.hpp"
#include "base/nearest.hpp"
#include "base/paths.hpp"
#include "mods/mod_store.hpp"
#include "mods/order_edit.hpp"
#include "mods/requirements.hpp"

namespace modweave {

namespace {

/// Explorer hides extensions, so people save "mod.ini.txt" without seeing it.
void warn_of_hidden_extension(Disk& disk, const std::string& folder, std::string_view name,
                              const std::string& mod, Diagnostics& diagnostics) {
    const std::string path = path_in_any_case(disk, folder, std::string(name) + ".txt");
    if (!disk.stat(path)) return;
    diagnostics.add({Severity::warning, path,
                     formatted("this file is not read, because its name is not {}", name),
                     hidden_extension_hint, mod});
}

bool fits_on_a_line(const std::string& name) {
    const auto is_control = [](unsigned char c) { return c < ' '; };
    return std::ranges::none_of(name, is_control) && name == trim(name) && is_utf8(name) &&
           !name.starts_with("\u00A0") && !name.ends_with("\u00A0");
}

std::vector<Mod> find_folders(Disk& disk, const std::string& mods_folder, Diagnostics& diagnostics) {
    std::vector<FolderEntry> entries = disk.list(mods_folder, Disk::Detail::kinds);
    // A mod that a stopped run was replacing sorts last, and counts only if its successor never arrived.
    std::ranges::sort(entries, {}, [](const FolderEntry& e) {
        return std::pair(e.name.starts_with('.'), std::string_view(e.name));
    });
    std::vector<Mod> mods;
    NocaseSet<std::string> seen;
    for (const FolderEntry& entry : entries) {
        const bool is_replaced = entry.name.starts_with(replaced_prefix);
        const std::string name = entry.name.substr(is_replaced ? replaced_prefix.size() : 0);
        const std::string path = join_path(mods_folder, entry.name);
        const bool is_link_to_folder = entry.info.kind == FileInfo::link && is_folder(disk, path);
        if (name.starts_with('.') || (entry.info.kind != FileInfo::folder && !is_link_to_folder)) continue;
        if (!fits_on_a_line(name)) {
            diagnostics.add({Severity::warning, path,
                             "this folder is left out, because loadorder.txt cannot hold its name",
                             "rename it with plain letters, and no space at either end"});
        } else if (seen.insert(name).second) {
            mods.push_back({name, path});
        } else if (!is_replaced) {
            diagnostics.add({Severity::warning, path,
                             formatted("this folder is left out, because {} has the same name but for case",
                                       quote(*seen.find(name))),
                             "rename one of them"});
        }
    }
    return mods;
}

void read_ini(Disk& disk, Codepage codepage, Mod& mod, Diagnostics& diagnostics) {
    try {
        if (const SourcePtr file =
                read_source_if_there(disk, path_in_any_case(disk, mod.path, "mod.ini"), mod.folder)) {
            mod.ini = read_mod_ini(file, codepage, diagnostics);
        } else {
            warn_of_hidden_extension(disk, mod.path, "mod.ini", mod.folder, diagnostics);
        }
    } catch (const Error& error) {
        Diagnostic fault = error.diagnostic();
        if (mod.enabled)
            mod.reason = formatted(
                "mod.ini is broken{}: {}",
                fault.position.line > 0 ? formatted(" on line {}", fault.position.line) : "", fault.message);
        fault.message += "; the mod is off";
        fault.mod = mod.folder;
        diagnostics.add(std::move(fault));
    }
}

}  // namespace

std::string ModFolders::load_order_file(Disk& disk) const {
    return path_in_any_case(disk, config, "loadorder.txt");
}

std::string Mod::list_line(std::string_view remarks) const {
    const std::string name =
        formatted("{}{}{}{}", folder, ini.version.empty() ? "" : " ", ini.version, remarks);
    return is_loaded() ? formatted("{:>4}  {}", position, name) : formatted(" off  {}: {}", name, reason);
}

ModList::ModList(Disk& disk, const Parallel& parallel, ModFolders folders, Codepage codepage,
                 const Mod* trial, const SourcePtr& trial_order)
    : folders_(std::move(folders)) {
    std::vector<Mod> found = find_folders(disk, folders_.mods, diagnostics_);
    if (trial != nullptr) {
        std::erase_if(found, [&](const Mod& mod) { return equal_nocase(mod.folder, trial->folder); });
        found.push_back(*trial);
    }
    NocaseSet<> names;
    for (const Mod& mod : found) names.insert(mod.folder);
    const std::string path = folders_.load_order_file(disk);
    const SourcePtr file = trial_order ? trial_order : read_source_if_there(disk, path);
    if (!file) warn_of_hidden_extension(disk, folders_.config, "loadorder.txt", {}, diagnostics_);
    load_order_.emplace(file ? file : make_source(path, Bytes()), names, codepage);

    mods_ = take_listed(found);
    const std::size_t listed = mods_.size();
    std::ranges::move(found, std::back_inserter(mods_));
    std::vector<Diagnostics> reports(mods_.size());
    parallel(mods_.size(), [&](std::size_t i) { read_ini(disk, codepage, mods_[i], reports[i]); });
    for (std::size_t i = 0; i < mods_.size(); ++i) {
        if (mods_[i].enabled) diagnostics_.add(reports[i]);
    }
    order_new_mods(std::span(mods_).subspan(listed));
    for (std::size_t i = 0; i < mods_.size(); ++i) by_folder_[mods_[i].folder] = i;
    settle_requirements(mods_, diagnostics_);
}

/// Moves the mods that loadorder.txt names out of `found`, in its order.
std::vector<Mod> ModList::take_listed(std::vector<Mod>& found) {
    NocaseMap<Mod*> by_name;
    for (Mod& mod : found) {
        mod.is_new = true;
        by_name[mod.folder] = &mod;
    }
    NocaseSet<> named;
    for (const LoadOrder::Line& line : load_order_->lines()) named.insert(line.folder);
    std::vector<Mod> listed;
    for (const LoadOrder::Line& line : load_order_->lines()) {
        const auto entry = by_name.find(line.folder);
        if (entry == by_name.end()) {
            Nearest nearest(line.folder);
            for (const Mod& mod : found) {
                if (mod.is_new && (line.enabled || !named.contains(mod.folder))) nearest.offer(mod.folder);
            }
            // A misspelled line would leave the mod on.
            if (!line.enabled && !nearest.is_close()) continue;
            diagnostics_.warning(load_order_->text(), line.offset,
                                 formatted("there is no mod folder {}", quote(line.folder)), nearest.hint());
        } else if (Mod& mod = *entry->second; !mod.is_new) {
            diagnostics_.warning(
                load_order_->text(), line.offset,
                formatted("{} is listed twice, and its first line counts", quote(line.folder)));
        } else {
            mod.is_new = false;
            mod.enabled = line.enabled;
            if (!line.enabled) mod.reason = "switched off in loadorder.txt";
            listed.push_back(mod);
        }
    }
    std::erase_if(found, [](const Mod& mod) { return !mod.is_new; });
    return listed;
}

const Mod* ModList::find(std::string_view folder) const {
    const auto found = by_folder_.find(folder);
    return found == by_folder_.end() ? nullptr : &mods_[found->second];
}

const Mod& ModList::get(std::string_view folder) const {
    if (const Mod* mod = find(folder)) return *mod;
    Nearest nearest(folder);
    for (const Mod& mod : mods_) nearest.offer(mod.folder);
    throw Error(folders_.mods, formatted("there is no mod {}", quote(folder)), nearest.hint());
}

void ModList::record_new_folders(Disk& disk) const {
    if (std::ranges::any_of(mods_, &Mod::is_new)) OrderEdit(*this).save(disk);
}

}  // namespace modweave
