#include "gomoku/text/message_text.hpp"

#include <wx/intl.h>

#include "gomoku/text/computer_text.hpp"
#include "gomoku/text/game_text.hpp"
#include "gomoku/text/match_text.hpp"
#include "gomoku/text/opening_text.hpp"
#include "gomoku/text/study_text.hpp"

namespace gomoku {
namespace {

wxString warningText(const Session& session) {
  const wxString threats = threatsText(session.warnings());
  const bool black = session.timeline().position().toMove() == Stone::Black;
  return threats.empty()
             ? threats
             : wxString::Format(
                   black ? _("Watch out: White has %s.") : _("Watch out: Black has %s."), threats);
}

wxString afterGameText(const Controller& controller, const KeyNamer& keyOf) {
  const MatchState& match = controller.session().match();
  if (!controller.starter().canRematch()) {
    return _("Restart to play again.");
  }
  if (match.isMatchOver()) {
    return sentences(wxString::Format(_("%s."), matchStateText(match)),
                     wxString::Format(_("%s starts another."), keyOf(Command::Rematch)));
  }
  if (match.winner == Winner::First && controller.starter().nextLevel()) {
    return wxString::Format(_("%s plays a rematch, %s the next level."), keyOf(Command::Rematch),
                            keyOf(Command::NextLevel));
  }
  return wxString::Format(_("%s plays a rematch."), keyOf(Command::Rematch));
}

/// The key that goes on from what the coach has just said.
wxString coachingText(const NoticeBoard& notices, const KeyNamer& keyOf) {
  if (const auto* const hinted = notices.currentAs<notice::Hinted>()) {
    if (hinted->stage == HintStage::Kind) {
      return wxString::Format(_("%s shows the point."), keyOf(Command::Hint));
    }
    if (hinted->stage == HintStage::Point && hinted->hint.win && hinted->hint.line.size() > 1) {
      return wxString::Format(_("%s shows the line."), keyOf(Command::Hint));
    }
  }
  const auto* const coached = notices.currentAs<notice::Coached>();
  return coached != nullptr && coached->move.verdict != Verdict::Ok
             ? wxString::Format(_("%s tries again."), keyOf(Command::TryAgain))
             : wxString();
}

wxString beforeGameText(const Controller& controller, const KeyNamer& keyOf) {
  return sentences(
      wxString::Format(_("Arrow keys move, Space places, %s helps."), keyOf(Command::Help)),
      controller.session().match().isPlain()
          ? wxString::Format(_("Alone? %s offers the computer."), keyOf(Command::NewGame))
          : wxString());
}

}  // namespace

wxString headlineText(const Session& session) {
  const Position& position = session.timeline().position();
  const Seats seats = session.seats();
  const auto result = session.timeline().result();
  const wxString state = result ? outcomeText(result->winner) : stateText(position);
  const bool coloursSayAll = !session.match().keepsScore() &&
                             session.timeline().tree().info().opening == OpeningRule::Free;
  if ((result && result->winner == Stone::None) || (!seats.second.computer && coloursSayAll)) {
    return state;
  }
  const SeatIndex seat = result ? seats.indexOf(result->winner) : session.actingSeat();
  wxString who = playerText(seats, seat);
  if (seats.at(seat).computer && result) {
    who = _("Computer wins");
  } else if (seats.second.computer && seat == 0) {
    who = result ? _("You win") : _("Your turn");
  }
  return state + L" · " + who;
}

wxString adviceText(const Controller& controller, const KeyNamer& keyOf) {
  const Session& session = controller.session();
  const Timeline& timeline = session.timeline();
  if (controller.editor().tool() != Tool::Play) {
    return wxString::Format(_("Editing: Space uses the tool \"%s\". %s goes back to playing."),
                            toolText(controller.editor().tool()), keyOf(Command::ToggleSetUp));
  }
  if (controller.trainer().current() && !controller.trainer().isSolving()) {
    return wxString::Format(_("%s gives the next one."), keyOf(Command::NextPuzzle));
  }
  if (timeline.position().isOver()) {
    const wxString review =
        wxString::Format(_("%s shows where it was lost."), keyOf(Command::FindTurningPoint));
    return sentences(
        sentences(endingText(timeline), timeline.position().isWon() ? review : wxString()),
        afterGameText(controller, keyOf));
  }
  if (const wxString next = coachingText(controller.notices(), keyOf); !next.empty()) {
    return next;
  }
  if (session.isPaused()) {
    return wxString::Format(_("The clocks are paused. Space or %s goes on."),
                            keyOf(Command::Pause));
  }
  return session.isComputersTurn()
             ? wxString()
             : sentences(openingTurnText(timeline, session.seats()), warningText(session));
}

wxString messageText(const Controller& controller, const KeyNamer& keyOf) {
  std::optional<Notice> notice = controller.notices().current();
  if (!notice && controller.keeper().isFailing()) {
    notice = notice::Plain::AutosaveFailed;
  }
  const Timeline& timeline = controller.game().timeline();
  // News of another kind needs the room, and is no reason to play again.
  const bool crowdsOut = notice && timeline.position().isOver() &&
                         !std::holds_alternative<notice::Counted>(*notice) &&
                         !std::holds_alternative<notice::Acted>(*notice) &&
                         !std::holds_alternative<notice::Tried>(*notice) &&
                         !std::holds_alternative<notice::ComputerMoved>(*notice) &&
                         !controller.notices().shows(notice::Plain::NewBest);
  const wxString text =
      dotted(dotted(notice ? noticeText(*notice) : wxString(),
                    crowdsOut ? wxString() : adviceText(controller, keyOf)),
             controller.demonstration().shown() > 0 ? wxString()
                                                    : computerStateText(controller.session()));
  if (!text.empty()) {
    return text;
  }
  const wxString ending = endingText(timeline);
  return ending.empty() && timeline.position().moveCount() == 0 ? beforeGameText(controller, keyOf)
                                                                : ending;
}

}  // namespace gomoku
