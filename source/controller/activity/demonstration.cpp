#include "gomoku/controller/activity/demonstration.hpp"

#include <algorithm>
#include <utility>

namespace gomoku {

void Demonstration::show(Drawing drawing, int shownAtFirst) {
  drawing_ = std::move(drawing);
  shown_ = std::min(static_cast<int>(drawing_.line.size()), shownAtFirst);
}

Notice Demonstration::step(int offset, Stone first) {
  const auto count = static_cast<int>(drawing_.line.size());
  if (count == 0) {
    return notice::Plain::NoLineShown;
  }
  shown_ += offset;
  // Going on from the whole line begins it anew.
  if (shown_ > count || shown_ < 1) {
    shown_ = 1;
  }
  const Stone colour = shown_ % 2 == 1 ? first : opponentOf(first);
  return notice::LineStep{.number = shown_,
                          .count = count,
                          .move = {ActionKind::Place, colour, drawing_.line[shown_ - 1]}};
}

Demonstration::Drawing JudgedTry::refutation() const {
  Demonstration::Drawing drawing{.line = lineFrom(point, attempt.line)};
  if (attempt.punishment) {
    drawing.outlines = outlinesOf(attempt.punishment->threats);
    drawing.trap = attempt.punishment->isBrief() ? attempt.punishment->trap : std::nullopt;
  }
  return drawing;
}

std::vector<Point> lineFrom(Point first, std::vector<Point> rest) {
  rest.insert(rest.begin(), first);
  return rest;
}

}  // namespace gomoku
