#include "desktop/problems_page.hpp"

#include "base/paths.hpp"

namespace modweave::desktop {

ProblemsPage::ProblemsPage(wxWindow* parent)
    : wxPanel(parent),
      table_(new Table(this, "Problems", {{"Kind", 9}, {"Mod", 18}, {"File", 24}, {"Problem", 64}})),
      details_(new TextBox(this, "About the problem", 4)) {
    table_->on_choice = [this] { describe_problem(); };
    auto* page = new wxBoxSizer(wxVERTICAL);
    page->Add(table_, wxSizerFlags(1).Expand().Border(wxLEFT | wxRIGHT | wxTOP));
    page->Add(details_, wxSizerFlags().Expand().Border());
    SetSizer(page);
}

void ProblemsPage::show(const Diagnostics& problems, Codepage codepage) {
    codepage_ = codepage;
    problems_.clear();
    std::vector<Table::Row> rows;
    for (const auto& [severity, kind] :
         {std::pair(Severity::error, "Error"), {Severity::warning, "Warning"}, {Severity::note, "Note"}}) {
        for (const Diagnostic& problem : problems.all()) {
            if (problem.severity != severity) continue;
            problems_.push_back(problem);
            rows.push_back({{kind, problem.mod, std::string(file_name(problem.file)), told(problem)},
                            severity == Severity::note});
        }
    }
    table_->set_rows(std::move(rows), codepage);
}

void ProblemsPage::describe_problem() {
    if (!table_->chosen()) return details_->set_lines({problems_.empty() ? "No problems were found." : ""});
    const Diagnostic& problem = problems_[*table_->chosen()];
    details_->set_lines({told(problem), place_of(problem), std::string(trim(problem.excerpt))}, codepage_);
}

}  // namespace modweave::desktop
