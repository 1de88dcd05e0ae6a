#include "gomoku/text/message_text.hpp"

#include <wx/translation.h>

#include "gomoku/controller/learn/learn.hpp"
#include "gomoku/controller/review/review.hpp"
#include "gomoku/controller/study/study.hpp"
#include "gomoku/text/coach_text.hpp"
#include "gomoku/text/game_text.hpp"
#include "gomoku/text/match_text.hpp"
#include "gomoku/text/opening_text.hpp"
#include "gomoku/text/study_text.hpp"

namespace gomoku {
namespace {

wxString warningText(const Activity& activity) {
  const std::vector<LineThreat> threats = activity.warnings();
  if (threats.empty()) {
    return {};
  }
  const bool isBlacksTurn = activity.position().toMove() == Stone::Black;
  return wxString::Format(
      isBlacksTurn ? _("Watch out: White has %s.") : _("Watch out: Black has %s."),
      threatsText(threats));
}

/// How to play again, once the game in progress has ended.
wxString nextGameText(const Display& display, const KeyNamer& keyOf) {
  const MatchState& match = display.gameInProgress().match();
  if (!match.winner) {
    return _("Restart to play again.");
  }
  if (match.isMatchOver()) {
    return sentences(asSentence(matchStateText(match)),
                     wxString::Format(_("%s starts another."), keyOf(Command::Rematch)));
  }
  if (match.winner == Winner::First && match.nextLevel()) {
    return wxString::Format(_("%s plays a rematch, %s the next level."), keyOf(Command::Rematch),
                            keyOf(Command::NextLevel));
  }
  return wxString::Format(_("%s plays a rematch."), keyOf(Command::Rematch));
}

wxString afterEndText(const Display& display, const KeyNamer& keyOf) {
  const Activity& activity = display.activity();
  wxString text = endingText(activity.timeline());
  if (activity.position().isWon()) {
    text = sentences(
        text, wxString::Format(_("%s shows where it was lost."), keyOf(Command::FindTurningPoint)));
  }
  if (activity.kind() == ActivityKind::Play) {
    return sentences(text, nextGameText(display, keyOf));
  }
  return sentences(text,
                   wxString::Format(_("%s goes back to the game."), keyOf(Command::BackToGame)));
}

/// The key that gives more of the hint away.
wxString furtherHintText(const Hints& hints, const KeyNamer& keyOf) {
  const auto& given = hints.given();
  if (given && given->stage == HintStage::Kind) {
    return wxString::Format(_("%s shows the point."), keyOf(Command::Hint));
  }
  if (given && given->stage == HintStage::Point && given->hint.win && given->hint.line.size() > 1) {
    return wxString::Format(_("%s shows the line."), keyOf(Command::Hint));
  }
  return {};
}

/// What the computer is doing or waiting for. Empty if it is nothing.
wxString computerStateText(const Display& display) {
  const Play* const game = display.activityAs<Play>();
  if (display.activity().hints().isSearching()) {
    return _("Looking for a hint...");
  }
  if (game == nullptr || !game->isComputersTurn() || game->isPaused()) {
    return {};
  }
  return game->isComputerDue() ? _("The computer is thinking...")
                               : _("Space lets the computer move.");
}

wxString beforeGameText(const Display& display, const KeyNamer& keyOf) {
  wxString keys =
      wxString::Format(_("Arrow keys move, Space places, %s helps."), keyOf(Command::Help));
  if (display.activity().kind() != ActivityKind::Play || !display.activity().match().isPlain()) {
    return keys;
  }
  return sentences(keys,
                   wxString::Format(_("Alone? %s offers the computer."), keyOf(Command::NewGame)));
}

/// Advice on how to go on fits after news of the game's last move. Any other news needs the room.
bool isNewsOfLastMove(const NoticeBoard& notices) {
  return notices.currentAs<notice::Counted>() != nullptr ||
         notices.currentAs<notice::Acted>() != nullptr ||
         notices.currentAs<notice::Tried>() != nullptr ||
         notices.currentAs<notice::ComputerMoved>() != nullptr ||
         notices.shows(notice::Plain::NewBest);
}

/// The notice on show, or else what has to stay in sight while there is none.
wxString newsText(const Display& display) {
  if (const auto& notice = display.notices().current()) {
    return noticeText(*notice);
  }
  if (display.isAutosaveFailing()) {
    return noticeText(notice::Plain::AutosaveFailed);
  }
  const auto* const learn = display.activityAs<Learn>();
  return learn != nullptr && !learn->isSolved() ? textOf(learn->task()) : wxString();
}

}  // namespace

wxString adviceText(const Display& display, const KeyNamer& keyOf) {
  const Activity& activity = display.activity();
  if (const auto* study = display.activityAs<Study>(); study != nullptr && !study->placesStones()) {
    return wxString::Format(_("Editing: Space uses the tool \"%s\". %s ends the editing."),
                            toolText(study->tool()), keyOf(Command::ToggleSetUp));
  }
  if (const auto* learn = display.activityAs<Learn>(); learn != nullptr && learn->isSolved()) {
    return wxString::Format(_("%s gives the next one."), keyOf(Command::NextPuzzle));
  }
  if (activity.position().isOver()) {
    return afterEndText(display, keyOf);
  }
  if (const auto* game = display.activityAs<Play>(); game != nullptr && game->isPaused()) {
    return wxString::Format(_("The clocks are paused. Space or %s goes on."),
                            keyOf(Command::Pause));
  }
  if (wxString further = furtherHintText(activity.hints(), keyOf); !further.empty()) {
    return further;
  }
  if (const auto* review = display.activityAs<Review>();
      review != nullptr && review->showsFaultyMove()) {
    return wxString::Format(_("%s tries again."), keyOf(Command::TryAgain));
  }
  if (activity.isComputersTurn()) {
    return {};
  }
  return sentences(openingTurnText(activity.timeline(), activity.seats()), warningText(activity));
}

wxString messageText(const Display& display, const KeyNamer& keyOf) {
  const Activity& activity = display.activity();
  wxString text = newsText(display);
  if (text.empty() || !activity.position().isOver() || isNewsOfLastMove(display.notices())) {
    text = dotted(text, adviceText(display, keyOf));
  }
  if (activity.demonstration().shown() == 0) {
    text = dotted(text, computerStateText(display));
  }
  if (text.empty()) {
    text = endingText(activity.timeline());
  }
  if (text.empty() && activity.kind() == ActivityKind::Study &&
      activity.document().facts().origin == Origin::Copy) {
    // Otherwise little would tell a player that further moves are not made in the game.
    text = noticeText(notice::Plain::CopyOpened);
  }
  if (text.empty() && activity.position().moveCount() == 0) {
    text = beforeGameText(display, keyOf);
  }
  return text;
}

}  // namespace gomoku
