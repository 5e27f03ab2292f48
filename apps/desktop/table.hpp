#pragma once

#include <wx/listctrl.h>

#include <functional>
#include <span>

#include "desktop/text.hpp"

namespace modweave::desktop {

/// Rows of text, of which one can be chosen. Only the visible ones are drawn, so any number is quick.
class Table : public wxListCtrl {
public:
    struct Column {
        std::string title;
        int width;  ///< In letters. Columns grow in proportion where there is room.
    };
    struct Row {
        std::vector<std::string> cells;  ///< The first one tells the row from the others.
        bool is_dim = false;
        bool is_ticked = false;
    };

    /// `name` is what a screen reader calls it.
    Table(wxWindow* parent, const wxString& name, std::vector<Column> columns);

    /// A click on a row's box, or the space bar, chooses that row and calls `toggle`.
    void enable_ticks(const std::function<void(std::size_t row)>& toggle);
    void set_columns(std::vector<Column> columns);
    /// The chosen row stays chosen if it is still there; otherwise the one in its place is.
    void set_rows(std::vector<Row> rows, Codepage codepage = default_codepage);
    const std::vector<Row>& rows() const { return rows_; }

    std::optional<std::size_t> chosen() const;
    void choose(std::size_t row);
    /// Shows where a dragged row would land.
    void mark(std::optional<std::size_t> row);
    /// The nearest row to a point on the screen. There must be one.
    std::size_t row_at(wxPoint on_screen) const;

    /// Also called when the rows change.
    std::function<void()> on_choice = [] {};

private:
    wxString OnGetItemText(long row, long column) const override;
    wxItemAttr* OnGetItemAttr(long row) const override;
    bool OnGetItemIsChecked(long row) const override;
    void share_out_width();

    std::vector<Column> columns_;
    std::vector<Row> rows_;
    Codepage codepage_ = default_codepage;
    std::optional<std::size_t> marked_;
    bool is_choosing_ = false;
    int shared_width_ = 0;
    mutable wxItemAttr look_;
};

}  // namespace modweave::desktop
