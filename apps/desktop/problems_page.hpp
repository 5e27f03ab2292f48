#pragma once

#include <wx/panel.h>

#include "desktop/layout.hpp"
#include "desktop/table.hpp"

namespace modweave::desktop {

class ProblemsPage : public wxPanel {
public:
    explicit ProblemsPage(wxWindow* parent);

    /// The gravest first, and without the advice for authors.
    void show(const Diagnostics& problems, Codepage codepage);
    std::size_t count() const { return problems_.size(); }

private:
    void describe_problem();

    std::vector<Diagnostic> problems_;
    Codepage codepage_ = default_codepage;
    Table* table_;
    TextBox* details_;
};

}  // namespace modweave::desktop
