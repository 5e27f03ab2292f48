#include "fuzz/readers.hpp"

#include <array>

#include "base/formatted.hpp"
#include "containers/bsp.hpp"
#include "containers/mdl.hpp"
#include "containers/save.hpp"
#include "containers/vpk.hpp"
#include "deploy/folder_journal.hpp"
#include "formats/whole_files.hpp"
#include "fuzz/memory_disk.hpp"
#include "manage/rar_headers.hpp"
#include "support/command_line.hpp"
#include "support/made_up_files.hpp"
#include "support/made_up_model.hpp"
#include "support/made_up_save.hpp"
#include "support/scratch.hpp"
#include "view/conflicts.hpp"

namespace modweave::test {

namespace {

/// One input holds several files, with this byte between them.
constexpr char between_files = '\1';

template <std::size_t Count>
std::array<std::string, Count> files_in(std::string_view input) {
    std::array<std::string, Count> files;
    const std::vector<std::string_view> parts = split(input, between_files);
    std::copy_n(parts.begin(), std::min(Count, parts.size()), files.begin());
    return files;
}

std::string as_input(std::initializer_list<std::string_view> files) {
    return join(files, {&between_files, 1});
}

void promise(bool is_kept, const std::string& what) {
    if (!is_kept) throw std::logic_error("broken promise: " + what);
}

void require_plain(std::string_view shown) {
    promise(shown.find_first_of(std::string_view("\0\a\b\r\x1B", 5)) == npos, "what is shown is plain text");
}

/// Gives whether `read` got through, without an error thrown or reported.
bool succeeds(const std::function<void(Diagnostics&)>& read) {
    Diagnostics diagnostics;
    try {
        read(diagnostics);
    } catch (const Error& error) {
        diagnostics.add(error.diagnostic());
    }
    for (const Diagnostic& diagnostic : diagnostics.all()) require_plain(render(diagnostic));
    return !diagnostics.has_errors();
}

SourcePtr patched_with(const Format& format, const GameFile& base, std::initializer_list<SourcePtr> patches,
                       Diagnostics& diagnostics) {
    Patcher patcher(format, base, History::kept);
    for (const SourcePtr& patch : patches) patcher.apply(PatchKind::merge, patch, diagnostics);
    clashes_among("file", patcher.edits());
    return with_text(*base.stored(), patcher.write().joined());
}

/// The files are the game's, a patch for it, and an edited copy.
bool read_format(const std::string& name, const std::string& patch_ending, std::string_view input) {
    const auto files = files_in<3>(input);
    const Format& format = format_of(name);
    const SourcePtr game = make_source(name, files[0]);
    const SourcePtr edited = make_source(name, files[2], "edited");
    SourcePtr patched = game;
    const bool patches = succeeds([&](Diagnostics& diagnostics) {
        const GameFile base(game, default_codepage);
        const auto document = format.read(base.text());
        promise(base.store(document->write()).joined().view() == game->text(), "untouched bytes stay");
        document->report_damage(diagnostics);
        document->values();
        // The second mod meets what the first has added and removed.
        patched = patched_with(
            format, base,
            {make_source("a" + patch_ending, files[1], "a"), make_source("b.txt", files[1], "b")},
            diagnostics);
    });
    const bool diffs = succeeds([&](Diagnostics& /*unused*/) {
        const GameFile base(game, default_codepage);
        const GameFile wanted(edited, default_codepage);
        const std::string patch = diff_files(format, base, wanted).patch;
        Diagnostics faults;
        const GameFile result(patched_with(format, base, {make_source("diff", patch)}, faults),
                              default_codepage);
        promise(!faults.has_errors(), "a diff applies:\n" + patch);
        promise(diff_files(format, result, wanted).patch.empty(), "a diff is complete:\n" + patch);
    });
    const bool combines = succeeds([&](Diagnostics& /*unused*/) {
        const std::array versions = {FileVersion{game, make_source(name, patched->bytes(), "patched")},
                                     FileVersion{game, edited}};
        clashes_among("file", combine_files(format, game, versions, default_codepage).edits);
    });
    return patches && diffs && combines;
}

std::string keyvalues_seed() {
    return as_input(
        {"// items\r\nRoot\r\n{\r\n\tItem { \"Name\" \"a\" \"Cost\" \"1\" }\r\n\tItem { Name b /* old */ "
         "Table { 1 x 2 y } }\r\n}\r\n",
         R"(Root { Item { "@match" "Name=a" "Cost" "2" "+k" "\"v\"" } "@at" "1" +Item { Name c } -Item { "@match" "Table/1=x" } })",
         "Root { Item { Name b Table { 1 x 2 z } } Item { Name a } Item { Name a } }"});
}

