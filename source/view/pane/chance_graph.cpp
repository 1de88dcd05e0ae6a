#include "view/pane/chance_graph.hpp"

#include <wx/dcbuffer.h>

#include <algorithm>

#include "gomoku/controller/review/review.hpp"
#include "view/controls.hpp"
#include "view/drawing.hpp"

namespace gomoku {

ChanceGraph::ChanceGraph(wxWindow& parent, const Display& display, ReviewInput& input)
    : display_(display), input_(input) {
  SetBackgroundStyle(wxBG_STYLE_PAINT);
  Create(&parent, wxID_ANY, wxDefaultPosition, parent.FromDIP(wxSize(100, 76)),
         wxWANTS_CHARS | wxFULL_REPAINT_ON_RESIZE);
  Bind(wxEVT_PAINT, [this](wxPaintEvent&) { paint(); });
  Bind(wxEVT_LEFT_DOWN, [this](wxMouseEvent& event) {
    goTo(event.GetX() * moveCount() / std::max(GetClientSize().x, 1));
  });
  Bind(wxEVT_KEY_DOWN, [this](wxKeyEvent& event) {
    const int key = event.GetKeyCode();
    if ((key == WXK_LEFT || key == WXK_RIGHT) && !event.HasAnyModifiers()) {
      goTo(static_cast<int>(shownMove().value_or(0)) + (key == WXK_LEFT ? -1 : 1));
    } else if (!HandleAsNavigationKey(event)) {
      event.Skip();
    }
  });
  repaintOnFocus(*this);
}

std::span<const MoveReview> ChanceGraph::moves() const {
  const auto* const review = display_.activityAs<Review>();
  if (review == nullptr || !review->findings()) {
    return {};
  }
  return review->findings()->moves();
}

std::optional<std::size_t> ChanceGraph::shownMove() const {
  const auto* const review = display_.activityAs<Review>();
  return review != nullptr ? review->shownMove() : std::nullopt;
}

void ChanceGraph::goTo(int index) {
  if (moveCount() > 0) {
    input_.showMove(std::clamp(index, 0, moveCount() - 1));
  }
}

/// Each move is a column that Black's share fills from below; one still to be reviewed is grey.
void ChanceGraph::paint() {
  wxAutoBufferedPaintDC dc(this);
  const auto [width, height] = GetClientSize();
  fillRect(dc, GetClientRect(), {150, 150, 150});
  const auto shown = shownMove();
  for (int index = 0; index < moveCount(); ++index) {
    const MoveReview& move = moves()[index];
    const int left = index * width / moveCount();
    const int span = (index + 1) * width / moveCount() - left;
    if (move.blackChance) {
      const int white = wxRound((1 - *move.blackChance) * height);
      fillRect(dc, {left, 0, span, white}, {240, 238, 230});
      fillRect(dc, {left, white, span, height - white}, {44, 46, 52});
    }
    if (shown == index) {
      fillRect(dc, {left + span / 2 - FromDIP(1), 0, FromDIP(2), height}, {40, 120, 240});
    }
    if (move.verdict != Verdict::Ok) {
      dc.SetPen(*wxWHITE_PEN);
      dc.SetBrush(move.verdict == Verdict::Losing ? wxColour(224, 48, 36) : wxColour(240, 150, 20));
      dc.DrawCircle(left + span / 2, height / 2, FromDIP(move.verdict == Verdict::Losing ? 6 : 4));
    }
  }
  dc.SetBrush(*wxTRANSPARENT_BRUSH);
  dc.SetPen(HasFocus() ? wxPen(wxColour(40, 120, 240), FromDIP(3))
                       : wxPen(wxColour(120, 120, 120)));
  dc.DrawRectangle(GetClientRect());
}

}  // namespace gomoku
