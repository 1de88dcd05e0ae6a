#include "gomoku/view/panels/game_view.hpp"

#include <wx/sizer.h>

#include <utility>

#include "view/controls.hpp"
#include "view/pane/side_pane.hpp"
#include "view/panels/action_bar.hpp"
#include "view/panels/pane_splitter.hpp"
#include "view/panels/status_panel.hpp"
#include "view/panels/table_panel.hpp"

namespace gomoku {
namespace {

constexpr int kGapAboveBoard = 4;

}  // namespace

GameView::GameView(wxWindow& parent, const ViewLinks& links, std::function<void()> needsOtherRoom)
    : wxPanel(&parent),
      links_(links),
      status_(new StatusPanel(*this, links.display)),
      splitter_(new PaneSplitter(*this, links.display, links.preferences)),
      table_(new TablePanel(*splitter_, context(), [this] { alignBars(); })),
      actions_(new ActionBar(*this, context())),
      announcer_(table_->board(), links.display, [this] { return paneHasKeyboard(); }),
      subscription_(links.display.commandDone().subscribe([this] { update(); })) {
  auto* column = new wxBoxSizer(wxVERTICAL);
  column->Add(status_, wxSizerFlags().Expand());
  column->AddSpacer(FromDIP(kGapAboveBoard));
  column->Add(splitter_, wxSizerFlags(1).Expand().Border(wxLEFT | wxRIGHT, FromDIP(kGutter)));
  column->Add(actions_, wxSizerFlags().Expand());
  SetSizer(column);
  splitter_->show(*table_, nullptr);
  update();
  // Set last, so that the first update does not call a frame that does not know this view yet.
  needsOtherRoom_ = std::move(needsOtherRoom);
}

ViewContext GameView::context() {
  return {.display = links_.display,
          .commands = links_.commands,
          .board = links_.board,
          .leave = [this] { board().focusCursor(); }};
}

BoardPanel& GameView::board() const {
  return table_->board();
}

bool GameView::paneHasKeyboard() const {
  return pane_ != nullptr && pane_->hasKeyboard();
}

void GameView::widenPane(int pixels) {
  splitter_->widenPane(pixels);
}

int GameView::sideWidth() const {
  return table_->columnWidth() +
         (pane_ != nullptr ? table_->rightMargin() + splitter_->GetSashSize() + pane_->usualWidth()
                           : 0);
}

int GameView::barsHeight() const {
  return status_->GetEffectiveMinSize().y + FromDIP(kGapAboveBoard) + actions_->GetMinHeight();
}

void GameView::applyPreferences() {
  board().applyPreferences();
  splitter_->placeSash();
}

void GameView::update() {
  const bool tableChanges = table_->update();
  const bool paneChanges = replacePaneIfOutdated();
  const bool barChanges = actions_->update();
  if (tableChanges || paneChanges) {
    const int paneWidth = pane_ != nullptr ? pane_->GetMinWidth() + splitter_->GetSashSize() : 0;
    splitter_->SetMinSize(table_->GetMinSize() + wxSize(paneWidth, 0));
  }
  if (needsOtherRoom_ && (tableChanges || paneChanges || barChanges)) {
    needsOtherRoom_();
    Layout();
    splitter_->placeSash();
  }
  if (pane_ != nullptr) {
    pane_->update();
  }
}

bool GameView::replacePaneIfOutdated() {
  const std::vector<Page> wanted = SidePane::pagesFor(links_.display);
  if (wanted == (pane_ != nullptr ? pane_->pages() : std::vector<Page>())) {
    return false;
  }
  if (pane_ != nullptr && pane_->pages().front() == Page::Position &&
      links_.display.isStudyWaiting()) {
    studyPage_ = pane_->pageOnShow();
  }
  SidePane* const old = std::exchange(pane_, nullptr);
  discard(old, context().leave);
  if (!wanted.empty()) {
    pane_ = new SidePane(*splitter_, links_, context(), wanted);
  }
  splitter_->show(*table_, pane_);
  // Study comes back from a review or a puzzle on the tab that it was left on.
  const bool isStudyOnShow = links_.display.activity().kind() == ActivityKind::Study;
  if (isStudyOnShow && studyPage_ && std::ranges::count(wanted, *studyPage_) > 0) {
    pane_->show(*studyPage_);
  }
  if (!links_.display.isStudyWaiting()) {
    studyPage_.reset();
  }
  return true;
}

void GameView::alignBars() {
  const int offset = splitter_->GetPosition().x;
  Span board = table_->boardSpan();
  Span content = table_->contentSpan();
  if (pane_ != nullptr) {
    content.width = splitter_->GetSize().x - content.left;
  }
  board.left += offset;
  content.left += offset;
  status_->alignWith(content);
  actions_->alignWith(board, content);
}

bool GameView::Layout() {
  wxPanel::Layout();
  if (actions_->fitMinimumSize()) {
    wxPanel::Layout();
  }
  alignBars();
  return true;
}

}  // namespace gomoku
