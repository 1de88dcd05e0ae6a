#include <wx/translation.h>

#include "gomoku/controller/learn/learn.hpp"
#include "gomoku/text/coach_text.hpp"
#include "gomoku/text/computer_text.hpp"
#include "gomoku/text/game_text.hpp"
#include "gomoku/text/history_text.hpp"
#include "gomoku/text/match_text.hpp"
#include "gomoku/text/message_text.hpp"
#include "gomoku/text/opening_text.hpp"

namespace gomoku {
namespace {

wxString learnPlaceText(const Learn& learn) {
  const ListedPuzzle& listed = learn.puzzle();
  if (listed.isLesson()) {
    return dotted(wxString::Format(_("Lesson %d of %d"), listed.number, listed.count),
                  wxGetTranslation(listed.exercise->title));
  }
  const wxString place = listed.set == PuzzleSet(ExtraSet::Mixed)
                             ? wxString::Format(_("A puzzle of grade %d"), listed.exercise->grade)
                             : wxString::Format(_("Puzzle %d of %d"), listed.number, listed.count);
  return dotted(puzzleSetText(listed.set), place);
}

wxString lookingBackText(const Activity& game) {
  if (game.document().isWherePlayGoesOn()) {
    return {};
  }
  const int shown = game.position().moveCount();
  const int played = game.timeline().positionAt(game.timeline().length()).moveCount();
  return shown == 0 ? _("Looking back at the start of the game")
                    : wxString::Format(_("Looking back at move %d of %d"), shown, played);
}

bool isChoosingColour(const Timeline& timeline) {
  const auto turn = timeline.opening().turn();
  return turn && turn->task == Task::ChooseColour;
}

/// The player whose turn or win it is.
wxString concernedPlayerText(const Activity& activity, const std::optional<Result>& result) {
  const Seats seats = activity.seats();
  const SeatIndex seat = result ? seats.indexOf(result->winner) : activity.actingSeat();
  const bool isComputer = seats.at(seat).computer.has_value();
  if (isComputer && result) {
    return _("Computer wins");
  }
  const bool isOnlyPerson = !isComputer && seats.second.computer;
  // The player who chooses need not be the one who moves next.
  if (!result && isChoosingColour(activity.timeline())) {
    return isOnlyPerson ? _("Your turn to choose a colour")
                        : wxString::Format(_("%s chooses a colour"), playerText(seats, seat));
  }
  if (isOnlyPerson) {
    return result ? _("You win") : _("Your turn");
  }
  return playerText(seats, seat);
}

}  // namespace

wxString headlineText(const Activity& activity) {
  const Timeline& timeline = activity.timeline();
  const auto result = timeline.result();
  wxString state = result ? outcomeText(result->winner) : stateText(timeline.position());
  const bool isDraw = result && result->winner == Stone::None;
  const bool isPlayed = dynamic_cast<const Play*>(&activity) != nullptr;
  const bool coloursSayAll =
      !isPlayed || (!activity.match().keepsScore() && !activity.match().seats.second.computer &&
                    timeline.tree().info().opening == OpeningRule::Free);
  if (isDraw || coloursSayAll) {
    return state;
  }
  return state + L" · " + concernedPlayerText(activity, result);
}

wxString placeText(const Activity& activity) {
  switch (activity.kind()) {
    case ActivityKind::Play:
      break;
    case ActivityKind::Review:
      return activity.tier() == Tier::Sparring
                 ? dotted(_("Practice game"), lookingBackText(activity))
                 : _("Review");
    case ActivityKind::Learn:
      return dotted(_("Learn"), learnPlaceText(static_cast<const Learn&>(activity)));
    case ActivityKind::Study:
      return activity.document().facts().origin == Origin::Copy ? _("Studying a copy") : _("Study");
  }
  return lookingBackText(activity);
}

wxString subtitleText(const Activity& activity) {
  const Position& position = activity.position();
  const GameInfo& info = activity.timeline().tree().info();
  const DocumentFacts& facts = activity.document().facts();
  const bool hasOpeningRule = info.opening != OpeningRule::Free;

  wxString text = placeText(activity);
  if (facts.file) {
    const wxString star = activity.document().hasUnsavedEdits() ? "*" : "";
    text = dotted(text, star + fileNameText(facts.file->name));
  }
  text = dotted(text, variantText(position.variant()));
  if (hasOpeningRule) {
    text = joined(text, wxGetTranslation(traitsOf(info.opening).name));
  }
  if (hasOpeningRule || traitsOf(position.variant().rule).hasFouls()) {
    text = dotted(text, openingNameText(position));
  }
  if (const int games = activity.match().options.games; games > 0) {
    text = dotted(text, matchLengthText(games));
  }
  if (const Seats seats = activity.seats(); seats.second.computer) {
    text = dotted(text, opponentText(seats.secondColour(), *seats.second.computer));
  }
  if (facts.origin != Origin::NewGame) {
    constexpr std::size_t kLongestDate = 24;
    text = dotted(text, joined(gameTitleText(activity.timeline().tree()),
                               excerptText(info.date, kLongestDate)));
  }
  return text;
}

}  // namespace gomoku
