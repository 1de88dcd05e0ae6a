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

/// The middle of the move's share of the width, at the height of Black's chances after it.
wxPoint ChanceGraph::pointOf(int index) const {
  const auto [width, height] = GetClientSize();
  const int margin = FromDIP(6);
  const double chance = moves()[index].blackChance.value_or(0.5);
  return {(2 * index + 1) * width / (2 * moveCount()),
          margin + wxRound((1 - chance) * (height - 2 * margin))};
}

/// Black's share fills the graph from below. The review works backwards, so the moves that it has
/// not reached yet are at the left, which stays grey.
void ChanceGraph::paintChances(wxDC& dc) const {
  const auto [width, height] = GetClientSize();
  fillRect(dc, GetClientRect(), {150, 150, 150});
  const auto first = static_cast<int>(
      std::ranges::count_if(moves(), [](const MoveReview& move) { return !move.blackChance; }));
  if (first == moveCount()) {
    return;
  }
  const int left = first * width / moveCount();
  std::vector<wxPoint> outline{{left, height}, {left, pointOf(first).y}};
  for (int index = first; index < moveCount(); ++index) {
    outline.push_back(pointOf(index));
  }
  outline.emplace_back(width, outline.back().y);
  outline.emplace_back(width, height);
  fillRect(dc, {left, 0, width - left, height}, {240, 238, 230});
  dc.SetBrush(wxColour(44, 46, 52));
  dc.DrawPolygon(static_cast<int>(outline.size()), outline.data());
  fillRect(dc, {0, height / 2, width, FromDIP(1)}, {150, 150, 150});
}

void ChanceGraph::paint() {
  wxAutoBufferedPaintDC dc(this);
  paintChances(dc);
  if (const auto shown = shownMove()) {
    const int middle = pointOf(static_cast<int>(*shown)).x;
    fillRect(dc, {middle - FromDIP(1), 0, FromDIP(2), GetClientSize().y}, {40, 120, 240});
  }
  dc.SetPen(*wxWHITE_PEN);
  const auto* const review = display_.activityAs<Review>();
  for (const std::size_t index :
       review != nullptr ? review->markedMoves() : std::vector<std::size_t>()) {
    const bool isTurningPoint = moves()[index].verdict == Verdict::Losing;
    dc.SetBrush(isTurningPoint ? wxColour(224, 48, 36) : wxColour(240, 150, 20));
    dc.DrawCircle(pointOf(static_cast<int>(index)), FromDIP(isTurningPoint ? 6 : 4));
  }
  dc.SetBrush(*wxTRANSPARENT_BRUSH);
  dc.SetPen(HasFocus() ? wxPen(wxColour(40, 120, 240), FromDIP(3))
                       : wxPen(wxColour(120, 120, 120)));
  dc.DrawRectangle(GetClientRect());
}

}  // namespace gomoku
