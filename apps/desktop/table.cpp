#include "desktop/table.hpp"

#include <wx/settings.h>

#include <algorithm>
#include <utility>

namespace modweave::desktop {

Table::Table(wxWindow* parent, const wxString& name, std::vector<Column> columns)
    : wxListCtrl(parent, wxID_ANY, wxDefaultPosition, parent->FromDIP(wxSize(120, 70)),
                 wxLC_REPORT | wxLC_VIRTUAL | wxLC_SINGLE_SEL | wxBORDER_THEME, wxDefaultValidator, name) {
    set_columns(std::move(columns));
    Bind(wxEVT_LIST_ITEM_SELECTED, [this](wxListEvent&) {
        if (!is_choosing_) on_choice();
    });
    Bind(wxEVT_SIZE, [this](wxSizeEvent& event) {
        event.Skip();
        if (GetSize().x != shared_width_) share_out_width();
    });
}

void Table::enable_ticks(const std::function<void(std::size_t)>& toggle) {
    EnableCheckBoxes();
    for (const auto& clicked : {wxEVT_LIST_ITEM_CHECKED, wxEVT_LIST_ITEM_UNCHECKED}) {
        Bind(clicked, [this, toggle](wxListEvent& event) {
            choose(event.GetIndex());
            toggle(event.GetIndex());
        });
    }
    Bind(wxEVT_CHAR_HOOK, [this, toggle](wxKeyEvent& event) {
        if (event.GetKeyCode() != WXK_SPACE || !chosen()) return event.Skip();
        toggle(*chosen());
    });
}

void Table::set_columns(std::vector<Column> columns) {
    columns_ = std::move(columns);
    DeleteAllColumns();
    for (const Column& column : columns_) AppendColumn(to_wx(column.title));
    share_out_width();
}

void Table::share_out_width() {
    shared_width_ = GetSize().x;
    int letters = 0;
    for (const Column& column : columns_) letters += column.width;
    const int room = shared_width_ - wxSystemSettings::GetMetric(wxSYS_VSCROLL_X, this) - FromDIP(6);
    const double letter = std::max(0.8 * GetCharWidth(), static_cast<double>(room) / std::max(letters, 1));
    for (std::size_t i = 0; i < columns_.size(); ++i)
        SetColumnWidth(static_cast<int>(i), static_cast<int>(columns_[i].width * letter));
}

void Table::set_rows(std::vector<Row> rows, Codepage codepage) {
    std::size_t place = chosen().value_or(0);
    if (chosen()) {
        const auto same = std::ranges::find(rows, rows_[place].cells.front(),
                                            [](const Row& row) { return row.cells.front(); });
        const bool has_stayed =
            place < rows.size() && rows[place].cells.front() == rows_[place].cells.front();
        if (same != rows.end() && !has_stayed) place = same - rows.begin();
    }
    const bool keeps_choice = chosen() == place && place < rows.size();
    rows_ = std::move(rows);
    codepage_ = codepage;
    SetItemCount(static_cast<long>(rows_.size()));
    Refresh();
    if (rows_.empty() || keeps_choice) return on_choice();
    choose(std::min(place, rows_.size() - 1));
}

std::optional<std::size_t> Table::chosen() const {
    const long row = GetNextItem(-1, wxLIST_NEXT_ALL, wxLIST_STATE_SELECTED);
    return row >= 0 && row < std::ssize(rows_) ? std::optional<std::size_t>(row) : std::nullopt;
}

void Table::choose(std::size_t row) {
    constexpr long both = wxLIST_STATE_SELECTED | wxLIST_STATE_FOCUSED;
    // Systems differ in whether this sends an event.
    is_choosing_ = true;
    SetItemState(static_cast<long>(row), both, both);
    is_choosing_ = false;
    if (row > 0 || GetTopItem() > 0) EnsureVisible(static_cast<long>(row));
    on_choice();
}

void Table::mark(std::optional<std::size_t> row) {
    if (std::exchange(marked_, row) != row) Refresh();
}

std::size_t Table::row_at(wxPoint on_screen) const {
    wxRect top;
    GetItemRect(GetTopItem(), top);
    const int below_top = ScreenToClient(on_screen).y - top.y;
    const long row = GetTopItem() + (below_top < 0 ? -1 : below_top / std::max(top.height, 1));
    return std::clamp<long>(row, 0, static_cast<long>(rows_.size()) - 1);
}

wxString Table::OnGetItemText(long row, long column) const {
    if (row >= std::ssize(rows_) || column >= std::ssize(rows_[row].cells)) return {};
    constexpr std::size_t more_than_fits = 300;
    return to_wx(rows_[row].cells[column], codepage_).Left(more_than_fits);
}

wxItemAttr* Table::OnGetItemAttr(long row) const {
    if (row >= std::ssize(rows_)) return nullptr;
    const auto blend = [&](const wxColour& front, double share) {
        const wxColour back = wxSystemSettings::GetColour(wxSYS_COLOUR_LISTBOX);
        return wxColour(wxColour::AlphaBlend(front.Red(), back.Red(), share),
                        wxColour::AlphaBlend(front.Green(), back.Green(), share),
                        wxColour::AlphaBlend(front.Blue(), back.Blue(), share));
    };
    look_ = {};
    if (rows_[row].is_dim)
        look_.SetTextColour(blend(wxSystemSettings::GetColour(wxSYS_COLOUR_LISTBOXTEXT), 0.62));
    if (marked_ == static_cast<std::size_t>(row))
        look_.SetBackgroundColour(blend(wxSystemSettings::GetColour(wxSYS_COLOUR_HIGHLIGHT), 0.35));
    return &look_;
}

bool Table::OnGetItemIsChecked(long row) const {
    return row < std::ssize(rows_) && rows_[row].is_ticked;
}

}  // namespace modweave::desktop
