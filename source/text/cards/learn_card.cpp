#include <wx/translation.h>

#include "gomoku/text/cards.hpp"
#include "gomoku/text/coach_text.hpp"
#include "gomoku/text/game_text.hpp"
#include "gomoku/text/history_text.hpp"

namespace gomoku {
namespace {

wxString taskOfPuzzleText(const Puzzle& puzzle) {
  const bool isBlack = puzzle.position.toMove() == Stone::Black;
  wxString side = isBlack ? _("You play Black.") : _("You play White.");
  switch (puzzle.goal) {
    case Puzzle::Goal::Win:
      return sentences(side,
                       puzzle.moves == 1
                           ? _("Make five in a row.")
                           : _("Make one threat after another, until you have five in a row."));
    case Puzzle::Goal::Defend:
      return sentences(side, isBlack ? _("White is about to win. Find a move that stops it.")
                                     : _("Black is about to win. Find a move that stops it."));
    case Puzzle::Goal::Unstated:
      break;
  }
  return side;
}

wxString wrongTryText(const JudgedTry& tried, Stone side) {
  const wxString point = pointName(tried.point);
  const bool isBlack = side == Stone::Black;
  if (tried.attempt.line.empty()) {
    return wxString::Format(_("%s does not win."), point);
  }
  const wxString reply = pointName(tried.attempt.line.front());
  if (tried.attempt.loses) {
    return wxString::Format(
        isBlack ? _("After %s, White plays %s and wins.") : _("After %s, Black plays %s and wins."),
        point, reply);
  }
  return wxString::Format(isBlack ? _("%s does not win, because White defends at %s.")
                                  : _("%s does not win, because Black defends at %s."),
                          point, reply);
}

wxString tryText(const JudgedTry& tried, Stone side) {
  wxString fault;
  switch (tried.attempt.result) {
    case Attempt::Result::Solved:
      return _("Solved!");
    case Attempt::Result::GoesOn:
      return wxString::Format(side == Stone::Black
                                  ? _("Good. White replies at %s. It is your move again.")
                                  : _("Good. Black replies at %s. It is your move again."),
                              pointName(tried.attempt.line.at(0)));
    case Attempt::Result::Wasted:
      fault = wxString::Format(_("%s threatens nothing, and there is a direct win."),
                               pointName(tried.point));
      break;
    case Attempt::Result::Wrong:
      fault = wrongTryText(tried, side);
      break;
  }
  return sentences(sentences(_("Not yet."), fault), _("Try another point."));
}

void addVerdict(Card& card, const Learn& learn) {
  if (learn.isThinking()) {
    card.verdict = _("Thinking...");
    card.awaitsVerdict = true;
  } else if (learn.showsSolution()) {
    card.verdict = _("The board shows the solution, one step at a time. Now play it yourself.");
  } else if (learn.isSolved()) {
    card.verdict = _("Solved!");
    card.verdictTone = Tone::Good;
  } else if (const auto& tried = learn.lastTry()) {
    card.verdict = tryText(*tried, learn.puzzle().puzzle.position.toMove());
    card.verdictTone =
        tried->attempt.result == Attempt::Result::GoesOn ? Tone::Good : Tone::Caution;
  }
}

}  // namespace

Card cardOf(const Learn& learn) {
  constexpr std::size_t kLongestComment = 400;
  const Puzzle& puzzle = learn.puzzle().puzzle;
  Card card{.tone = learn.isSolved() ? Tone::Good : Tone::Neutral, .title = puzzleGoalText(puzzle)};
  if (const CourseLesson* const lesson = learn.lesson()) {
    card.text = wxGetTranslation(lesson->text);
  } else {
    card.text = sentences(taskOfPuzzleText(puzzle), excerptText(puzzle.comment, kLongestComment));
  }
  addVerdict(card, learn);
  card.buttons = {
      {Command::RetryPuzzle, _("Retry")},
      {Command::Hint, _("Hint")},
      {Command::ShowSolution, _("Solution")},
      {.effect = Command::NextPuzzle, .label = _("Next"), .isSuggested = learn.isSolved()}};
  return card;
}

}  // namespace gomoku
