#include <wx/translation.h>

#include "gomoku/text/cards.hpp"
#include "gomoku/text/coach_text.hpp"
#include "gomoku/text/game_text.hpp"
#include "gomoku/text/history_text.hpp"

namespace gomoku {
namespace {

Card wholeGameCard(const Review& review) {
  if (review.isRunning()) {
    return {
        .title = _("Reviewing the game..."),
        .text =
            _("The coach works backwards from the last move, to find where the game was decided."),
        .buttons = {{Command::StopReview, _("Stop")}}};
  }
  if (review.findings()->movesLeft() > 0) {
    return {.title = _("The review is stopped"),
            .text = _("Some moves have not been looked at yet."),
            .buttons = {{Command::FindTurningPoint, _("Go on")}}};
  }
  if (review.markedMoves().empty()) {
    return {.tone = Tone::Good,
            .title = _("No mistake was found"),
            .text = _("No single move decided this game.")};
  }
  return {.title = _("No single move decided this game"),
          .text = _("The list shows the moves that could have been better.")};
}

Card moveCard(const MoveReview& move, bool isExplained) {
  const wxString played =
      wxString::Format(move.side() == Stone::Black ? _("Black played %s.") : _("White played %s."),
                       pointName(move.point));
  if (move.verdict == Verdict::Ok) {
    const wxString chances =
        move.blackChance ? wxString::Format(_("After it, Black's chances of winning are %s."),
                                            percentText(*move.blackChance))
                         : wxString();
    return {.title = wxString::Format(_("Move %d"), move.number()),
            .text = sentences(played, chances)};
  }
  Card card{.tone = move.verdict == Verdict::Losing ? Tone::Bad : Tone::Caution,
            .title = wxString::Format(_("Move %d: %s"), move.number(), verdictText(move.verdict)),
            .text = sentences(played, reviewReasonText(move))};
  if (isExplained) {
    card.text +=
        "\n" +
        _("The red diamond marks the move that was played, and the green ring the better one.");
    card.buttons.push_back(
        {.effect = Command::LongerLine, .label = _("Show me"), .isSuggested = true});
  }
  return card;
}

Card momentCard(const Review& review) {
  if (const auto index = review.shownMove()) {
    return moveCard(review.findings()->moves()[*index], review.showsFaultyMove());
  }
  if (review.isOnReviewedLine()) {
    return {.title = review.position().moveCount() == 0 ? _("Start of the game")
                                                        : _("The game as it was played"),
            .text = _("Step through the game, or choose a move in the graph.")};
  }
  return {.title = _("Moves of your own"),
          .text = _("You are trying these moves on a copy. The game stays as it was played."),
          .buttons = {{Command::FindTurningPoint, _("Review these moves")}}};
}

}  // namespace

Card cardOf(const Review& review) {
  const bool isWholeGame = review.showsWholeGame() && review.findings();
  Card card = isWholeGame ? wholeGameCard(review) : momentCard(review);
  if (!isWholeGame && !review.position().isOver()) {
    card.buttons.push_back({Command::TryAgain, _("Play on from here")});
  }
  // A running review may yet find a mistake. The card of a single move has the button from the
  // start, so that it does not change when one is found.
  const bool offersNextMistake =
      review.isRunning() ? !isWholeGame : review.nextMarkedMove().has_value();
  if (offersNextMistake) {
    card.buttons.push_back({Command::NextMarkedMove, _("Next mistake")});
  }
  return card;
}

}  // namespace gomoku
