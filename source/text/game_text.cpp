#include "gomoku/text/game_text.hpp"

#include <wx/intl.h>

#include <algorithm>

#include "gomoku/text/coach_text.hpp"
#include "gomoku/text/computer_text.hpp"
#include "gomoku/text/history_text.hpp"
#include "gomoku/text/match_text.hpp"
#include "gomoku/text/opening_text.hpp"
#include "gomoku/text/record_text.hpp"
#include "text/line_reading.hpp"

namespace gomoku {
namespace {

wxString textOf(const notice::Lines& lines) {
  return linesText(lines.board, lines.point);
}

wxString textOf(const notice::Forbidden& forbidden) {
  return wxString::Format(_("%s is forbidden to Black: %s."), pointName(forbidden.point),
                          foulText(forbidden.foul));
}

wxString textOf(const notice::Refused& refused) {
  switch (refused.reason) {
    case Refusal::GameOver:
      return _("The game is over. Restart to play again.");
    case Refusal::OffBoard:
      return wxString::Format(_("%s is not on the board."), pointName(refused.point));
    case Refusal::Forbidden:
      return joined(pointName(refused.point), _("forbidden"));
    case Refusal::Occupied:
      break;
  }
  return wxString::Format(_("%s is taken. Choose an empty point."), pointName(refused.point));
}

wxString textOf(notice::Plain plain) {
  switch (plain) {
    case notice::Plain::NewBest:
      return _("A new best result!");
    case notice::Plain::BestNotSaved:
      return _("The best result could not be saved. Check that your settings are writable.");
    case notice::Plain::PreferencesNotSaved:
      return _("The preferences could not be saved. Check that your settings are writable.");
    case notice::Plain::NoMoveYet:
      return _("No move has been played yet.");
    case notice::Plain::NothingToUndo:
      return _("There is nothing to undo.");
    case notice::Plain::NothingToRedo:
      return _("There is nothing to redo.");
    case notice::Plain::PreviousGameBack:
      return _("The previous game is back.");
    case notice::Plain::NextGameBack:
      return _("The later game is back.");
    case notice::Plain::NoVariation:
      return _("There is no variation up to this move.");
    case notice::Plain::AlreadyMainLine:
      return _("This is the main line already.");
    case notice::Plain::Promoted:
      return _("This is now the main line.");
    case notice::Plain::Resumed:
      return _("Your game is back as you left it.");
    case notice::Plain::AutosaveFailed:
      return _("The game cannot be saved for next time: the disk is full or read-only.");
    case notice::Plain::AutosaveDamaged:
      return _("The saved game could not be read. Its file has been set aside.");
    case notice::Plain::AutosaveRecovered:
      return _("The game is being saved for next time again.");
    case notice::Plain::GameNotKept:
      return _("The game could not be added to the earlier games: the disk is full or read-only.");
    case notice::Plain::EarlierGameOpened:
      return _("The earlier game is open.");
    case notice::Plain::EarlierGameUnreadable:
      return _("That earlier game is gone, or cannot be read.");
    case notice::Plain::EarlierGamesCleared:
      return _("The earlier games are erased.");
    case notice::Plain::EarlierGamesNotCleared:
      return _("Some earlier games could not be erased.");
    case notice::Plain::Copied:
      return _("The game is copied.");
    case notice::Plain::NotCopied:
      return _("The clipboard is not available.");
    case notice::Plain::NothingToPaste:
      return _("The clipboard holds no text.");
    case notice::Plain::ComputerIsThinking:
      return _("Wait a moment: it is the computer's turn.");
    case notice::Plain::ComputerFoundNoMove:
      return _("The computer found no move.");
    case notice::Plain::ClickAgain:
      return _("Click the point again, or press Space, to place the stone.");
    case notice::Plain::Restarted:
      return _("A new game. Undo brings the last one back.");
    case notice::Plain::NotFinished:
      return _("A rematch follows a finished game.");
    case notice::Plain::NoNextLevel:
      return _("There is no next level in this game.");
    case notice::Plain::CannotPass:
      return _("A pass is allowed only in Renju, after the opening.");
    case notice::Plain::DrawDeclined:
      return _("The draw is declined.");
    case notice::Plain::NoClock:
      return _("No clock is running.");
    case notice::Plain::ClocksRun:
      return _("The clocks run again.");
    case notice::Plain::LowTime:
      return _("Time is running low.");
    case notice::Plain::ResultNotSaved:
      return _("The result could not be saved. Check that your settings are writable.");
    case notice::Plain::Reviewing:
      return _("Reviewing the game...");
    case notice::Plain::NothingToReview:
      return _("There is no move to review.");
    case notice::Plain::NoTurningPoint:
      return _("No single move lost this game.");
    case notice::Plain::ReviewStopped:
      return _("The review is stopped.");
    case notice::Plain::NoLineShown:
      return _("No line is on show.");
    case notice::Plain::NoPuzzles:
      return _("There are no puzzles here.");
    case notice::Plain::ProgressNotSaved:
      return _("Your progress could not be saved. Check that your settings are writable.");
    case notice::Plain::Edited:
      return _("The record is changed.");
    case notice::Plain::Merged:
      return _("The lines are merged. Undo takes them out again.");
    case notice::Plain::OtherSize:
      return _("That record has a board of another size.");
    case notice::Plain::NoMoveToMark:
      return _("Go to a move to mark it.");
    case notice::Plain::NoOtherGame:
      return _("The file has no further game that way.");
    case notice::Plain::NoRecordsThere:
      return _("No record was found there.");
    case notice::Plain::SomeRecordsLeftOut:
      return _("Some files are left out: they cannot be read, or are too many.");
    case notice::Plain::ViewTurned:
      return _("The view is turned. The points keep their names.");
    case notice::Plain::BestReset:
      return _("The best result has been reset.");
    case notice::Plain::BestNotReset:
      return _("The best result could not be reset. Check that your settings are writable.");
  }
  return {};
}

}  // namespace

wxString joined(const wxString& first, const wxString& second) {
  // TRANSLATORS: Stands between two phrases.
  const wxString comma = _(", ");
  return first.empty() || second.empty() ? first + second : first + comma + second;
}

wxString joinedName(const wxString& first, const wxString& second) {
  return first.empty() || second.empty() ? first + second : first + ", " + second;
}

wxString dotted(const wxString& first, const wxString& second) {
  return first.empty() || second.empty() ? first + second : first + L"  ·  " + second;
}

wxString pointsText(const std::vector<Point>& points) {
  wxString text;
  for (const Point point : points) {
    text = joined(text, pointName(point));
  }
  return text;
}

wxString sentences(const wxString& first, const wxString& second) {
  // Full-width punctuation brings its own space.
  const bool spaced =
      first.empty() || second.empty() || wxString(L"。！？").Contains(first.Right(1));
  return first + (spaced ? "" : " ") + second;
}

wxString foulText(const Foul& foul) {
  wxString lines;
  for (const auto& [from, to] : foul.lines) {
    lines = joined(lines, wxString::Format(_("%s to %s"), pointName(from), pointName(to)));
  }
  switch (foul.kind) {
    case FoulKind::Overline:
      return wxString::Format(_("overline (%s)"), lines);
    case FoulKind::DoubleFour:
      return wxString::Format(_("double four (%s)"), lines);
    case FoulKind::DoubleThree:
      break;
  }
  return wxString::Format(_("double three (%s)"), lines);
}

wxString contentText(Stone stone) {
  if (stone == Stone::None) {
    return _("empty");
  }
  return stone == Stone::Black ? _("black") : _("white");
}

wxString pointText(const Position& position, Point point) {
  wxString text = joinedName(pointName(point), contentText(position.board().at(point)));
  if (std::ranges::count(position.winningStones(), point) > 0) {
    text = joinedName(text, _("winning line"));
  }
  return position.foulAt(point) ? joinedName(text, _("forbidden")) : text;
}

wxString outcomeText(Stone winner) {
  if (winner == Stone::None) {
    return _("Draw");
  }
  return winner == Stone::Black ? _("Black wins") : _("White wins");
}

wxString stateText(const Position& position) {
  if (const auto result = resultOf(position)) {
    return outcomeText(result->winner);
  }
  return position.toMove() == Stone::Black ? _("Black to move") : _("White to move");
}

wxString sizeText(int size) {
  return wxString::Format(L"%d×%d", size, size);
}

wxString variantText(Variant variant) {
  return joined(ruleText(variant.rule), sizeText(variant.size));
}

wxString moveCountText(int moves) {
  return wxString::Format(_("Moves: %d"), moves);
}

wxString bestText(std::optional<int> best) {
  return best ? wxString::Format(_("Best: %d"), *best) : _("Best: none");
}

wxString noticeText(const Notice& notice) {
  return std::visit([](const auto& detail) { return textOf(detail); }, notice);
}

wxString endingText(const Timeline& timeline) {
  const Position& position = timeline.position();
  if (const auto& foul = position.losingFoul()) {
    return wxString::Format(_("Black loses by a forbidden move: %s."), foulText(*foul));
  }
  if (const auto result = resultOf(position)) {
    if (result->reason == EndReason::FullBoard) {
      return position.board().isFull() ? wxString() : _("Black has no legal point left.");
    }
    return result->reason == EndReason::Five ? wxString() : resultText(*result);
  }
  const auto stated = timeline.result();
  return stated ? resultText(*stated) : wxString();
}

}  // namespace gomoku
