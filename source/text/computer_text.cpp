#include "gomoku/text/computer_text.hpp"

#include <wx/intl.h>

#include <array>

#include "gomoku/text/game_text.hpp"
#include "gomoku/text/history_text.hpp"

namespace gomoku {

wxString levelText(engine::Level level) {
  const std::array names{_("Beginner"), _("Casual"), _("Skilled"), _("Expert"), _("Master")};
  const int whole = static_cast<int>(level);
  wxString pluses;
  for (engine::Level step = whole; step < level; step = engine::levelAfter(step, 1)) {
    pluses += '+';
  }
  return wxString::Format("%s  %s %s", engine::levelName(level), names.at(whole - 1), pluses)
      .Trim();
}

wxString opponentText(Stone colour, const ComputerPlayer& computer) {
  if (!computer.program.empty()) {
    return wxString::Format(colour == Stone::Black ? _("Black: %s") : _("White: %s"),
                            fileNameText(computer.program));
  }
  return wxString::Format(
      colour == Stone::Black ? _("Computer as Black, level %s") : _("Computer as White, level %s"),
      engine::levelName(computer.level));
}

wxString computerStateText(const Session& session) {
  if (session.isHinting()) {
    return _("Looking for a hint...");
  }
  if (session.isComputerDue()) {
    return _("The computer is thinking...");
  }
  return session.isComputersTurn() ? _("Space lets the computer move.") : wxString();
}

wxString levelScoreText(engine::Level level, LevelScore score) {
  return sentences(wxString::Format(_("At level %s you have won %d and lost %d."),
                                    engine::levelName(level), score.wins, score.losses),
                   score.helpedWins > 0
                       ? wxString::Format(_("Wins with help: %d."), score.helpedWins)
                       : wxString());
}

wxString textOf(const notice::ComputerMoved& moved) {
  return wxString::Format(_("The computer plays %s."), pointName(moved.point));
}

wxString textOf(const notice::Counted& counted) {
  wxString ending = counted.result == LevelResult::Win ? _("You win!") : _("You win, with help.");
  if (counted.result == LevelResult::Loss) {
    ending = counted.computersMove ? textOf(notice::ComputerMoved{*counted.computersMove}) : "";
  }
  return sentences(ending, counted.score ? levelScoreText(counted.level, *counted.score)
                                         : noticeText(notice::Plain::ResultNotSaved));
}

}  // namespace gomoku
