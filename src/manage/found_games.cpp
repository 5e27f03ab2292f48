#include "manage/found_games.hpp"

#include "base/files.hpp"
#include "base/formatted.hpp"
#include "games/bloodlines/bloodlines.hpp"
#include "games/steam.hpp"
#include "games/xcom/config_folder.hpp"
#include "games/xcom/xcom.hpp"
#include "manage/game_ways.hpp"
#include "manage/heroic.hpp"

namespace modweave::manage {

namespace {

std::string xcom_title(bool is_enemy_within, std::string_view part) {
    return formatted("XCOM: Enemy {}, {}", is_enemy_within ? "Within" : "Unknown", part);
}

class GameSearch {
public:
    GameSearch(Disk& disk, Diagnostics& diagnostics) : disk_(disk), diagnostics_(diagnostics) {}

    void in_steam(const std::string& root) {
        UserFolders only;
        only.steam_roots = {root};
        for (const std::string& library : steam_libraries(disk_, only)) {
            for (const GameKind* kind : {&bloodlines::kind, &xcom::kind})
                attempt([&] {
                    look_in(steam_game_folder(disk_, library, ways_of(*kind).steam_app), "Steam", root);
                });
        }
    }

    void in_gog(const UserFolders& user) {
        for (const std::string& folder : user.gog_games) attempt([&] { look_in(folder, "GOG"); });
        for (const std::string& path : user.heroic_lists) {
            attempt([&] {
                const SourcePtr list = read_source_if_there(disk_, path);
                for (const std::string& folder : heroic_game_folders(list ? list->text() : ""))
                    look_in(typed_path(folder), "GOG");
            });
        }
        for (const std::string& shelf : user.gog_shelves) attempt([&] { on_shelf(shelf, true); });
    }

    void for_generated_folders(const UserFolders& user) {
        const auto installed = std::ranges::find(games, &xcom::kind, &FoundGame::kind);
        const FoundGame game = installed != games.end() ? *installed : FoundGame{&xcom::kind};
        std::vector<FoundGame> generated;
        for (xcom::ConfigFolder& folder : xcom::find_config_folders(disk_, user)) {
            generated.push_back({game.kind, xcom_title(folder.is_enemy_within, "your settings"),
                                 std::move(folder.path), game.store, game.installed_at, game.steam_root,
                                 folder.is_enemy_within});
        }
        games.insert(games.begin(), generated.begin(), generated.end());
    }

    void attempt(const std::function<void()>& search) {
        try {
            search();
        } catch (const Error& error) {
            Diagnostic fault = error.diagnostic();
            fault.severity = Severity::warning;
            diagnostics_.add(std::move(fault));
        }
    }

    std::vector<FoundGame> games;

private:
    /// Lutris gives each game a Wine prefix with a shelf of its own.
    void on_shelf(const std::string& shelf, bool may_hold_prefixes) {
        for (const FolderEntry& entry : disk_.list(shelf, Disk::Detail::kinds)) {
            if (entry.info.kind == FileInfo::file) continue;
            look_in(join_path(shelf, entry.name), "GOG");
            if (may_hold_prefixes) on_shelf(join_path(shelf, entry.name + "/drive_c/GOG Games"), false);
        }
    }

    void look_in(const std::string& installed_at, const std::string& store,
                 const std::string& steam_root = {}) {
        const auto add = [&](const GameKind& kind, std::string title, std::string_view below,
                             bool is_enemy_within) {
            const std::string folder =
                below.empty() ? installed_at : path_in_any_case(disk_, installed_at, below);
            if (!kind.is_here(disk_, folder)) return;
            std::string real = disk_.real_path(folder);
            if (std::ranges::count(games, real, &FoundGame::folder) > 0) return;
            games.push_back(
                {&kind, std::move(title), std::move(real), store, installed_at, steam_root, is_enemy_within});
        };
        if (installed_at.empty()) return;
        add(bloodlines::kind, "Vampire: The Masquerade - Bloodlines", "", false);
        add(xcom::kind, xcom_title(true, "the game's defaults"), "XEW/XComGame/Config", true);
        add(xcom::kind, xcom_title(false, "the game's defaults"), "XComGame/Config", false);
    }

    Disk& disk_;
    Diagnostics& diagnostics_;
};

}  // namespace

std::vector<FoundGame> find_games(Disk& disk, const UserFolders& user, Diagnostics& diagnostics) {
    GameSearch search(disk, diagnostics);
    for (const std::string& root : user.steam_roots) search.attempt([&] { search.in_steam(root); });
    search.in_gog(user);
    search.attempt([&] { search.for_generated_folders(user); });
    std::stable_partition(search.games.begin(), search.games.end(),
                          [](const FoundGame& game) { return game.kind == &bloodlines::kind; });
    return std::move(search.games);
}

std::string likeliest_game(Disk& disk, const UserFolders& user, const GameKind* kind) {
    Diagnostics of_the_search;
    std::vector<FoundGame> games = find_games(disk, user, of_the_search);
    std::erase_if(games, [&](const FoundGame& game) { return kind != nullptr && game.kind != kind; });
    if (games.empty()) return {};
    if (games.front().kind == &bloodlines::kind) return games.size() == 1 ? games.front().folder : "";
    try {
        return xcom::default_config_folder(disk, user);
    } catch (const Error&) {
        return {};
    }
}

const GameKind* game_of_download(const Host& host, const std::string& path) {
    Diagnostics left_to_the_install;
    const Download download(host, path, default_codepage, left_to_the_install);
    return std::ranges::any_of(download.files(), xcom::is_mini, &DownloadedFile::path) ? &xcom::kind
                                                                                       : nullptr;
}

}  // namespace modweave::manage
