#include "deploy/in_place.hpp"

#include "base/formatted.hpp"
#include "formats/whole_files.hpp"
#include "view/builder.hpp"

namespace modweave {

namespace {

void want(KeptFile& file, const Bytes& content, std::string_view reason, DeployReport& report) {
    if (content.view() == file.present.view()) {
        ++report.unchanged;
        return;
    }
    file.next = content;
    report.changes.push_back({file.path, FileChange::Action::write, reason});
}

}  // namespace

DeployReport InPlace::start_report() const {
    DeployReport report;
    report.was_applied = !kept_.files().empty();
    const std::string copies =
        formatted("the file as found is kept in {}", join_path(kept_.own_folder(), "set-aside"));
    for (const auto& by_path : kept_.files()) {
        const KeptFile& file = by_path.second;
        const auto note = [&](std::string message, const std::string& hint) {
            report.diagnostics.add(
                {Severity::note, join_path(folder(), file.path), std::move(message), hint});
        };
        if (file.found == KeptFile::Found::edited)
            note("you or the game edited this file; those changes are kept, and win over the mods", copies);
        if (file.found == KeptFile::Found::updated)
            note("a game update or a reset replaced this file, so it is the original from now on",
                 copies + ", and so is the earlier original");
        if (file.found == KeptFile::Found::emptied)
            note("this file has lost all its values, so it is made again from the kept original", copies);
        if (file.found == KeptFile::Found::missing)
            note("this file is gone", "start the game once, so that it makes the file again");
    }
    return report;
}

Bytes InPlace::restored(const KeptFile& file) const {
    if (file.hand_edits.empty()) return file.original;
    return combine_files(format_of(file.path), make_source(file.path, file.original), file.hand_edits,
                         kept_.codepage())
        .text.joined();
}

DeployReport InPlace::apply(const Host& host, const ViewMaker& make_view, const DeployOptions& options) {
    const View& view = make_view();
    DeployReport report = start_report();
    KeptFiles::Files files = kept_.files();
    const auto entries = view.select(&ViewEntry::is_modded);
    std::vector<Built> built(entries.size());
    host.parallel(entries.size(),
                  [&](std::size_t i) { built[i] = build(view, *entries[i], History::dropped); });

    NocaseSet<> modded;
    for (std::size_t i = 0; i < entries.size(); ++i) {
        const std::string_view path = entries[i]->path;
        modded.insert(path);
        report.diagnostics.add(built[i].diagnostics);
        auto [place, is_new] = files.try_emplace(lower(path));
        KeptFile& file = place->second;
        if (is_new) {
            const Bytes original = entries[i]->game_file()->read(view.disk())->bytes();
            file = {std::string(path), original, original};
        }
        want(file, built[i].bytes.joined(),
             file.found == KeptFile::Found::updated ? "the game's file was updated" : "the mods changed",
             report);
        if (is_new && !file.next) files.erase(place);
    }
    finish(view.disk(), std::move(files), modded, report, options);
    return report;
}

DeployReport InPlace::revert(const Host& host, const DeployOptions& options) {
    DeployReport report = start_report();
    finish(host.disk, kept_.files(), {}, report, options);
    return report;
}

/// Gives back the files that no mod changes, and writes.
void InPlace::finish(Disk& disk, KeptFiles::Files files, const NocaseSet<>& modded, DeployReport& report,
                     const DeployOptions& options) {
    std::vector<std::string> released;
    for (auto& [key, file] : files) {
        if (modded.contains(file.path)) continue;
        released.push_back(file.path);
        if (file.found != KeptFile::Found::missing)
            want(file, restored(file), "back to the original", report);
    }
    if (options.dry_run) return;
    std::size_t done = 0;
    kept_.commit(disk, std::move(files), released, [&] {
        if (options.progress) options.progress(++done, report.changes.size());
    });
}

}  // namespace modweave