std::string dialogue_seed() {
    return as_input({row(1, "Hello.", "#") + row(2, "Bye.", "0", "G.x = 1") + row(3, "", ""),
                     "// mine\n" + row(3, "Wait.", "1"), row(1, "[sad] Hello.", "#") + row(2, "Bye.", "1")});
}

std::string entities_seed() {
    const std::string world = "{\n\"classname\" \"worldspawn\"\n}\n";
    return as_input(
        {world + "{\n\"classname\" \"door\"\n\"targetname\" \"a\"\n\"model\" \"*1\"\n\"OnUse\" "
                 "\"b,Kill\"\n}\n{\n\"classname\" \"lamp\"\n\"origin\" \"1 2 3\"\n}\n",
         "filter: { \"classname\" \"/^la.p$/\" \"@nth\" \"1\" }\nadd: { \"classname\" \"rat\" } ; note\n"
         "modify: { match: { \"targetname\" \"a\" } delete: { \"OnUse\" \"b*\" } replace: { \"model\" \"*2\" "
         "} insert: { \"k\" \"v\" } }\n",
         world + "{\n\"classname\" \"lamp\"\n\"origin\" \"1 2 3\"\n\"\" \"\\\"\"\n}\n"});
}

std::string ini_seed() {
    return as_input(
        {"[S]\r\nA = 1 ; one\r\nL=1\r\nL=2\r\n+R=(iType=a, N[0]=1, In=(x=\"y\"))\r\n+R=(iType=b, \\\\\r\n "
         "N[0]=2, In=(x=\"z\"))\r\n[T]\r\n-K=v\r\n",
         "A=2\n(2) L=3\nR= & iType=a : In.x=\"w\", +M=1\n[S]\n(1/2) R= : R=(iType=c, N[0]=3, "
         "In=(x=\"\"))\n(1/1) New=1\n"
         "[INSERT_AFTER] A : B=1\n[APPEND_TO_BLOCK] C=1\n[DELETE] C\n[SET_ROWS] L\nL=5\nL=5\n",
         "[S]\r\nA=1\r\nL=2\r\nL=1\r\n+R=(iType=b, N[0]=7, In=(x=\"z\"))\r\n[U]\r\nK[1]=v\r\n"});
}

bool read_map(std::string_view input) {
    return succeeds([&](Diagnostics& /*unused*/) {
        const Source map("a.bsp", Bytes(std::string(input)));
        const Source changed("b.bsp", bsp::with_entity_text(map, Slices(Bytes("{\n}\n"))).joined());
        promise(succeeds([&](Diagnostics& /*unused*/) {
                    promise(bsp::entity_text(changed).view() == "{\n}\n" &&
                                bsp::same_but_for_entities(map, changed),
                            "only the entities change");
                }),
                "a map that we write can be read");
    });
}

bool read_pack(std::string_view input) {
    MemoryDisk disk({{"/a.vpk", std::string(input)}});
    return succeeds([&](Diagnostics& /*unused*/) {
        for (const vpk::Entry& entry : vpk::read_directory(disk, "/a.vpk"))
            promise(is_game_path(entry.path) && std::uint64_t{entry.offset} + entry.size <= input.size(),
                    "a packed file lies inside");
    });
}

bool read_rar(std::string_view input) {
    MemoryDisk disk({{"/a.rar", std::string(input)}});
    return succeeds([&](Diagnostics& /*unused*/) { manage::rar_checksums(disk, "/a.rar"); });
}

bool read_model(std::string_view input) {
    return succeeds([&](Diagnostics& /*unused*/) {
        const Source model("a.mdl", Bytes(std::string(input)));
        std::vector<std::string> includes = mdl::includes(model);
        const Source changed("b.mdl", mdl::with_include(model, includes.emplace_back("models/new.mdl")));
        promise(mdl::includes(changed).size() == includes.size(), "the new include is found");
        const std::vector<std::string> sequences = mdl::sequence_names(model);
        mdl::with_sequences_hidden(model, {sequences.begin(), sequences.end()});
    });
}

/// The input flips bits of a sound save's three sections before they are packed, and then of the whole save.
bool read_save(std::string_view input) {
    const auto flip = [&](std::string& bytes) {
        for (std::size_t i = 0; i < bytes.size() && !input.empty(); ++i, input.remove_prefix(1))
            bytes[i] ^= input.front();
    };
    std::string bytes = made_up_save({{"shop", {{"worldspawn", "item_w_sabre"}, {1}}}}, flip);
    flip(bytes);
    return save::read(bytes).doubt.empty();
}

