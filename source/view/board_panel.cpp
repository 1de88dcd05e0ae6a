#include "gomoku/view/board_panel.hpp"

#include <wx/dcclient.h>
#include <wx/intl.h>

#include <utility>

#include "gomoku/view/commands.hpp"
#include "gomoku/view/native.hpp"

namespace gomoku {
namespace {

constexpr int kSmallestCell = 22;

}  // namespace

BoardPanel::BoardPanel(wxWindow& parent, Controller& controller)
    : wxPanel(&parent, wxID_ANY, wxDefaultPosition, wxDefaultSize,
              wxTAB_TRAVERSAL | wxFULL_REPAINT_ON_RESIZE),
      controller_(controller),
      painter_(woodTheme()),
      scene_(sceneOf(controller.game())),
      subscription_(controller.game().subscribe(*this)) {
  native::setAccessibleName(*this, _("Board"));
  // On the frame these would steal Space from the other buttons.
  SetAcceleratorTable(acceleratorsFor({CommandHome::Cursor, CommandHome::Board}));
  createCells();
  Bind(wxEVT_SIZE, [this](wxSizeEvent&) { layOutCells(); });
  Bind(wxEVT_PAINT, [this](wxPaintEvent&) { paint(); });
}

wxButton& BoardPanel::cellAt(Point point) const {
  return *cells_[controller_.game().board().indexOf(point)];
}

void BoardPanel::focusCursor() {
  wxButton* const cell = &cellAt(controller_.game().cursor());
  wxButton* const previous = std::exchange(tabStop_, cell);
  cell->SetCanFocus(true);
  if (!cell->HasFocus()) {
    cell->SetFocus();
  }
  if (previous != nullptr && previous != cell) {
    previous->SetCanFocus(false);
  }
}

void BoardPanel::onGameChanged(const Game& game, GameChange /*change*/) {
  showScene(sceneOf(game));
}

void BoardPanel::createCells() {
  const Board& board = controller_.game().board();
  for (const Point point : board.points()) {
    wxButton* const cell = native::createCell(
        *this, [this](wxDC& dc, const wxRect& area) { painter_.paint(dc, scene_, area); });
    cell->SetCanFocus(false);
    cell->Bind(wxEVT_BUTTON, [this, point](wxCommandEvent&) { controller_.select(point); });
    cells_.push_back(cell);
  }
  // A minimum derived from the buttons would stop the window from shrinking.
  const int side = BoardGeometry::sideFor(board.size(), FromDIP(kSmallestCell));
  SetMinSize({side, side});
  layOutCells();
}

void BoardPanel::layOutCells() {
  const Board& board = controller_.game().board();
  painter_.setGeometry({GetClientRect(), board.size(), FromDIP(1)}, GetContentScaleFactor());
  for (const Point point : board.points()) {
    cellAt(point).SetSize(geometry().cell(point));
  }
}

void BoardPanel::showScene(BoardScene scene) {
  const auto refreshWhatDiffers = [this](const BoardScene& one, const BoardScene& other) {
    for (const auto& [point, look] : one) {
      if (const auto twin = other.find(point); twin == other.end() || twin->second != look) {
        RefreshRect(geometry().cell(point), false);
      }
    }
  };
  refreshWhatDiffers(scene, scene_);
  refreshWhatDiffers(scene_, scene);
  scene_ = std::move(scene);
}

void BoardPanel::paint() {
  wxPaintDC dc(this);
  // Moving to a monitor of another scale need not change the size.
  painter_.setGeometry(geometry(), GetContentScaleFactor());
  painter_.paint(dc, scene_, GetUpdateClientRect());
}

}  // namespace gomoku
