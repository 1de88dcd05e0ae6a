#include "view/pane/pages/moves_page.hpp"

#include <wx/intl.h>
#include <wx/sizer.h>

#include <algorithm>
#include <utility>

#include "gomoku/text/history_text.hpp"
#include "gomoku/text/study_text.hpp"
#include "gomoku/view/native/native.hpp"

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
  if (const auto action = tree.action(node)) {
    return actionText(*action);
  }
  return node == GameTree::kRoot ? _("Start of the game") : _("No move");
}

}  // namespace

MovesPage::MovesPage(wxWindow& parent, const ViewContext& context, MovesInput& input)
    : PanePage(parent, context),
      input_(input),
      players_(new PlayersPanel(*this)),
      subscription_(display().subscribe(*this)) {
  players_->SetMinSize({1, players_->stripHeight()});
  GetSizer()->Add(players_, wxSizerFlags().Expand().Border(wxBOTTOM, FromDIP(6)));
  addCard();
  moves_ = addList(_("Move list"), 3, {});
  variationsCaption_ = addCaption(_("Variation"));
  variations_ = new wxChoice(this, wxID_ANY, wxDefaultPosition, {FromDIP(100), wxDefaultCoord});
  add(variations_, _("Variation"));
  addButtons({{Command::PromoteVariation, _("Make it the main line")},
              {Command::DeleteVariation, _("Delete the variation")}});
  addCaption(_("Comment"));
  comment_ = new CommentBox(*this, display(), input, FromDIP(wxSize(100, 48)));
  GetSizer()->Add(comment_, wxSizerFlags(1).Expand().Border(wxTOP, FromDIP(4)));
  listMoves();
  listVariations();
  moves_->Bind(wxEVT_LISTBOX, [this](wxCommandEvent& event) {
    if (event.GetSelection() >= 0) {
      input_.goTo(firstListed_ + event.GetSelection());
    }
  });
  variations_->Bind(wxEVT_CHOICE, [this](wxCommandEvent& event) {
    input_.chooseVariation(firstVariation_ + event.GetSelection());
  });
}

void MovesPage::focusComment() {
  comment_->focusEnd();
}

void MovesPage::showContent() {
  const Play* const game = display().activityAs<Play>();
  const bool showsPlayers = game != nullptr && hasPlayers(*game);
  showIf(*players_, showsPlayers);
  if (showsPlayers) {
    players_->update(*game);
  }
}

void MovesPage::onGameChanged(const Game& game, GameChange change) {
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

wxString MovesPage::rowText(int depth, int number) const {
  const Timeline& timeline = display().game().timeline();
  const NodeId node = timeline.nodeAt(depth);
  wxString row = stepText(timeline.tree(), node);
  if (isStone(timeline.tree(), node)) {
    row.Prepend(wxString::Format("%d.  ", number));
  }
  row += moveMarkSign(moveMarkIn(timeline.tree().notes(node)));
  if (timeline.branchesAt(depth)) {
    row += "  " + _("(variations)");
  }
  if (const std::string& comment = timeline.tree().notes(node).comment; !comment.empty()) {
    row += L"  “" + excerptText(comment, 6) + L"”";
  }
  return row;
}

void MovesPage::listMoves() {
  const Timeline& timeline = display().game().timeline();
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

void MovesPage::listVariations() {
  const Timeline& timeline = display().game().timeline();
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
  }
  showRows(*variations_, rows);
  variations_->SetSelection(chosen < std::ssize(rows) ? chosen : wxNOT_FOUND);
  showIf(*variationsCaption_, branch.has_value());
  showIf(*variations_, branch.has_value());
}

}  // namespace gomoku
