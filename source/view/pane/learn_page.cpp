#include "view/pane/learn_page.hpp"

#include <wx/intl.h>

#include <algorithm>

#include "gomoku/text/coach_text.hpp"
#include "gomoku/view/native/native.hpp"
#include "view/controls.hpp"

namespace gomoku {

LearnPage::LearnPage(wxWindow& parent, Controller& owner, std::function<void()> toBoard)
    : PanePage(parent, owner, std::move(toBoard)), set_(new wxChoice(this, wxID_ANY)) {
  set_->Append(std::vector{_("Lessons"), _("Puzzles: freestyle"), _("Puzzles: Renju"),
                           _("Your mistakes, due today"), _("Problems in the open record")});
  add(set_, _("Set of puzzles"));
  progress_ = createLabel(*this, wxST_ELLIPSIZE_END);
  progress_->SetMinSize({1, GetCharHeight() * 5 / 4});
  GetSizer()->Add(progress_, wxSizerFlags().Expand().Border(wxTOP, FromDIP(6)));
  puzzles_ = addList(_("Puzzles"), 1, [this](int row) { controller().trainer().begin(row); });
  addButtons({{Command::NextPuzzle, _("Next unsolved")}, {Command::Hint, _("Hint")}});
  addActions({{_("Reset progress..."), [this] {
                 if (confirm(*this, _("Forget the solved puzzles and your stored mistakes?"),
                             _("This cannot be undone."), _("Reset"))) {
                   controller().trainer().resetProgress();
                 }
               }}});
  set_->Bind(wxEVT_CHOICE, [this](wxCommandEvent& event) {
    listedSet_.reset();
    controller().perform(
        [&] { controller().trainer().choose(static_cast<PuzzleSet>(event.GetSelection())); });
  });
  if (!owner.trainer().set()) {
    owner.trainer().choose(PuzzleSet::Lessons);
  }
}

void LearnPage::update() {
  PanePage::update();
  const Trainer& trainer = controller().trainer();
  if (listedSet_ != trainer.set() || listedSolved_ != trainer.solved()) {
    listedSet_ = trainer.set();
    listedSolved_ = trainer.solved();
    std::vector<wxString> rows;
    for (std::size_t index = 0; index < listedSolved_.size(); ++index) {
      const wxString title = listedSet_ == PuzzleSet::Lessons
                                 ? wxGetTranslation(course()[index].title)
                                 : puzzleGoalText(trainer.puzzles()[index]);
      rows.push_back(
          wxString::Format("%zu.  %s%s", index + 1, title, listedSolved_[index] ? L"  ✓" : L""));
    }
    showRows(*puzzles_, rows);
    set_->SetSelection(static_cast<int>(*listedSet_));
    const auto solved = static_cast<int>(std::ranges::count(listedSolved_, true));
    showText(*progress_, rows.empty() ? _("There are no puzzles here.")
                                      : wxString::Format(_("Solved: %d of %d"), solved,
                                                         static_cast<int>(rows.size())));
  }
  if (std::exchange(listedCurrent_, trainer.current()) != trainer.current() && listedCurrent_) {
    native::selectRow(*puzzles_, static_cast<int>(*listedCurrent_));
  }
}

}  // namespace gomoku
