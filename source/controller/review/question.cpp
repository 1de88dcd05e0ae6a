#include "gomoku/controller/review/question.hpp"

namespace gomoku {

Question::Question(std::size_t indexOfMove, const MoveReview& move)
    : index(indexOfMove), puzzle(puzzleFrom(move)), topic(puzzle ? Topic::Task : Topic::Reason) {}

Demonstration::Drawing Question::drawing(const MoveReview& move) const {
  const Finding& finding = move.finding.value();
  Demonstration::Drawing drawing;
  switch (topic) {
    case Topic::Task:
      break;
    case Topic::Try:
      if (lastTry->attempt.isRight()) {
        drawing = {.better = lastTry->point, .outlines = finding.outlines};
      } else {
        drawing = lastTry->refutation();
      }
      break;
    case Topic::Reason:
      drawing = {.line = lineFrom(move.point, finding.expected),
                 .outlines = finding.outlines,
                 .trap = finding.punishment ? finding.punishment->trap : std::nullopt};
      break;
    case Topic::Answer:
      drawing = {.line = finding.answer(),
                 .better = finding.answer().at(0),
                 .outlines = finding.outlines,
                 .trap = finding.missed ? finding.missed->trap : std::nullopt};
      break;
  }
  drawing.played = move.point;
  return drawing;
}

}  // namespace gomoku
