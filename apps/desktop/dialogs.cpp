#include "desktop/dialogs.hpp"

#include <wx/choice.h>
#include <wx/dialog.h>
#include <wx/dirdlg.h>
#include <wx/filepicker.h>
#include <wx/radiobut.h>

#include "base/formatted.hpp"
#include "desktop/layout.hpp"
#include "desktop/table.hpp"

namespace modweave::desktop {

namespace {

using manage::Question;

/// Paragraphs and controls from top to bottom, and then buttons.
class Form : public wxDialog {
public:
    Form(wxWindow* parent, const wxString& title)
        : wxDialog(parent, wxID_ANY, title, wxDefaultPosition, wxDefaultSize,
                   wxDEFAULT_DIALOG_STYLE | wxRESIZE_BORDER) {
        SetSizer(new wxBoxSizer(wxVERTICAL));
    }

    template <typename Control>
    Control* add(Control* control, int growth = 0) {
        GetSizer()->Add(control, wxSizerFlags(growth).Expand().DoubleBorder(wxLEFT | wxRIGHT | wxTOP));
        return control;
    }

    void say(std::string_view text, Codepage codepage = default_codepage) {
        auto* paragraph =
            add(new wxStaticText(this, wxID_ANY, wxControl::EscapeMnemonics(to_wx(text, codepage))));
        paragraph->Wrap(width());
    }

    Table* add_table(std::vector<Table::Column> columns, std::vector<Table::Row> rows,
                     Codepage codepage = default_codepage) {
        auto* table = add(new Table(this, "Details", std::move(columns)), 1);
        table->SetMinSize(
            {width(), (std::clamp<int>(rows.size(), 2, 10) + 2) * (GetCharHeight() + FromDIP(8))});
        table->set_rows(std::move(rows), codepage);
        table->SetFocus();
        return table;
    }

