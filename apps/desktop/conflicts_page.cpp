#include "desktop/conflicts_page.hpp"

#include <map>

#include "base/formatted.hpp"

namespace modweave::desktop {

namespace {

constexpr std::string_view winner_mark = "► ";

void add_once(std::vector<std::string>& names, const std::string& name) {
    if (std::ranges::count(names, name) == 0) names.push_back(name);
}

std::string shown_value(const std::optional<std::string>& value) {
    if (!value) return "(absent)";
    return value->empty() ? "(empty)" : *value;
}

std::string verdict_on(const manage::ComparedValue& value, const std::vector<std::string>& mods) {
    if (!value.is_contested()) return "No change is lost";
    if (value.combining_would_save) return "Combining would save it";
    return value.winner ? mods[*value.winner] + " wins" : "The game's value stays";
}

}  // namespace

ConflictsPage::ConflictsPage(wxWindow* parent)
    : wxPanel(parent),
      saving_(one_line(this, "What combining would save")),
      mods_table_(new Table(this, "Mods in conflict", {{"Mod", 22}, {"Wins", 7}, {"Loses", 7}})),
      files_table_(new Table(this, "Files in conflict", {{"File", 38}, {"Conflict", 12}, {"Mods", 36}})),
      values_table_(new Table(this, "Values", {{"Value", 1}})),
      details_(new TextBox(this, "About the value", 3)) {
    mods_table_->on_choice = [this] { fill_files(); };
    files_table_->on_choice = [this] {
        if (chosen_path() != compared_path_) comparison_.reset();
        fill_values();
        if (!chosen_path().empty()) on_file(chosen_path());
    };
    values_table_->on_choice = [this] { describe_value(); };

    auto* top = new wxBoxSizer(wxHORIZONTAL);
    top->Add(saving_, wxSizerFlags(1).CenterVertical());
    add_buttons(this, top, {{combine_id, "Combine..."}});
    auto* choices = new wxBoxSizer(wxHORIZONTAL);
    choices->Add(mods_table_, wxSizerFlags(3).Expand().Border(wxRIGHT));
    choices->Add(files_table_, wxSizerFlags(7).Expand());
    auto* page = new wxBoxSizer(wxVERTICAL);
    page->Add(top, wxSizerFlags().Expand().Border());
    page->Add(choices, wxSizerFlags(1).Expand().Border(wxLEFT | wxRIGHT | wxBOTTOM));
    page->Add(values_table_, wxSizerFlags(1).Expand().Border(wxLEFT | wxRIGHT));
    page->Add(details_, wxSizerFlags().Expand().Border());
    SetSizer(page);
}

void ConflictsPage::show(const manage::Survey& survey, Codepage codepage) {
    codepage_ = codepage;
    files_.clear();
    for (const Conflict& conflict : survey.conflicts.conflicts) {
        if (files_.empty() || files_.back().path != conflict.path) files_.push_back({conflict.path});
        ContestedFile& file = files_.back();
        for (const std::string& mod : conflict.mods) add_once(file.mods, mod);
        file.is_whole = file.is_whole || conflict.address.empty();
        file.values += conflict.address.empty() ? 0 : 1;
    }
    const std::size_t saved = survey.conflicts.combining_would_save;
    std::string headline = files_.empty() ? "No mod overwrites another's changes."
                                          : "Choose a mod, a file and a value. ► marks the winner.";
    if (saved > 0)
        headline =
            formatted("Combining would save {} that later files now overwrite.", counted(saved, "change"));
    saving_->SetLabelText(to_wx(headline));
    fill_mods(survey.conflicts.conflicts);
}

void ConflictsPage::fill_mods(const std::vector<Conflict>& conflicts) {
    std::map<std::string, std::pair<int, int>, decltype(&less_nocase)> scores(less_nocase);
    for (const Conflict& conflict : conflicts) {
        for (const std::string& mod : conflict.mods)
            ++(mod == conflict.mods.back() ? scores[mod].first : scores[mod].second);
    }
    std::vector<Table::Row> rows = {{{"All mods"}}};
    for (const auto& [mod, score] : scores)
        rows.push_back({{mod, std::to_string(score.first), std::to_string(score.second)}});
    mods_table_->set_rows(std::move(rows));
}

void ConflictsPage::fill_files() {
    const std::size_t chosen = mods_table_->chosen().value_or(0);
    std::vector<Table::Row> rows;
    for (const ContestedFile& file : files_) {
        if (chosen > 0 && std::ranges::count(file.mods, mods_table_->rows()[chosen].cells.front()) == 0)
            continue;
        rows.push_back({{file.path, file.is_whole ? "Whole file" : counted(file.values, "value"),
                         join(file.mods, ", ")}});
    }
    files_table_->set_rows(std::move(rows), codepage_);
}

std::string ConflictsPage::chosen_path() const {
    return files_table_->chosen() ? files_table_->rows()[*files_table_->chosen()].cells.front() : "";
}

void ConflictsPage::show_values(const std::string& path, manage::Comparison comparison) {
    if (path != chosen_path()) return;
    compared_path_ = path;
    comparison_ = std::move(comparison);
    fill_values();
}

std::string ConflictsPage::cell_for(const manage::ComparedValue& value, std::size_t mod) const {
    if (!value.says.contains(mod)) return {};
    return std::string(value.winner == mod ? winner_mark : "") +
           as_utf8(shown_value(value.says.at(mod).value), codepage_);
}

void ConflictsPage::fill_values() {
    if (!comparison_) return values_table_->set_rows({});
    const std::vector<std::string>& mods = comparison_->mods;
    // Where many mods change a file, few of them change any one value.
    const bool has_column_each = mods.size() <= 8;
    std::vector<Table::Column> columns = {{"Value", 34}, {"Result", 24}, {"The game", 15}};
    for (const std::string& mod :
         has_column_each ? mods : std::vector<std::string>{"The mods, the last one first"})
        columns.push_back({mod, has_column_each ? 15 : 60});
    std::vector<Table::Row> rows;
    for (const manage::ComparedValue& value : comparison_->values) {
        std::vector<std::string> cells = {shown_address(value.address), verdict_on(value, mods),
                                          shown_value(value.stock)};
        if (has_column_each) {
            for (std::size_t mod = 0; mod < mods.size(); ++mod) cells.push_back(cell_for(value, mod));
        } else {
            std::vector<std::string> said;
            for (const auto& say : value.says)
                said.push_back(formatted("{} ({})", cell_for(value, say.first), mods[say.first]));
            std::ranges::reverse(said);
            cells.push_back(join(said, "   "));
        }
        rows.push_back({std::move(cells), !value.is_contested()});
    }
    values_table_->set_columns(std::move(columns));
    values_table_->set_rows(std::move(rows), codepage_);
}

void ConflictsPage::describe_value() {
    std::vector<std::string> lines;
    if (comparison_ && values_table_->chosen()) {
        const manage::ComparedValue& value = comparison_->values[*values_table_->chosen()];
        lines.push_back("The game will read: " + shown_value(value.outcome));
        for (const auto& [mod, say] : value.says) {
            lines.insert(lines.begin() + 1, formatted("{}: {}  ({})", comparison_->mods[mod],
                                                      as_utf8(shown_value(say.value), codepage_), say.place));
        }
    } else if (comparison_ && !comparison_->mods.empty()) {
        lines.push_back(
            formatted("This file cannot be compared value by value. The game reads the one from {}.",
                      comparison_->mods.back()));
    }
    if (comparison_ && !comparison_->fallback.empty())
        lines.insert(lines.begin(), sentence("these files cannot be combined: " + comparison_->fallback));
    details_->set_lines(lines, codepage_);
}

}  // namespace modweave::desktop
