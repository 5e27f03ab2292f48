#include "extender/wardrobe.hpp"

#include "base/formatted.hpp"

namespace modweave::extender {

namespace {

constexpr const char* worn_key = "Modweave_Outfit";
constexpr const char* body_key = "Modweave_Body";

}  // namespace

void Wardrobe::add(const Author& author, const std::string& id, const std::string& fields) {
    const SourcePtr text = make_source(author.file, formatted("#{}\n{}", id, fields), author.mod);
    Diagnostics remarks;
    add(bloodlines::read_outfit(view_, *text, text->text().substr(1, id.size()), read_setting_lines(*text),
                                remarks));
    outfits_.back().who = author.who;
    for (const Diagnostic& remark : remarks.all())
        messages_.report(author.says(remark.severity, remark.message));
}

void Wardrobe::forget(std::string_view who) {
    std::erase_if(outfits_, [&](const bloodlines::Outfit& outfit) { return outfit.who == who; });
}

std::map<std::string, const bloodlines::Outfit*> Wardrobe::all() const {
    std::map<std::string, const bloodlines::Outfit*> by_id;
    for (const bloodlines::Outfit& outfit : outfits_) by_id[outfit.id] = &outfit;
    return by_id;
}

std::string Wardrobe::worn() {
    if (worn_) return *worn_;
    if (game_.player_model().empty()) return {};
    seen_model_.clear();
    worn_ = game_.saved_text(worn_key);
    if (!worn_->empty() && !all().contains(*worn_)) {
        messages_.report({Severity::warning,
                          {},
                          formatted("no mod has the outfit {} any more, so it is taken off", *worn_)});
        wear("");
    }
    return *worn_;
}

bool Wardrobe::wear(const std::string& id) {
    if (!id.empty() && !all().contains(lower(id)))
        throw Error("", formatted("there is no outfit {}", quote(id)));
    const std::string model = game_.player_model();
    if (model.empty()) return false;
    const bool was_dressed = !worn().empty();
    worn_ = lower(id);
    game_.save_text(worn_key, *worn_);
    const std::string body = was_dressed ? game_.saved_text(body_key) : "";
    if (!body.empty()) game_.set_player_model(body);
    seen_model_.clear();
    end_frame();
    return true;
}

void Wardrobe::dress(const std::string& body_model) {
    if (!bodies_) bodies_ = bloodlines::player_bodies(view_);
    const auto body = bodies_->find(game_path(body_model).value_or(""));
    const auto outfits = all();
    if (body == bodies_->end() || !outfits.contains(*worn_)) return;
    game_.save_text(body_key, body_model);
    const std::string model = outfits.at(*worn_)->model_for(body->second);
    if (model.empty()) return;
    game_.set_player_model(model);
    seen_model_ = game_.player_model();
}

void Wardrobe::end_frame() {
    if (worn().empty()) return;
    const std::string model = game_.player_model();
    if (std::exchange(seen_model_, model) != model) dress(model);
}

}  // namespace modweave::extender
