#include "view/pane/learn_page.hpp"

#include <wx/intl.h>

#include <algorithm>

#include "gomoku/controller/learn/learn.hpp"
#include "gomoku/text/coach_text.hpp"
#include "gomoku/view/native/native.hpp"
#include "view/controls.hpp"

namespace gomoku {

LearnPage::LearnPage(wxWindow& parent, const PaneContext& context, LearnInput& input)
    : PanePage(parent, context), input_(input), set_(new wxChoice(this, wxID_ANY)) {
  set_->Append(std::vector{_("Lessons"), _("Puzzles: freestyle"), _("Puzzles: Renju"),
                           _("Your mistakes, due today"), _("Problems in the open record")});
  add(set_, _("Set of puzzles"));
  progress_ = createLabel(*this, wxST_ELLIPSIZE_END);
  progress_->SetMinSize({1, GetCharHeight() * 5 / 4});
  GetSizer()->Add(progress_, wxSizerFlags().Expand().Border(wxTOP, FromDIP(6)));
  puzzles_ = addList(_("Puzzles"), 1, [this](int row) { input_.start(row); });
  addButtons({{Command::NextPuzzle, _("Next unsolved")}, {Command::Hint, _("Hint")}});
  addActions({{_("Reset progress..."), [this] {
                 if (confirm(*this, _("Forget the solved puzzles and your stored mistakes?"),
                             _("This cannot be undone."), _("Reset"))) {
                   input_.resetProgress();
                 }
               }}});
  set_->Bind(wxEVT_CHOICE, [this](wxCommandEvent& event) {
    input_.chooseSet(static_cast<PuzzleSet>(event.GetSelection()));
  });
  input_.prepare();
}

void LearnPage::update() {
  PanePage::update();
  const PuzzleSets& sets = input_.sets();
  if (listedVersion_ != sets.version()) {
    listedVersion_ = sets.version();
    listPuzzles();
  }
  const auto* const learn = display().activityAs<Learn>();
  const auto current = learn != nullptr ? sets.indexOf(learn->puzzle()) : std::nullopt;
  if (current && current != listedCurrent_) {
    native::selectRow(*puzzles_, static_cast<int>(*current));
  }
  listedCurrent_ = current;
}

void LearnPage::listPuzzles() {
  const PuzzleSets& sets = input_.sets();
  std::vector<wxString> rows;
  for (std::size_t index = 0; index < sets.puzzles().size(); ++index) {
    const wxString title = sets.chosen() == PuzzleSet::Lessons
                               ? wxGetTranslation(course()[index].title)
                               : puzzleGoalText(sets.puzzles()[index]);
    rows.push_back(
        wxString::Format("%zu.  %s%s", index + 1, title, sets.solved()[index] ? L"  ✓" : L""));
  }
  showRows(*puzzles_, rows);
  set_->SetSelection(static_cast<int>(*sets.chosen()));
  const auto solved = static_cast<int>(std::ranges::count(sets.solved(), true));
  showText(*progress_, rows.empty() ? _("There are no puzzles here.")
                                    : wxString::Format(_("Solved: %d of %d"), solved,
                                                       static_cast<int>(rows.size())));
}

}  // namespace gomoku
