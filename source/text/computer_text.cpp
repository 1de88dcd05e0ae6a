#include "gomoku/text/computer_text.hpp"

#include <wx/intl.h>

#include <array>

#include "gomoku/text/game_text.hpp"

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
      return wxString::Format(_("wins by force in %d moves"), hint.movesToWin);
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

}  // namespace

wxString levelText(int level) {
  const std::array<wxString, engine::kLevelCount> names{_("Beginner"), _("Casual"), _("Skilled"),
                                                        _("Expert"), _("Master")};
  return wxString::Format("%d  %s", level, names.at(level - 1));
}

wxString opponentText(Stone colour, int level) {
  return wxString::Format(
      colour == Stone::Black ? _("Computer as Black, level %d") : _("Computer as White, level %d"),
      level);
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

wxString levelScoreText(int level, LevelScore score) {
  return wxString::Format(_("At level %d you have won %d and lost %d."), level, score.wins,
                          score.losses);
}

wxString textOf(const notice::ComputerMoved& moved) {
  return wxString::Format(_("The computer plays %s."), pointName(moved.point));
}

wxString textOf(const notice::Counted& counted) {
  return sentences(
      counted.computersMove ? textOf(notice::ComputerMoved{*counted.computersMove}) : _("You win!"),
      counted.score ? levelScoreText(counted.level, *counted.score)
                    : _("The result could not be saved. Check that your settings are writable."));
}

wxString textOf(const notice::Hinted& hinted) {
  const wxString warning = hinted.side == Stone::Black ? _("White can still win by force.")
                                                       : _("Black can still win by force.");
  return sentences(wxString::Format(_("Hint: %s %s."), pointName(hinted.hint.point),
                                    reasonText(hinted.hint, hinted.side)),
                   hinted.hint.isLost ? warning : wxString());
}

}  // namespace gomoku