    /// Gives the id of the button that was pressed. Enter presses the first, and Escape gives wxID_CANCEL.
    int run(std::initializer_list<std::pair<int, const char*>> buttons) {
        auto* row = new wxStdDialogButtonSizer;
        for (const auto& [id, label] : buttons) {
            auto* button = new wxButton(this, id, label);
            if (id == buttons.begin()->first) button->SetDefault();
            row->AddButton(button);
        }
        row->Realize();
        GetSizer()->Add(row, wxSizerFlags().Expand().DoubleBorder(wxTOP | wxBOTTOM));
        Bind(
            wxEVT_BUTTON, [this](wxCommandEvent&) { EndModal(wxID_NO); }, wxID_NO);
        Bind(wxEVT_LIST_ITEM_ACTIVATED, [this, first = buttons.begin()->first](wxListEvent&) {
            wxCommandEvent pressed(wxEVT_BUTTON, first);
            ProcessWindowEvent(pressed);
        });
        GetSizer()->SetSizeHints(this);
        CentreOnParent();
        return ShowModal();
    }

private:
    int width() const { return FromDIP(640); }
};

std::vector<Table::Row> one_cell_rows(const std::vector<std::string>& texts) {
    std::vector<Table::Row> rows;
    rows.reserve(texts.size());
    for (const std::string& text : texts) rows.push_back({{text}});
    return rows;
}

Reply reply_to(int pressed) {
    return {pressed == wxID_CANCEL, pressed == wxID_OK ? std::optional<std::size_t>(0) : std::nullopt};
}

Reply ask_which_root(Form& form, const Question& question) {
    form.say("Choose the one to install. To have another too, install the download again.");
    std::vector<std::string> folders = question.details;
    std::ranges::replace(folders, std::string("."), std::string("(the top folder)"));
    const Table* table = form.add_table({{"Folder", 1}}, one_cell_rows(folders));
    if (form.run({{wxID_OK, "&Install"}, {wxID_CANCEL, "Cancel"}}) != wxID_OK || !table->chosen())
        return {true};
    return {false, table->chosen()};
}

Reply ask_about_values(Form& form, const Question& question, Codepage codepage) {
    std::vector<Table::Row> rows;
    for (const manage::ValueChange& value : question.values) {
        rows.push_back({{value.path, shown_address(value.address), value.before.value_or("(absent)"),
                         value.after.value_or("(absent)")}});
    }
    form.add_table({{"File", 19}, {"Value", 44}, {"Now", 12}, {"After", 12}}, std::move(rows), codepage);
    form.GetSizer()->SetMinSize(form.GetParent()->GetSize().x * 5 / 6, 0);
    return reply_to(form.run({{wxID_OK, "&Apply"}, {wxID_CANCEL, "Cancel"}}));
}

}  // namespace

Reply ask(wxWindow* parent, const Question& question, Codepage codepage) {
    Form form(parent, "Modweave");
    const bool starts_with_name = question.kind == Question::Kind::which_root ||
                                  question.kind == Question::Kind::values ||
                                  question.kind == Question::Kind::whole_game;
    form.say(sentence(question.text, starts_with_name));
    const auto list_details = [&] {
        form.add(new TextBox(&form, "Details", 6), 1)->set_lines(question.details);
    };
    switch (question.kind) {
        case Question::Kind::which_root:
            return ask_which_root(form, question);
        case Question::Kind::values:
            return ask_about_values(form, question, codepage);
        case Question::Kind::namesake:
            form.say("If you replace it, Mods > Undo Remove brings it back.");
            return reply_to(form.run({{wxID_CANCEL, "Cancel"}, {wxID_OK, "&Replace It"}}));
        case Question::Kind::whole_game:
            return reply_to(form.run({{wxID_OK, "&Make It the Base"}, {wxID_CANCEL, "Cancel"}}));
        case Question::Kind::newer_saves:
            form.say("Copying them across overwrites none.");
            list_details();
            return reply_to(
                form.run({{wxID_OK, "C&opy Them"}, {wxID_NO, "&Play Without"}, {wxID_CANCEL, "Cancel"}}));
        default:
            form.say("Keep what they need for as long as you play these saves.");
            list_details();
            return reply_to(form.run({{wxID_CANCEL, "Cancel"}, {wxID_OK, "&Go On Anyway"}}));
    }
}

std::string choose_game(wxWindow* parent, const std::vector<manage::FoundGame>& games, std::string_view why) {
    Form form(parent, "Open Game");
    form.say(why);
    std::vector<Table::Row> rows;
    rows.reserve(games.size());
    for (const manage::FoundGame& game : games) rows.push_back({{game.title, game.store, game.folder}});
    const Table* table = games.empty()
                             ? nullptr
                             : form.add_table({{"Game", 40}, {"Store", 7}, {"Folder", 40}}, std::move(rows));
    form.say(
        "For a game that was not found, choose its folder: the one that holds Vampire.exe, or XCOM's Config "
        "folder.");
    const int pressed =
        games.empty()
            ? form.run({{wxID_NO, "Choose &Folder..."}, {wxID_CANCEL, "Cancel"}})
            : form.run({{wxID_OK, "&Open"}, {wxID_NO, "Choose &Folder..."}, {wxID_CANCEL, "Cancel"}});
    if (pressed == wxID_NO)
        return path_from_wx(
            wxDirSelector("Choose the game's folder", {}, wxDD_DIR_MUST_EXIST, wxDefaultPosition, parent));
    return pressed == wxID_OK && table != nullptr && table->chosen() ? games[*table->chosen()].folder : "";
}

std::optional<CombineRequest> ask_how_to_combine(wxWindow* parent, const std::vector<std::string>& mods) {
    Form form(parent, "Combine");
    form.say(
        "These mods ship whole files, so the later one wipes out the other's changes. Combining keeps what "
        "each one changed.");
    std::vector<Table::Row> rows = one_cell_rows(mods);
    for (Table::Row& row : rows) row.is_ticked = true;
    Table* table = form.add_table({{"Mod", 1}}, std::move(rows));
    table->enable_ticks([table](std::size_t row) {
        std::vector<Table::Row> changed = table->rows();
        changed[row].is_ticked = !changed[row].is_ticked;
        table->set_rows(std::move(changed));
    });
    form.say(
        "Which version of the game were the ticked mods made for? That tells their own changes from what the "
        "game has changed since.");
    form.add(new wxRadioButton(&form, wxID_ANY, "The &installed one, or I do not know", wxDefaultPosition,
                               wxDefaultSize, wxRB_GROUP))
        ->SetValue(true);
    auto* other = form.add(new wxRadioButton(&form, wxID_ANY, "&Another one, whose game folder is:"));
    auto* folder = form.add(new wxDirPickerCtrl(&form, wxID_ANY, {}, "Choose that version's game folder",
                                                wxDefaultPosition, wxDefaultSize,
                                                wxDIRP_USE_TEXTCTRL | wxDIRP_DIR_MUST_EXIST));
    folder->GetTextCtrl()->Bind(wxEVT_TEXT, [other](wxCommandEvent& event) {
        event.Skip();
        if (!event.GetString().empty()) other->SetValue(true);
    });
    folder->Bind(wxEVT_DIRPICKER_CHANGED, [other](wxFileDirPickerEvent&) { other->SetValue(true); });
    const auto request = [&] {
        CombineRequest wanted{{}, other->GetValue() ? path_from_wx(folder->GetTextCtrl()->GetValue()) : ""};
        for (const Table::Row& row : table->rows()) {
            if (row.is_ticked) wanted.mods.push_back(row.cells.front());
        }
        return wanted;
    };
    form.Bind(
        wxEVT_UPDATE_UI,
        [&](wxUpdateUIEvent& event) {
            event.Enable(!request().mods.empty() && other->GetValue() != request().against.empty());
        },
        wxID_OK);
    if (form.run({{wxID_OK, "&Combine"}, {wxID_CANCEL, "Cancel"}}) != wxID_OK) return std::nullopt;
    return request();
}

bool ask_for_settings(wxWindow* parent, const std::vector<std::string>& bases, Workspace::Options& options) {
    Form form(parent, "Base and Language");
    wxChoice* base = nullptr;
    if (!bases.empty()) {
        form.say("The game folder that mods lie on:");
        base = form.add(new wxChoice(&form, wxID_ANY));
        for (const std::string& name : bases) base->Append(to_wx(name));
        base->SetStringSelection(to_wx(options.game_folder));
    }
    form.say("The language that the game is in:");
    auto* language = form.add(new wxChoice(&form, wxID_ANY));
    std::vector<std::pair<Codepage, std::string>> languages = {
        {1252, "English, French, German, Italian, Spanish and other Western European"},
        {1250, "Czech, Hungarian, Polish and other Central European"},
        {1251, "Russian and other Cyrillic"}};
    const Codepage now = options.codepage.value_or(default_codepage);
    if (now < 1250 || now > 1252) languages.emplace_back(now, formatted("Code page {}", now));
    for (const auto& [codepage, name] : languages) {
        const int place = language->Append(to_wx(name));
        if (codepage == now) language->SetSelection(place);
    }
    if (form.run({{wxID_OK, "OK"}, {wxID_CANCEL, "Cancel"}}) != wxID_OK) return false;
    if (base != nullptr && base->GetSelection() != wxNOT_FOUND)
        options.game_folder = bases[base->GetSelection()];
    options.codepage = languages[language->GetSelection()].first;
    return true;
}

void show_errors(wxWindow* parent, std::string_view headline, const Diagnostics& diagnostics,
                 Codepage codepage) {
    Form form(parent, "Modweave");
    form.say(headline, codepage);
    std::vector<std::string> lines;
    for (const Diagnostic& fault : diagnostics.all()) {
        if (fault.severity != Severity::error) continue;
        if (told(fault) != headline.substr(0, told(fault).size())) lines.push_back(told(fault));
        if (!fault.file.empty()) lines.push_back(place_of(fault));
    }
    if (!lines.empty())
        form.add(new TextBox(&form, "Details", std::min<int>(lines.size() + 1, 10)), 1)
            ->set_lines(lines, codepage);
    form.GetSizer()->SetMinSize(form.FromDIP(480), 0);
    form.run({{wxID_OK, "OK"}});
}

}  // namespace modweave::desktop
