#include "gomoku/view/panels/review_panel.hpp"

#include <wx/intl.h>
#include <wx/sizer.h>

#include <algorithm>
#include <utility>

#include "gomoku/text/history_text.hpp"
#include "gomoku/view/native/native.hpp"
#include "view/accelerators.hpp"
#include "view/controls.hpp"

namespace gomoku {
namespace {

/// Filling a native list is slow, so one with more rows than these holds a stretch round the
/// current one. The first is more than any game has moves.
constexpr int kMostMoveRows = 500;
constexpr int kMostVariationRows = 40;

/// The first row of a stretch that holds `current` and its neighbours, `first` if that still does.
int stretchStart(int first, int current, int count, int most) {
  const bool fits = (current > first || first == 0) && current + 1 < first + most;
  return std::max(std::min(fits ? first : current - most / 2, count - most), 0);
}

bool isStone(const GameTree& tree, NodeId node) {
  return tree.move(node) && tree.move(node)->point;
}

wxString stepText(const GameTree& tree, NodeId node) {
  if (const auto move = tree.move(node)) {
    return moveText(*move);
  }
  return node == GameTree::kRoot ? _("Start of the game") : _("No move");
}

/// Touches only the rows that differ, which keeps the scroll position and a screen reader's place.
void showRows(wxItemContainer& control, const std::vector<wxString>& rows) {
  while (control.GetCount() > rows.size()) {
    control.Delete(control.GetCount() - 1);
  }
  const unsigned kept = control.GetCount();
  for (unsigned row = 0; row < kept; ++row) {
    if (control.GetString(row) != rows[row]) {
      control.SetString(row, rows[row]);
    }
  }
  if (kept < rows.size()) {
    control.Append(std::vector(rows.begin() + kept, rows.end()));
  }
}

}  // namespace

ReviewPanel::ReviewPanel(wxWindow& parent, Controller& controller,
                         const std::function<void()>& leave)
    : wxScrolledWindow(&parent),
      controller_(controller),
      subscription_(controller.game().subscribe(*this)) {
  layOut();
  listMoves();
  listVariations();
  moves_->Bind(wxEVT_LISTBOX, [this](wxCommandEvent& event) {
    if (event.GetSelection() >= 0) {
      controller_.perform([&] { controller_.review().goTo(firstListed_ + event.GetSelection()); });
    }
  });
  // A list that has no size yet cannot scroll to its selection.
  moves_->Bind(wxEVT_SIZE, [this](wxSizeEvent& event) {
    event.Skip();
    CallAfter([this] { moves_->EnsureVisible(moves_->GetSelection()); });
  });
  // On GTK, Enter arrives as this.
  moves_->Bind(wxEVT_LISTBOX_DCLICK, [leave](wxCommandEvent&) { leave(); });
  variations_->Bind(wxEVT_CHOICE, [this](wxCommandEvent& event) {
    controller_.perform(
        [&] { controller_.review().chooseVariation(firstVariation_ + event.GetSelection()); });
  });
  Bind(wxEVT_CHAR_HOOK, [this, leave](wxKeyEvent& event) {
    const int key = event.GetKeyCode();
    const bool enter = key == WXK_RETURN || key == WXK_NUMPAD_ENTER;
    if (key == WXK_ESCAPE || (enter && moves_->HasFocus())) {
      leave();
    } else {
      event.Skip();
    }
  });
}

void ReviewPanel::layOut() {
  auto* column = new wxBoxSizer(wxVERTICAL);
  const int gap = FromDIP(6);
  const auto addCaption = [&](const wxString& caption) {
    column->Add(new wxStaticText(this, wxID_ANY, caption),
                wxSizerFlags().Border(wxTOP, column->IsEmpty() ? 0 : gap));
  };
  const auto add = [&](wxWindow* control, const wxString& name, int proportion) {
    native::setAccessibleName(*control, name);
    column->Add(control, wxSizerFlags(proportion).Expand().Border(wxTOP, gap / 2));
  };
  const int width = FromDIP(210);
  addCaption(_("Move list"));
  moves_ = new wxListBox(this, wxID_ANY, wxDefaultPosition, {width, FromDIP(96)});
  add(moves_, _("Move list"), 3);
  addCaption(_("Variation"));
  variations_ = new wxChoice(this, wxID_ANY, wxDefaultPosition, {width, wxDefaultCoord});
  add(variations_, _("Variation"), 0);
  promote_ = new wxButton(this, idOf(Command::PromoteVariation), _("Promote"));
  delete_ = new wxButton(this, idOf(Command::DeleteVariation), _("Delete"));
  auto* buttons = new wxGridSizer(2, wxSize(gap, 0));
  for (wxButton* const button : {promote_, delete_}) {
    button->SetAcceleratorTable(acceleratorsFor(KeyScope::Buttons));
    buttons->Add(button, wxSizerFlags().Expand());
  }
  column->Add(buttons, wxSizerFlags().Expand().Border(wxTOP, gap));
  addCaption(_("Comment"));
  comment_ = new CommentBox(*this, controller_, {width, FromDIP(48)});
  column->Add(comment_, wxSizerFlags(1).Expand().Border(wxTOP, gap / 2));
  SetSizer(column);
  scrollIfTooTall(*this);
}

bool ReviewPanel::hasKeyboard() const {
  return moves_->HasFocus() || variations_->HasFocus() || comment_->hasKeyboard();
}

void ReviewPanel::focusComment() {
  comment_->focusEnd();
}

void ReviewPanel::onGameChanged(const Game& game, GameChange change) {
  if (change == GameChange::Commented) {
    const int depth = game.timeline().depth();
    if (const wxString row = rowText(depth, game.position().moveCount());
        row != moves_->GetString(depth - firstListed_)) {
      moves_->SetString(depth - firstListed_, row);
    }
  } else if (change != GameChange::CursorMoved) {
    listMoves();
    listVariations();
  }
}

wxString ReviewPanel::rowText(int depth, int number) const {
  const Timeline& timeline = controller_.game().timeline();
  const NodeId node = timeline.nodeAt(depth);
  wxString row = stepText(timeline.tree(), node);
  if (isStone(timeline.tree(), node)) {
    row.Prepend(wxString::Format("%d.  ", number));
  }
  if (timeline.branchesAt(depth)) {
    row += "  " + _("(variations)");
  }
  if (const std::string& comment = timeline.tree().notes(node).comment; !comment.empty()) {
    row += L"  “" + excerptText(comment, 6) + L"”";
  }
  return row;
}

void ReviewPanel::listMoves() {
  const Timeline& timeline = controller_.game().timeline();
  firstListed_ = stretchStart(firstListed_, timeline.depth(), timeline.length() + 1, kMostMoveRows);
  std::vector<wxString> rows;
  int number = firstListed_ == 0 ? 0 : timeline.positionAt(firstListed_ - 1).moveCount();
  for (int depth = firstListed_; depth <= timeline.length() && rows.size() < kMostMoveRows;
       ++depth) {
    number += isStone(timeline.tree(), timeline.nodeAt(depth)) ? 1 : 0;
    rows.push_back(rowText(depth, number));
  }
  showRows(*moves_, rows);
  native::selectRow(*moves_, timeline.depth() - firstListed_);
}

void ReviewPanel::listVariations() {
  const Timeline& timeline = controller_.game().timeline();
  const auto branch = timeline.lastBranch();
  std::vector<wxString> rows;
  int chosen = 0;
  if (branch) {
    const int number = timeline.positionAt(*branch).moveCount();
    const std::vector<NodeId> all = timeline.alternativesAt(*branch);
    const int count = static_cast<int>(all.size());
    chosen = static_cast<int>(std::ranges::find(all, timeline.nodeAt(*branch)) - all.begin());
    firstVariation_ = stretchStart(firstVariation_, chosen, count, kMostVariationRows);
    chosen -= firstVariation_;
    for (int index = firstVariation_; index < count && rows.size() < kMostVariationRows; ++index) {
      rows.push_back(wxString::Format("%d.  %s", number, stepText(timeline.tree(), all[index])));
    }
  } else {
    rows.push_back(_("None"));
  }
  showRows(*variations_, rows);
  variations_->SetSelection(chosen < std::ssize(rows) ? chosen : wxNOT_FOUND);
  // Disabling the focused control would leave the keyboard nowhere.
  if (!branch && (variations_->HasFocus() || promote_->HasFocus() || delete_->HasFocus())) {
    moves_->SetFocus();
  }
  for (wxWindow* const control : std::initializer_list<wxWindow*>{variations_, promote_, delete_}) {
    control->Enable(branch.has_value());
  }
}

}  // namespace gomoku
