#include "gomoku/controller/coach/demonstration.hpp"

#include <algorithm>

namespace gomoku {
namespace {

using Drawing = Demonstration::Drawing;

std::vector<Point> startingWith(Point first, std::vector<Point> rest) {
  rest.insert(rest.begin(), first);
  return rest;
}

Drawing drawingOf(const notice::Hinted& hinted) {
  const Hint& hint = hinted.hint;
  Drawing drawing{.threats = hint.threats};
  if (hinted.stage == HintStage::Kind) {
    // An outline that reached the point would give it away.
    for (LineThreat& threat : drawing.threats) {
      std::erase(threat.stones, hint.point);
    }
    return drawing;
  }
  drawing.trap = hint.win ? hint.win->trap : std::nullopt;
  drawing.line = hinted.stage == HintStage::Line ? hint.line : std::vector<Point>();
  return drawing;
}

Drawing drawingOf(const MoveReview& move) {
  Drawing drawing{.line = startingWith(move.point, move.expected)};
  if (move.punishment) {
    drawing.trap = move.punishment->trap;
  } else if (move.missed) {
    drawing = {
        .line = move.missed->points, .threats = move.missed->threats, .trap = move.missed->trap};
  }
  drawing.better = move.better.empty() ? std::nullopt : std::optional(move.better[0]);
  return drawing;
}

}  // namespace

Demonstration::Demonstration(const Game& game, NoticeBoard& notices)
    : game_(game),
      notices_(notices),
      subscription_(notices.changed().subscribe([this] { follow(); })) {}

void Demonstration::follow() {
  if (notices_.currentAs<notice::LineStep>() != nullptr) {
    return;
  }
  drawing_ = {};
  if (const auto* const hinted = notices_.currentAs<notice::Hinted>()) {
    drawing_ = drawingOf(*hinted);
  } else if (const auto* const coached = notices_.currentAs<notice::Coached>();
             coached != nullptr && coached->move.verdict != Verdict::Ok) {
    drawing_ = drawingOf(coached->move);
  } else if (const auto* const tried = notices_.currentAs<notice::Tried>();
             tried != nullptr && tried->attempt.result == Attempt::Result::Wrong) {
    drawing_.line = startingWith(tried->point, tried->attempt.line);
  }
  // A long win would cover the board, so the rest is left for stepping.
  constexpr int kMostAtFirst = 11;
  shown_ = std::min(static_cast<int>(drawing_.line.size()), kMostAtFirst);
}

void Demonstration::step(int offset) {
  const auto count = static_cast<int>(drawing_.line.size());
  if (count == 0) {
    return notices_.post(notice::Plain::NoLineShown);
  }
  // Going on from the whole line begins it anew.
  shown_ = shown_ + offset > count ? 1 : std::max(shown_ + offset, 1);
  const Stone first = game_.position().toMove();
  notices_.post(notice::LineStep{
      shown_,
      count,
      {ActionKind::Place, shown_ % 2 == 1 ? first : opponentOf(first), drawing_.line[shown_ - 1]}});
}

}  // namespace gomoku
