#include "gomoku/view/board/board_panel.hpp"

#include <wx/app.h>
#include <wx/dcclient.h>
#include <wx/intl.h>
#include <wx/toplevel.h>

#include <algorithm>
#include <utility>

#include "gomoku/view/native/native.hpp"
#include "view/accelerators.hpp"
#include "view/controls.hpp"

namespace gomoku {
namespace {

constexpr int kSmallestCell = 20;

bool anotherWindowIsActive(wxWindow& self) {
  wxWindow* const focus = wxWindow::FindFocus();
  auto* const top = dynamic_cast<wxTopLevelWindow*>(wxGetTopLevelParent(focus));
  return top != nullptr && top != wxGetTopLevelParent(&self) && top->IsShown();
}

}  // namespace

BoardPanel::BoardPanel(wxWindow& parent, const Display& display, BoardInput& input)
    : wxPanel(&parent, wxID_ANY, wxDefaultPosition, wxDefaultSize,
              wxTAB_TRAVERSAL | wxFULL_REPAINT_ON_RESIZE),
      display_(display),
      input_(input),
      painter_(display.preferences().boardStyle, display.preferences().coordinates),
      subscriptions_{display.subscribe(*this),
                     display.commandDone().subscribe([this] { onCommandDone(); })} {
  native::setAccessibleName(*this, _("Board"));
  // On the frame these would steal Space from the other buttons.
  SetAcceleratorTable(acceleratorsFor(KeyScope::Board));
  createCells();
  updateScene();
  Bind(wxEVT_SIZE, [this](wxSizeEvent&) { layOutCells(); });
  Bind(wxEVT_MOUSEWHEEL, &BoardPanel::onWheel, this);
  Bind(wxEVT_PAINT, [this](wxPaintEvent&) { paint(); });
}

wxButton& BoardPanel::cellAt(Point point) const {
  return *cells_[display_.game().board().indexOf(point)];
}

void BoardPanel::moveTabStop() {
  wxButton* const cell = &cellAt(display_.game().cursor());
  wxButton* const previous = std::exchange(tabStop_, cell);
  cell->SetCanFocus(true);
  if (previous != nullptr && previous != cell) {
    previous->SetCanFocus(false);
  }
}

void BoardPanel::focusCursor() {
  wxButton& cell = cellAt(display_.game().cursor());
  cell.SetCanFocus(true);
  // Taking the focus would also take the keyboard from a preferences window.
  if (!cell.HasFocus() && !anotherWindowIsActive(*this)) {
    cell.SetFocus();
  }
  moveTabStop();
}

void BoardPanel::applyPreferences() {
  painter_ = {display_.preferences().boardStyle, display_.preferences().coordinates};
  layOutCells();
  updateScene();
  Refresh();
}

void BoardPanel::onGameChanged(const Game& game, GameChange change) {
  if (change == GameChange::Commented) {
    return;
  }
  const Timeline& timeline = game.timeline();
  const auto move = timeline.tree().move(timeline.node());
  if (change == GameChange::Played && move && move->point) {
    motion_.start(*move->point, !game.position().winningStones().empty());
  } else if (change != GameChange::CursorMoved) {
    motion_.stop();
  }
  // A resting pointer's preview would distract from play by keyboard.
  hover_.reset();
  if (game.board().size() != geometry().lines()) {
    replaceCells();
    // The old scene's points may lie off the new board.
    scene_ = sceneOf(display_, hover_);
  }
}

void BoardPanel::onCommandDone() {
  if (view_ != display_.view()) {
    layOutCells();
    Refresh();
  }
  updateScene();
}

void BoardPanel::replaceCells() {
  const std::vector<wxButton*> previous = std::exchange(cells_, {});
  createCells();
  // The focus goes first, and the old buttons later: one of them may be handling this very key.
  focusCursor();
  for (wxButton* const cell : previous) {
    cell->Hide();
    wxTheApp->ScheduleForDestruction(cell);
  }
  Refresh();
}

void BoardPanel::createCells() {
  const Board& board = display_.game().board();
  for (const Point point : board.points()) {
    wxButton* const cell = native::createCell(*this, [this](wxDC& dc, const wxRect& area) {
      painter_.paint(dc, scene_, area, motion());
    });
    cell->SetCanFocus(false);
    listenToPointer(*cell, point);
    cells_.push_back(cell);
  }
  // A minimum derived from the buttons would stop the window from shrinking.
  const int side = BoardGeometry::sideFor(board.size(), FromDIP(kSmallestCell));
  // The bars round the board are two lines of text higher than those of a dialog.
  const wxSize bars(0, 2 * GetCharHeight());
  const wxSize room = withinScreen(*this, wxSize(side, side) + bars) - bars;
  SetMinSize({std::min(room.x, room.y), std::min(room.x, room.y)});
  layOutCells();
}

void BoardPanel::layOutCells() {
  const Board& board = display_.game().board();
  view_ = display_.view();
  painter_.setGeometry({GetClientRect(), board.size(), FromDIP(1), view_}, GetContentScaleFactor());
  for (const Point point : board.points()) {
    cellAt(point).SetSize(geometry().cell(point));
  }
}

void BoardPanel::listenToPointer(wxButton& cell, Point point) {
  cell.Bind(wxEVT_BUTTON, [this, point](wxCommandEvent&) {
    if (std::exchange(inDoubleClick_, false)) {
      return;
    }
    input_.click(point);
    focusCursor();
  });
  cell.Bind(wxEVT_LEFT_DCLICK, [this, point](wxMouseEvent&) {
    inDoubleClick_ = true;
    if (!display_.preferences().oneClickPlaces && display_.activity().placesStones() &&
        display_.game().position().lastMove() != point) {
      input_.click(point);
    }
  });
  const auto onPointer = [this, point](wxMouseEvent& event) {
    inDoubleClick_ = false;
    hoverOver(event.Leaving() ? std::nullopt : std::optional(point));
    event.Skip();
  };
  cell.Bind(wxEVT_MOUSEWHEEL, &BoardPanel::onWheel, this);
  cell.Bind(wxEVT_LEFT_DOWN, onPointer);
  cell.Bind(wxEVT_ENTER_WINDOW, onPointer);
  cell.Bind(wxEVT_LEAVE_WINDOW, onPointer);
}

void BoardPanel::onWheel(wxMouseEvent& event) {
  const Activity& activity = display_.activity();
  const bool steps = activity.showsNextMoves() || activity.kind() == ActivityKind::Review;
  if (!steps || event.GetWheelAxis() != wxMOUSE_WHEEL_VERTICAL) {
    return event.Skip();
  }
  // A touchpad sends parts of a notch.
  wheelTurn_ += event.GetWheelRotation();
  if (std::abs(wheelTurn_) >= event.GetWheelDelta()) {
    const int offset = std::exchange(wheelTurn_, 0) < 0 ? 1 : -1;
    input_.turnWheel(offset);
  }
}

void BoardPanel::hoverOver(std::optional<Point> point) {
  hover_ = point;
  updateScene();
}

void BoardPanel::updateScene() {
  BoardScene scene = sceneOf(display_, hover_);
  if (!scene.hasSameLines(scene_)) {
    Refresh(false);
  }
  if (const auto before = scene_.cursor; before && display_.preferences().coordinates) {
    for (const Point point : {*before, *scene.cursor}) {
      if (before->column != scene.cursor->column) {
        RefreshRect(geometry().columnLabel(point), false);
      }
      if (before->row != scene.cursor->row) {
        RefreshRect(geometry().rowLabel(point), false);
      }
    }
  }
  const auto refreshWhatDiffers = [this](const BoardScene& one, const BoardScene& other) {
    for (const auto& [point, look] : one.cells) {
      const auto twin = other.cells.find(point);
      if (twin == other.cells.end() || twin->second != look) {
        RefreshRect(geometry().cell(point), false);
      }
    }
  };
  refreshWhatDiffers(scene, scene_);
  refreshWhatDiffers(scene_, scene);
  scene_ = std::move(scene);
}

void BoardPanel::refreshMotion(const BoardMotion::Frame& before) {
  for (const auto& stone : {before.arriving, motion().arriving}) {
    if (stone) {
      RefreshRect(painter_.ringArea(*stone), false);
    }
  }
  if (before.shareOfLine != motion().shareOfLine) {
    for (const auto& [from, to] : scene_.winningLines) {
      RefreshRect(geometry().cell(from).Union(geometry().cell(to)), false);
    }
  }
}

void BoardPanel::paint() {
  wxPaintDC dc(this);
  // Moving to a monitor of another scale need not change the size.
  painter_.setGeometry(geometry(), GetContentScaleFactor());
  painter_.paint(dc, scene_, GetUpdateClientRect(), motion());
}

}  // namespace gomoku
