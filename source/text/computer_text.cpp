#include "gomoku/text/computer_text.hpp"

#include <wx/intl.h>

#include <array>

#include "gomoku/text/engine_text.hpp"
#include "gomoku/text/game_text.hpp"

namespace gomoku {

wxString levelDescription(engine::Level level) {
  const std::array descriptions{_("Beginner: often misses an open three"),
                                _("Blocks most open threes"),
                                _("Casual: sees two threats at once"),
                                _("Sometimes thinks ahead"),
                                _("Often thinks ahead"),
                                _("Skilled: looks a few moves ahead"),
                                _("Finds short forced wins"),
                                _("Prepares its attacks"),
                                _("Punishes most mistakes"),
                                _("Expert: finds most forced wins"),
                                _("Finds long forced wins"),
                                _("Seldom makes a mistake"),
                                _("Master: looks very far ahead"),
                                _("Grandmaster: plays at full strength")};
  return descriptions.at(engine::indexOfLevel(level));
}

wxString opponentText(Stone colour, const ComputerPlayer& computer) {
  if (computer.outside) {
    return wxString::Format(colour == Stone::Black ? _("Black: %s") : _("White: %s"),
                            engineNameText(*computer.outside));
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

wxString winsAndLossesText(LevelScore score) {
  if (score == LevelScore()) {
    return {};
  }
  wxString text = wxString::Format(_("Won %d, lost %d"), score.wins, score.losses);
  if (score.helpedWins > 0) {
    text = joined(text, wxString::Format(_("won with help %d"), score.helpedWins));
  }
  return text;
}

wxString textOf(const notice::ComputerMoved& moved) {
  if (moved.firstAdded) {
    return wxString::Format(_("The computer chose to add two stones, %s and %s."),
                            pointName(*moved.firstAdded), pointName(moved.point));
  }
  if (moved.colourTaken) {
    return wxString::Format(moved.colourTaken == Stone::Black
                                ? _("The computer took Black, and plays %s.")
                                : _("The computer took White, and plays %s."),
                            pointName(moved.point));
  }
  return wxString::Format(_("The computer plays %s."), pointName(moved.point));
}

}  // namespace gomoku
