#include "gomoku/text/coach_text.hpp"

#include <wx/intl.h>

#include <cmath>

#include "gomoku/text/game_text.hpp"
#include "gomoku/text/history_text.hpp"
#include "gomoku/text/match_text.hpp"

namespace gomoku {
namespace {

wxString reasonText(const Hint& hint, Stone side) {
  const bool black = side == Stone::Black;
  switch (hint.reason) {
    case HintReason::MakesFive:
      return _("makes five and wins");
    case HintReason::BlocksFour:
      return black ? _("blocks White's four") : _("blocks Black's four");
    case HintReason::WinsByForce:
      return wxString::Format(_("wins by force in %d moves"), hint.win->moves);
    case HintReason::BlocksOpenThree:
      return black ? _("blocks White's open three") : _("blocks Black's open three");
    case HintReason::MakesFour:
      return _("makes a four, which must be blocked");
    case HintReason::MakesOpenThree:
      return _("makes an open three");
    case HintReason::StopsFork:
      return black ? _("stops White from making two threats at once")
                   : _("stops Black from making two threats at once");
    case HintReason::Hinders:
      return black ? _("gets in the way of White's lines") : _("gets in the way of Black's lines");
    case HintReason::TakesCentre:
      return _("takes the centre, where lines have most room");
    case HintReason::Builds:
      break;
  }
  return _("prepares an attack");
}

wxString trapText(const std::optional<WinningLine>& win) {
  if (!win || !win->trap) {
    return {};
  }
  return wxString::Format(_("Black cannot block at %s, which is a %s."),
                          pointName(win->trap->point), foulText(win->trap->foul));
}

wxString madeText(const std::vector<LineThreat>& threats) {
  return threats.empty() ? wxString() : wxString::Format(_("It makes %s."), threatsText(threats));
}

wxString winKindText(const WinningLine& win) {
  if (win.trap) {
    return _("a trap on a forbidden point");
  }
  if (win.moves <= 2) {
    return win.moves == 1 ? _("making five") : _("a four that cannot be stopped");
  }
  if (win.moves == 3 && win.threats.size() > 1) {
    return win.isVcf ? _("a four and an open three at once") : _("two open threes at once");
  }
  return win.isVcf ? _("continuous fours") : _("a chain of fours and open threes");
}

wxString kindOfHintText(const Hint& hint, Stone side) {
  if (hint.reason == HintReason::BlocksFour || hint.reason == HintReason::BlocksOpenThree) {
    return wxString::Format(
        side == Stone::Black ? _("Hint: White has %s.") : _("Hint: Black has %s."),
        threatsText(hint.threats));
  }
  return hint.win ? wxString::Format(_("Hint: you can win by %s."), winKindText(*hint.win))
                  : _("Hint: make a threat that has to be answered.");
}

wxString outlookText(Hint::Outlook outlook, Stone side) {
  const bool black = side == Stone::Black;
  switch (outlook) {
    case Hint::Outlook::Lost:
      return black ? _("White can still win by force.") : _("Black can still win by force.");
    case Hint::Outlook::ProbablyLost:
      return black ? _("White will probably still win.") : _("Black will probably still win.");
    case Hint::Outlook::Open:
      break;
  }
  return {};
}

wxString punishmentText(const MoveReview& move) {
  const bool black = move.side() == Stone::Black;
  if (const auto& win = move.punishment) {
    return sentences(wxString::Format(black ? _("White can then win by %s, starting at %s.")
                                            : _("Black can then win by %s, starting at %s."),
                                      winKindText(*win), pointName(win->points[0])),
                     trapText(win));
  }
  if (const auto foul = move.before.foulAt(move.point)) {
    return wxString::Format(_("Black loses by a forbidden move: %s."), foulText(*foul));
  }
  if (move.verdict == Verdict::Losing) {
    return black ? _("White's attack is now very likely to win.")
                 : _("Black's attack is now very likely to win.");
  }
  return move.missed ? wxString() : _("That made a win much less likely.");
}

/// It takes the program's name.
wxString engineFaultPattern(EngineFault fault) {
  switch (fault) {
    case EngineFault::NotStarted:
      return _("%s cannot be started. Check it in the preferences.");
    case EngineFault::Crashed:
      return _("%s stopped without an answer.");
    case EngineFault::Silent:
      return _("%s did not answer in time, and was stopped.");
    case EngineFault::Floods:
      return _("%s printed too much, and was stopped.");
    case EngineFault::Refuses:
      return _("%s refuses this rule, size or position.");
    case EngineFault::NoAnalysis:
      return _("%s prints no analysis.");
    case EngineFault::IllegalMove:
      break;
  }
  return _("%s played an illegal move.");
}

}  // namespace

wxString verdictText(Verdict verdict) {
  switch (verdict) {
    case Verdict::Mistake:
      return _("Mistake");
    case Verdict::MissedWin:
      return _("Missed win");
    case Verdict::Losing:
      return _("Losing move");
    case Verdict::Ok:
      break;
  }
  return {};
}

wxString reviewReasonText(const MoveReview& move) {
  if (move.verdict == Verdict::Ok) {
    return {};
  }
  const wxString better = pointName(move.better[0]);
  const bool blocksTheWin = move.punishment && move.punishment->points[0] == move.better[0];
  const wxString advice =
      move.missed
          ? wxString::Format(_("%s would have won by %s."), better, winKindText(*move.missed))
          : wxString::Format(blocksTheWin ? _("Blocking at %s was better.") : _("%s was better."),
                             better);
  return sentences(punishmentText(move), advice);
}

std::string reviewComment(const MoveReview& move) {
  return sentences(asSentence(verdictText(move.verdict)), reviewReasonText(move)).utf8_string();
}

wxString puzzleGoalText(const Puzzle& puzzle) {
  switch (puzzle.goal) {
    case Puzzle::Goal::Win:
      return wxString::Format(wxPLURAL("Win in %d move", "Win in %d moves", puzzle.moves),
                              puzzle.moves);
    case Puzzle::Goal::Defend:
      return _("Stop the threat");
    case Puzzle::Goal::Unstated:
      break;
  }
  return _("Find the best move");
}

wxString puzzleSetText(PuzzleSet set) {
  switch (set) {
    case PuzzleSet::Lessons:
      return _("Lessons");
    case PuzzleSet::Freestyle:
      return _("Freestyle puzzles");
    case PuzzleSet::Renju:
      return _("Renju puzzles");
    case PuzzleSet::Mistakes:
      return _("Your mistakes, due today");
    case PuzzleSet::Record:
      break;
  }
  return _("Problems in the open record");
}

wxString percentText(double share) {
  return wxString::Format("%ld%%", std::lround(100 * share));
}

wxString textOf(const notice::Hinted& hinted) {
  const Hint& hint = hinted.hint;
  wxString text;
  switch (hinted.stage) {
    case HintStage::Kind:
      text = kindOfHintText(hint, hinted.side);
      break;
    case HintStage::Point:
      text =
          wxString::Format(_("Hint: %s %s."), pointName(hint.point), reasonText(hint, hinted.side));
      if (hint.reason == HintReason::WinsByForce) {
        text = sentences(text, madeText(hint.threats));
      }
      text = sentences(text, trapText(hint.win));
      break;
    case HintStage::Line:
      text = hint.win ? _("The board shows the win, one step at a time.")
                      : _("The board shows how play may go on, one step at a time.");
      if (!hint.line.empty()) {
        text = sentences(text, textOf(notice::LineStep{
                                   .number = 1,
                                   .count = static_cast<int>(hint.line.size()),
                                   .move = {ActionKind::Place, hinted.side, hint.line.front()}}));
      }
      break;
  }
  return sentences(text, outlookText(hint.outlook, hinted.side));
}

wxString textOf(const notice::LineStep& step) {
  return wxString::Format(_("Step %d of %d: %s."), step.number, step.count, actionText(step.move));
}

wxString textOf(const notice::EngineFailed& failed) {
  return sentences(wxString::Format(engineFaultPattern(failed.fault), fileNameText(failed.program)),
                   _("The game is kept."));
}

}  // namespace gomoku
