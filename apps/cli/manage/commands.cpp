// The commands that find the game, install and order its mods, and start it.

#include "base/formatted.hpp"
#include "cli/manage/conversation.hpp"
#include "manage/authoring.hpp"
#include "manage/found_games.hpp"
#include "manage/install.hpp"
#include "manage/ordering.hpp"
#include "manage/play.hpp"
#include "manage/profiles.hpp"
#include "manage/removing.hpp"

namespace modweave::cli {

namespace {

/// A shell completes a mod's name to its folder's path.
std::vector<std::string> mod_arguments(const Context& context, std::string_view parameter = "MOD") {
    std::vector<std::string> names;
    for (const std::string& typed : context.arguments().all(parameter))
        names.emplace_back(file_name(typed_path(typed)));
    return names;
}

ExitStatus list_games(Context& context) {
    if (context.arguments().has("--game-folder") || context.arguments().has("--codepage")) {
        context.remember_options();
        const Settings& settings = context.workspace().settings();
        if (context.wants_json())
            context.print_with_messages(Json::object(
                {{"game_folder", settings.game_folder}, {"codepage", static_cast<int>(context.codepage())}}));
        context.line(formatted("Base folder: {}. Code page: {}.",
                               settings.game_folder.empty() ? "the usual one" : settings.game_folder,
                               context.codepage()));
        return context.finish();
    }
    Diagnostics faults;
    const auto games = manage::find_games(context.disk(), context.surroundings().user_folders(), faults);
    context.report(faults);
    if (context.wants_json()) {
        context.print(Json::array(games, [](const manage::FoundGame& game) {
            return Json::object({{"game", game.kind->name},
                                 {"title", game.title},
                                 {"store", game.store},
                                 {"folder", game.folder}});
        }));
    }
    for (const manage::FoundGame& game : games) {
        context.line(game.store.empty() ? game.title : formatted("{} ({})", game.title, game.store));
        context.line("    " + game.folder);
    }
    if (games.empty())
        context.note("neither Bloodlines nor XCOM was found through Steam or GOG",
                     "run modweave inside the game's folder, or name it with -C FOLDER");
    return context.finish();
}

ExitStatus install_mod(Context& context) {
    manage::InstallOptions options{context.path("DOWNLOAD"), context.arguments().text("--root"),
                                   context.arguments().text("--name")};
    if (context.arguments().has("--limit")) {
        const auto limit = parse_integer(context.arguments().text("--limit"));
        if (!limit || *limit < 1 || *limit > 1'000'000)
            throw Error("", formatted("expected megabytes from 1 to 1000000 after --limit, saw {}",
                                      quote(context.arguments().text("--limit"))));
        options.limit_in_megabytes = *limit;
    }
    return show(context, manage::install(context.workspace(), options, manner_of(context)));
}

ExitStatus remove_mods(Context& context) {
    const std::vector<std::string> names = mod_arguments(context);
    if (context.arguments().has("--undo")) {
        if (names.size() > 1) throw Error("", "--undo brings back one mod at a time");
        return show(context, manage::restore(context.workspace(), names.empty() ? "" : names.front(),
                                             manner_of(context)));
    }
    if (names.empty())
        throw Error("", "expected the name of a mod, or --undo", "for example: modweave remove cheap_katana");
    const manage::Outcome outcome = manage::remove(context.workspace(), names, manner_of(context));
    const ExitStatus status = show(context, outcome);
    if (!context.is_dry_run() && !context.wants_json())
        context.note("'modweave remove --undo' brings a removed mod back");
    return status;
}

template <bool enabled>
ExitStatus switch_mods(Context& context) {
    return show(context,
                manage::set_enabled(context.workspace(), mod_arguments(context), enabled, manner_of(context)),
                enabled ? "That is switched on already." : "That is switched off already.");
}

ExitStatus move_mod(Context& context) {
    using Side = manage::Destination::Side;
    std::vector<manage::Destination> given;
    for (const std::string& other : mod_arguments(context, "--before"))
        given.push_back({Side::before, other});
    for (const std::string& other : mod_arguments(context, "--after")) given.push_back({Side::after, other});
    if (context.arguments().has("--first")) given.push_back({Side::before});
    if (context.arguments().has("--last")) given.push_back({Side::after});
    if (given.size() != 1)
        throw Error("", "expected one of --before, --after, --first and --last",
                    "for example: modweave move cheap_katana --last");
    return show(
        context,
        manage::move(context.workspace(), mod_arguments(context).front(), given.front(), manner_of(context)),
        "It is there already.");
}

ExitStatus sort_mods(Context& context) {
    return show(context, manage::sort(context.workspace(), manner_of(context)), "No mod has to move.");
}

ExitStatus list_profiles(Context& context) {
    Diagnostics faults;
    const auto profiles = manage::read_profiles(context.workspace(), faults);
    const ModList& mods = context.workspace().mods();
    context.report(faults);
    if (context.wants_json()) {
        context.print(Json::array(profiles, [&](const manage::Profile& profile) {
            return Json::object({{"name", profile.name}, {"in_use", profile.is_in_use(mods)}});
        }));
    }
    for (const manage::Profile& profile : profiles)
        context.line(profile.name + (profile.is_in_use(mods) ? " (in use)" : ""));
    if (profiles.empty())
        context.note("there are no profiles", "to keep the load order as one: modweave profile save NAME");
    return context.finish();
}

ExitStatus run_profile(Context& context) {
    const std::string action = context.arguments().text("ACTION");
    if (action.empty() || action == "list") return list_profiles(context);
    for (const auto& [word, act] : {std::pair(+"save", &manage::save_profile),
                                    {"use", manage::use_profile},
                                    {"delete", manage::delete_profile}}) {
        if (action != word) continue;
        if (!context.arguments().has("NAME"))
            throw Error("", formatted("expected a profile's name after {}", word));
        return show(context, act(context.workspace(), context.arguments().text("NAME"), manner_of(context)));
    }
    throw Error("", formatted("expected list, save, use or delete, saw {}", quote(action)),
                "for example: modweave profile use malkavian");
}

ExitStatus start_mod(Context& context) {
    return show(context,
                manage::new_mod(context.workspace(), context.arguments().text("NAME"), manner_of(context)));
}

ExitStatus pack_mod(Context& context) {
    return show(context, manage::pack(context.workspace(), context.path("MOD"), context.path("--out"),
                                      manner_of(context)));
}

ExitStatus play_game(Context& context) {
    if (context.arguments().has("--copy-saves") && context.arguments().has("--leave-saves"))
        throw Error("", "expected either --copy-saves or --leave-saves, saw both");
    context.remember_options();
    manage::Start start = manage::prepare_to_play(context.workspace(), context.surroundings().user_folders(),
                                                  manner_of(context));
    const std::vector<std::string> words = start.launch ? start.launch->words : std::vector<std::string>();
    if (start.launch && !context.is_dry_run()) context.surroundings().start_program(*start.launch);
    show(context, start.outcome, {}, Json::object({{"command", Json::array(words)}}));
    if (!start.launch) return could_not_run;
    context.line(formatted("{}: {}", context.is_dry_run() ? "Would start" : "Started", join(words, " ")));
    return context.finish();
}

}  // namespace

std::vector<Command> manage_commands() {
    const Parameter force{"--force", Kind::flag, "Go on even if a save needs an item that would be missing"};
    const Parameter mods{"MOD", Kind::one_or_more, "Mods' names"};
    return {
        {"games",
         "Find Bloodlines and XCOM; with --game-folder or --codepage, remember those for the game here",
         "modweave games",
         {dry_run_flag},
         list_games},
        {"install",
         "Add or upgrade a mod from a zip, 7z or rar archive, or a folder",
         "modweave install Downloads/cheap_katana-1.0.zip",
         {{"DOWNLOAD", Kind::required, "The archive or folder"},
          {"--root", Kind::optional, "The mod's folder inside it, where there are several", "FOLDER"},
          {"--name", Kind::optional, "The mod's name (default: from the download)", "NAME"},
          {"--replace", Kind::flag, "Replace a different mod of the same name"},
          {"--as-base", Kind::flag, "Bloodlines: make a whole game folder, with dlls, the base"},
          {"--limit", Kind::optional, "The most that an archive may unpack to (default: 8000)", "MEGABYTES"},
          force,
          dry_run_flag},
         install_mod},
        {"remove",
         "Take mods out, or bring one back",
         "modweave remove cheap_katana",
         {{"MOD", Kind::any_number, "Mods' names"},
          {"--undo", Kind::flag, "Bring back the last mod that was removed or replaced, or the named one"},
          force,
          dry_run_flag},
         remove_mods},
        {"enable",
         "Switch mods on",
         "modweave enable cheap_katana",
         {mods, force, dry_run_flag},
         switch_mods<true>},
        {"disable",
         "Switch mods off",
         "modweave disable cheap_katana",
         {mods, force, dry_run_flag},
         switch_mods<false>},
        {"move",
         "Move a mod in the load order, where the later one wins",
         "modweave move cheap_katana --after heavy_steel",
         {{"MOD", Kind::required, "The mod's name"},
          {"--before", Kind::optional, "Just before this mod", "MOD"},
          {"--after", Kind::optional, "Just after this mod", "MOD"},
          {"--first", Kind::flag, "To the start, where it loses every conflict"},
          {"--last", Kind::flag, "To the end, where it wins every conflict"},
          force,
          dry_run_flag},
         move_mod},
        {"sort",
         "Put each mod after those that it requires, with the fewest moves",
         "modweave sort",
         {force, dry_run_flag},
         sort_mods},
        {"profile",
         "Keep named load orders, and switch between them",
         "modweave profile save malkavian",
         {{"ACTION", Kind::optional, "list (the default), save, use or delete"},
          {"NAME", Kind::optional, "The profile's name"},
          force,
          dry_run_flag},
         run_profile},
        {"new",
         "Start a mod of your own",
         "modweave new cheap_katana",
         {{"NAME", Kind::required, "Its folder's name"}, dry_run_flag},
         start_mod},
        {"pack",
         "Check a mod, and zip it for others",
         "modweave pack cheap_katana",
         {{"MOD", Kind::required, "An installed mod's name, or a mod's folder"},
          {"-o,--out", Kind::optional, "The zip file (default: NAME-VERSION.zip)", "FILE"},
          dry_run_flag},
         pack_mod},
        {"play",
         "Start the game with the mods as they now stand",
         "modweave play",
         {{"--copy-saves", Kind::flag, "Take newer saves along from the other game folder"},
          {"--leave-saves", Kind::flag, "Play without them"},
          force,
          dry_run_flag},
         play_game},
    };
}

}  // namespace modweave::cli
