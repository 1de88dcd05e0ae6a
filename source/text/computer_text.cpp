#include "gomoku/text/computer_text.hpp"

#include <wx/intl.h>

#include <array>

#include "gomoku/text/game_text.hpp"
#include "gomoku/text/history_text.hpp"

namespace gomoku {

wxString levelText(engine::Level level) {
  const std::array names{_("Beginner"), _("Casual"), _("Skilled"), _("Expert"), _("Master")};
  const int whole = static_cast<int>(level);
  // One plus for each step above the level that has the name.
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

wxString levelScoreText(engine::Level level, LevelScore score) {
  wxString text = wxString::Format(_("At level %s you have won %d and lost %d."),
                                   engine::levelName(level), score.wins, score.losses);
  if (score.helpedWins > 0) {
    text = sentences(text, wxString::Format(_("Wins with help: %d."), score.helpedWins));
  }
  return text;
}

wxString textOf(const notice::ComputerMoved& moved) {
  return wxString::Format(_("The computer plays %s."), pointName(moved.point));
}

wxString textOf(const notice::Counted& counted) {
  wxString ending;
  switch (counted.result) {
    case LevelResult::Win:
      ending = _("You win!");
      break;
    case LevelResult::HelpedWin:
      ending = _("You win, with help.");
      break;
    case LevelResult::Loss:
      if (counted.computersMove) {
        ending = textOf(notice::ComputerMoved{*counted.computersMove});
      }
      break;
  }
  return sentences(ending, counted.score ? levelScoreText(counted.level, *counted.score)
                                         : noticeText(notice::Plain::ResultNotSaved));
}

}  // namespace gomoku
