#include "gomoku/view/panels/review_panel.hpp"

#include <wx/intl.h>
#include <wx/sizer.h>

#include <algorithm>
#include <utility>

#include "gomoku/text/history_text.hpp"
#include "gomoku/view/native/native.hpp"
#include "view/commands.hpp"
#include "view/controls.hpp"

namespace gomoku {
namespace {

/// More than any game has moves or replies. A record with more is listed round the current step.
constexpr int kMostRows = 1000;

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
  for (unsigned row = 0; row < rows.size(); ++row) {
    if (row == control.GetCount()) {
      control.Append(rows[row]);
    } else if (control.GetString(row) != rows[row]) {
      control.SetString(row, rows[row]);
    }
  }
}

}  // namespace

ReviewPanel::ReviewPanel(wxWindow& parent, Controller& controller,
                         const std::function<void()>& leave)
    : wxPanel(&parent),
      controller_(controller),
      gameSubscription_(controller.game().subscribe(*this)),
      noticeSubscription_(controller.notices().subscribe(*this)) {
  layOut();
  update();
  moves_->Bind(wxEVT_LISTBOX, [this](wxCommandEvent& event) {
    if (event.GetSelection() >= 0) {
      controller_.goTo(firstListed_ + event.GetSelection());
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
    controller_.chooseVariation(event.GetSelection());
  });
  comment_->Bind(wxEVT_TEXT, [this](wxCommandEvent&) {
    typing_ = true;
    controller_.setComment(comment_->GetValue().utf8_string());
    typing_ = false;
  });
  Bind(wxEVT_CHAR_HOOK, [this, leave](wxKeyEvent& event) {
    const int key = event.GetKeyCode();
    const bool enter = key == WXK_RETURN || key == WXK_NUMPAD_ENTER;
    if (key == WXK_ESCAPE || (enter && moves_->HasFocus())) {
      leave();
    } else if (key == WXK_TAB && comment_->HasFocus()) {
      comment_->Navigate(event.ShiftDown() ? wxNavigationKeyEvent::IsBackward
                                           : wxNavigationKeyEvent::IsForward);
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
    button->SetAcceleratorTable(acceleratorsFor({CommandHome::Cursor}));
    buttons->Add(button, wxSizerFlags().Expand());
  }
  column->Add(buttons, wxSizerFlags().Expand().Border(wxTOP, gap));
  addCaption(_("Comment"));
  comment_ = new wxTextCtrl(this, wxID_ANY, wxString(), wxDefaultPosition, {width, FromDIP(48)},
                            wxTE_MULTILINE);
  add(comment_, _("Comment"), 1);
  SetSizer(column);
}

bool ReviewPanel::hasKeyboard() const {
  return moves_->HasFocus() || variations_->HasFocus() || comment_->HasFocus();
}

void ReviewPanel::focusComment() {
  comment_->SetFocus();
  comment_->SetInsertionPointEnd();
}

void ReviewPanel::onGameChanged(const Game& /*game*/, GameChange change) {
  stale_ = stale_ || change != GameChange::CursorMoved;
}

void ReviewPanel::onCommandDone(bool /*fresh*/) {
  if (std::exchange(stale_, false)) {
    update();
  }
}

void ReviewPanel::update() {
  listMoves();
  listVariations();
  const wxString comment = wxString::FromUTF8(controller_.game().timeline().notes().comment);
  if (!typing_ && comment != comment_->GetValue()) {
    comment_->ChangeValue(comment);
  }
}

void ReviewPanel::listMoves() {
  const Timeline& timeline = controller_.game().timeline();
  firstListed_ = std::max(timeline.depth() - kMostRows / 2, 0);
  const int last = std::min(timeline.length(), firstListed_ + kMostRows);
  std::vector<wxString> rows;
  int number = firstListed_ == 0 ? 0 : timeline.positionAt(firstListed_ - 1).moveCount();
  for (int depth = firstListed_; depth <= last; ++depth) {
    const NodeId node = timeline.nodeAt(depth);
    wxString row = stepText(timeline.tree(), node);
    if (timeline.tree().move(node)) {
      row.Prepend(wxString::Format("%d.  ", ++number));
    }
    if (timeline.branchesAt(depth)) {
      row += "  " + _("(variations)");
    }
    if (const std::string& comment = timeline.tree().notes(node).comment; !comment.empty()) {
      row += L"  “" + excerptText(comment, 6) + L"”";
    }
    rows.push_back(row);
  }
  showRows(*moves_, rows);
  native::selectRow(*moves_, timeline.depth() - firstListed_);
}

void ReviewPanel::listVariations() {
  const Timeline& timeline = controller_.game().timeline();
  const auto branch = timeline.lastBranch();
  std::vector<wxString> rows;
  int chosen = branch ? wxNOT_FOUND : 0;
  if (branch) {
    const int number = timeline.positionAt(*branch).moveCount();
    for (const NodeId node : timeline.alternativesAt(*branch)) {
      if (std::cmp_less(rows.size(), kMostRows)) {
        chosen = node == timeline.nodeAt(*branch) ? static_cast<int>(rows.size()) : chosen;
        rows.push_back(wxString::Format("%d.  %s", number, stepText(timeline.tree(), node)));
      }
    }
  } else {
    rows.push_back(_("None"));
  }
  showRows(*variations_, rows);
  variations_->SetSelection(chosen);
  // Disabling the focused control would leave the keyboard nowhere.
  if (!branch && (variations_->HasFocus() || promote_->HasFocus() || delete_->HasFocus())) {
    moves_->SetFocus();
  }
  for (wxWindow* const control : std::initializer_list<wxWindow*>{variations_, promote_, delete_}) {
    control->Enable(branch.has_value());
  }
}

}  // namespace gomoku
