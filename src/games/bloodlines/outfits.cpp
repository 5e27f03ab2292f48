#include "games/bloodlines/outfits.hpp"

#include "base/formatted.hpp"
#include "base/nearest.hpp"
#include "base/typed_text.hpp"
#include "formats/keyvalues/tree.hpp"
#include "games/bloodlines/extender_files.hpp"
#include "view/builder.hpp"

namespace modweave::bloodlines {

namespace {

constexpr auto player_clans = std::to_array<std::string_view>(
    {"brujah", "gangrel", "malkavian", "nosferatu", "toreador", "tremere", "ventrue"});

std::vector<std::string> model_keys() {
    std::vector<std::string> keys;
    for (const char* sex : {"male", "female"}) {
        keys.emplace_back(sex);
        for (const std::string_view clan : player_clans) keys.push_back(formatted("{}.{}", sex, clan));
    }
    return keys;
}

std::string outfit_model(const View& view, const Source& text, std::string_view typed) {
    std::string path = game_path(as_utf8(typed, view.codepage())).value_or("");
    if (!ends_with_nocase(path, ".mdl"))
        throw Error(text, text.offset_of(typed), formatted("expected a model's path, saw {}", quote(typed)));
    if (view.find(path) == nullptr) {
        throw Error(text, text.offset_of(typed),
                    formatted("neither the game nor a mod has the model {}", quote(typed)),
                    view.hint_for(path));
    }
    return path;
}

void add_bodies(const keyvalues::Tree& tree, keyvalues::NodeId general,
                NocaseMap<Body, std::string>& bodies) {
    const std::string clan = lower(tree.find_value(general, "Clan").value_or(""));
    tree.for_each_child(general, [&](keyvalues::NodeId id) {
        const std::string key = lower(tree.key(id));
        if (tree.is_block(id) || !(key.starts_with("m_body") || key.starts_with("f_body"))) return;
        if (const auto model = game_path(tree.value(id)))
            bodies.emplace(*model, Body{key.front() == 'm' ? "male" : "female", clan});
    });
}

}  // namespace

std::string Outfit::field(const std::string& key) const {
    return fields.contains(key) ? fields.at(key) : "";
}

std::string Outfit::model_for(const Body& body) const {
    const std::string own = field(formatted("{}.{}", body.sex, body.clan));
    return own.empty() ? field(body.sex) : own;
}

Outfit read_outfit(const View& view, const Source& text, std::string_view id,
                   std::span<const SettingLine> lines, Diagnostics& diagnostics) {
    Outfit outfit{lower(id)};
    const std::size_t start = text.offset_of(id.empty() && !lines.empty() ? lines.front().key : id);
    if (!is_plain_name(outfit.id) || id.size() > 63) {
        throw Error(text, start, formatted("expected an outfit's id, saw {}", quote(id)),
                    "an outfit starts with [its_id]: 1 to 63 letters a-z, digits and _");
    }
    const std::vector<std::string> models = model_keys();
    bool has_model = false;
    for (const SettingLine& line : lines) {
        const std::string key = lower(line.key);
        if (std::ranges::find(models, key) != models.end()) {
            outfit.fields[key] = outfit_model(view, text, line.value);
            has_model = true;
        } else if (key == "name") {
            outfit.fields[key] = line.value;
        } else if (key == "skin" || key.starts_with("body.") || key.starts_with("material.")) {
            diagnostics.warning(
                text, text.offset_of(line.key),
                formatted("{} has no effect: Modweave changes only the model", quote(line.key)));
        } else {
            Nearest nearest(key);
            nearest.offer("name");
            for (const std::string& known : models) nearest.offer(known);
            throw Error(
                text, text.offset_of(line.key),
                formatted("expected name, male, female, male.CLAN or female.CLAN, saw {}", quote(line.key)),
                nearest.hint());
        }
    }
    if (!has_model) throw Error(text, start, "this outfit has no model", "add male = ... or female = ...");
    return outfit;
}

std::vector<Outfit> declared_outfits(const View& view, Diagnostics& diagnostics) {
    std::vector<Outfit> outfits;
    for (const StoredFile* file : mod_files_at(view, outfit_list_path)) {
        SourcePtr text;
        std::vector<SettingLine> lines;
        try {
            text = with_plain_spaces(decode_typed(file->read(view.disk())), Spaces::outside_quotes);
            lines = read_setting_lines(*text);
        } catch (const Error& error) {
            diagnostics.add(error.diagnostic());
        }
        for (auto first = lines.begin(); first != lines.end();) {
            const auto last = std::find_if(first, lines.end(), [&](const SettingLine& line) {
                return line.section.data() != first->section.data();
            });
            try {
                outfits.push_back(read_outfit(view, *text, first->section, {first, last}, diagnostics));
                outfits.back().who = "mod " + file->mod();
            } catch (const Error& error) {
                diagnostics.add(error.diagnostic());
            }
            first = last;
        }
    }
    return outfits;
}

NocaseMap<Body, std::string> player_bodies(const View& view) {
    NocaseMap<Body, std::string> bodies;
    const ViewEntry* entry = view.find("vdata/system/clandoc000.txt");
    if (entry == nullptr) return bodies;
    const keyvalues::Tree tree(make_source("", build(view, *entry, History::dropped).bytes.joined()));
    for (const keyvalues::NodeId root : tree.children(keyvalues::whole_file)) {
        for (const keyvalues::NodeId clan : tree.children(root)) {
            if (const auto general = tree.find(clan, "General")) add_bodies(tree, *general, bodies);
        }
    }
    return bodies;
}

}  // namespace modweave::bloodlines