/// The last line is added, since a fuzzer would never guess its hash.
bool read_journal_rows(std::string_view input) {
    MemoryDisk disk({{"/game/.modweave/journal", formatted("{}end {:x}\n", input, hash_bytes(input))}});
    return succeeds([&](Diagnostics& /*unused*/) {
        const FolderJournal journal(disk, "/game");
        for (const WrittenFile& file : journal.files())
            promise(is_game_path(file.path), "a journal's path stays inside");
    });
}

/// Everything that a player or an author types beside the patches.
bool read_mod_lists(std::string_view input) {
    const auto files = files_in<7>(input);
    const std::string own = "/game/Bin/loader/blse/";
    MemoryDisk disk({{"/game/Vampire/vdata/items/item_w_katana.txt", "WeaponData { item_type weapon_melee }"},
                     {"/game/Vampire/models/guard.mdl", made_up_model({}, {"wave"})},
                     {own + "mods/b/models/dance.mdl", made_up_model({}, {"wave"})},
                     {own + "config/loadorder.txt", files[0]},
                     {own + "config/modweave.ini", files[1]},
                     {own + "mods/a/mod.ini", files[2]},
                     {own + "mods/b/mod.ini", files[3]},
                     {own + "mods/b/blse/items.txt", files[4]},
                     {own + "mods/b/blse/animations.txt", files[5]},
                     {own + "mods/b/blse/outfits.txt", files[6]},
                     {own + "mods/b/vdata/items/item_w_sabre.txt", "WeaponData { item_type weapon_melee }"}});
    bool is_sound = true;
    for (const char* command : {"list", "check"}) {
        const Ran ran = run_modweave({"-C", "/game", command}, disk);
        require_plain(ran.out + ran.err);
        promise(("\n" + ran.err).find("\nmodweave: error: something went wrong") == npos, ran.err);
        is_sound = is_sound && ran.status == 0;
    }
    return is_sound;
}

std::string mod_lists_seed() {
    return as_input({"# order\r\nb\r\n-c\r\na # last\r\n",
                     "[modweave]\nformat = 1\ncodepage = 1251\ncombine = b\n",
                     "[mod]\nname = \"A\"\nrequires = b >= 1.2, a\nrequires_blse = b0.5.48 ; new\n",
                     "[mod]\nversion = v1.10\n", "item_w_sabre item_w_katana\n",
                     "models/guard.mdl models/dance.mdl replace\n", "[coat]\nmale = models/guard.mdl\n"});
}

}  // namespace

std::span<const FuzzedReader> fuzzed_readers() {
    using Input = std::string_view;
    static constexpr std::array readers = {
        FuzzedReader{"keyvalues", [](Input input) { return read_format("a.txt", ".txt", input); },
                     keyvalues_seed},
        FuzzedReader{"dialogue", [](Input input) { return read_format("a.dlg", ".dlg", input); },
                     dialogue_seed},
        FuzzedReader{"entities", [](Input input) { return read_format("a.ent", ".cfg", input); },
                     entities_seed},
        FuzzedReader{"ini",
                     [](Input input) {
                         return read_format(input.size() % 4 == 3 ? "a.int" : "a.ini", ".mini", input);
                     },
                     ini_seed},
        FuzzedReader{"map", read_map, [] { return made_up_map("{\n\"classname\" \"worldspawn\"\n}\n"); }},
        FuzzedReader{"pack", read_pack,
                     [] {
                         return made_up_pack({{"sound/a.wav", "a"}, {"Vdata/b c.txt", "bc"}});
                     }},
        FuzzedReader{"model", read_model, [] { return made_up_model({"models/a.mdl"}, {"wave"}); }},
        FuzzedReader{"save", read_save, [] { return std::string(1200, '\0'); }},
        FuzzedReader{"rar", read_rar,
                     [] { return std::string("Rar!\x1A\x07\0\xC4\x3D\x7B\0\x40\x07\0", 14); }},
        FuzzedReader{"journal", read_journal_rows,
                     [] { return std::string("modweave folder 1\n3\tff\t1\t2\t0\tsound/a.wav\n"); }},
        FuzzedReader{"mod-lists", read_mod_lists, mod_lists_seed},
    };
    return readers;
}

}  // namespace modweave::test
