#include "view/pane/pages/problems_page.hpp"

#include <wx/intl.h>

#include <algorithm>
#include <iterator>
#include <utility>

#include "gomoku/text/problem_text.hpp"
#include "gomoku/view/native/native.hpp"

namespace gomoku {

ProblemsPage::ProblemsPage(wxWindow& parent, const ViewContext& context, ProblemsInput& input)
    : PanePage(parent, context), input_(input) {
  addActions({{_("Add this position"), [this] { commands().execute(Command::AddProblem); }},
              {_("Add this record's problems"), [this] { input_.addProblemsOfRecord(); }}});
  addCard();
  problems_ = addList(_("Problems"), 1, [this](int row) { input_.open(row); });
  uses_ = addActions({{_("Open"), [this] { input_.open(selectedProblem()); }},
                      {_("Remove..."), [this] { input_.askAndRemove(selectedProblem()); }},
                      {_("Remove all..."), [this] { input_.askAndClear(); }}});
  std::ranges::copy(addActions({{_("Solve in Learn"), [this] { solveInLearn(); }},
                                {_("Make a hand-out..."), [this] { input_.print(); }},
                                {_("Save as SGF..."), [this] { input_.askAndSave(); }}}),
                    std::back_inserter(uses_));
  // Later, since this page may be made in the middle of a command.
  CallAfter([this] { input_.load(); });
}

std::size_t ProblemsPage::selectedProblem() const {
  return std::max(problems_->GetSelection(), 0);
}

void ProblemsPage::solveInLearn() {
  leave();
  input_.solve();
}

void ProblemsPage::showContent() {
  const ProblemSet& set = input_.set();
  if (std::exchange(listedVersion_, set.version()) == set.version()) {
    return;
  }
  const std::vector<wxString> rows = problemRowsText(set.problems());
  const bool hasGainedOne = rows.size() == problems_->GetCount() + 1;
  showRows(*problems_, rows);
  if (!rows.empty() && (hasGainedOne || problems_->GetSelection() == wxNOT_FOUND)) {
    native::selectRow(*problems_, hasGainedOne ? static_cast<int>(rows.size()) - 1 : 0);
  }
  showIf(*problems_, !rows.empty());
  for (wxButton* const button : uses_) {
    showIf(*button, !rows.empty());
  }
}

}  // namespace gomoku
