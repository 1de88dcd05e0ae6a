#include "gomoku/text/match_text.hpp"

#include <wx/intl.h>

#include <cstdlib>

#include "gomoku/text/game_text.hpp"
#include "gomoku/text/history_text.hpp"

namespace gomoku {
namespace {

wxString threatText(const LineThreat& threat) {
  const wxString stones = pointsText(threat.stones);
  switch (threat.kind) {
    case ThreatKind::OpenThree:
      return wxString::Format(_("an open three (%s)"), stones);
    case ThreatKind::Four:
      return wxString::Format(_("a four (%s)"), stones);
    case ThreatKind::OpenFour:
      return wxString::Format(_("an open four (%s)"), stones);
    case ThreatKind::Five:
      break;
  }
  return wxString::Format(_("five in a row (%s)"), stones);
}

}  // namespace

wxString playerText(const Seats& seats, SeatIndex seat) {
  if (const auto& computer = seats.at(seat).computer) {
    return computer->program.empty() ? _("Computer") : fileNameText(computer->program);
  }
  if (!seats.at(seat).name.empty()) {
    return wxString::FromUTF8(seats.at(seat).name);
  }
  return seats.second.computer ? _("You")
                               : wxString::Format(_("Player %d"), static_cast<int>(seat) + 1);
}

wxString sideText(const Seats& seats, Stone colour) {
  const wxString side = colour == Stone::Black ? _("Black") : _("White");
  const std::string& name = seats.of(colour).name;
  return name.empty() ? side : wxString::Format(_("%s (%s)"), side, wxString::FromUTF8(name));
}

wxString timeText(Milliseconds left) {
  const auto seconds = static_cast<int>(std::chrono::ceil<std::chrono::seconds>(left).count());
  return seconds < 3600
             ? wxString::Format("%d:%02d", seconds / 60, seconds % 60)
             : wxString::Format("%d:%02d:%02d", seconds / 3600, seconds / 60 % 60, seconds % 60);
}

wxString timeControlText(const TimeControl& clock) {
  const int minutes = clock.seconds[0] / 60;
  switch (clock.kind) {
    case ClockKind::SuddenDeath:
      return wxString::Format(_("%d min each"), minutes);
    case ClockKind::Fischer:
      return wxString::Format(_("%d min + %d s a move"), minutes, clock.increment);
    case ClockKind::PerMove:
      return wxString::Format(_("%d s for each move"), clock.seconds[0]);
    case ClockKind::None:
      break;
  }
  return _("No clock");
}

wxString tallyText(const Seats& seats, const Tally& tally) {
  const auto winsOf = [&](SeatIndex seat) {
    return wxString::Format(_("%s: %d"), playerText(seats, seat), tally.wins[seat]);
  };
  return joined(joined(winsOf(0), winsOf(1)),
                tally.draws > 0 ? wxString::Format(_("drawn: %d"), tally.draws) : wxString());
}

wxString matchStateText(const MatchState& match) {
  const int game = match.earlier.games() + 1;
  if (!match.isMatchOver()) {
    if (match.options.games > 0) {
      return wxString::Format(_("Game %d of %d"), game, match.options.games);
    }
    return match.keepsScore() ? wxString::Format(_("Game %d"), game) : wxString();
  }
  const auto [first, second] = match.score().wins;
  return first == second ? _("The match is drawn")
                         : wxString::Format(_("%s won the match"),
                                            playerText(match.seats, first > second ? 0 : 1));
}

wxString handicapText(const Seats& seats, int handicap) {
  return handicap == 0
             ? _("No handicap")
             : wxString::Format(_("Handicap for %s: %d"), playerText(seats, handicap > 0 ? 0 : 1),
                                std::abs(handicap));
}

wxString threatsText(const std::vector<LineThreat>& threats) {
  wxString text;
  for (const LineThreat& threat : threats) {
    text = joined(text, threatText(threat));
  }
  return text;
}

wxString textOf(const notice::MatchReport& report) {
  const MatchState& match = report.match;
  const Seats seats = match.seats.swappedIf(report.isSwapped);
  wxString text;
  const auto say = [&](const wxString& phrase) {
    // TRANSLATORS: Makes a sentence of a phrase.
    text = sentences(text, phrase.empty() ? phrase : wxString::Format(_("%s."), phrase));
  };
  for (const Stone colour : {Stone::Black, Stone::White}) {
    const SeatIndex seat = seats.indexOf(colour);
    say(joined(wxString::Format(colour == Stone::Black ? _("Black: %s") : _("White: %s"),
                                playerText(seats, seat)),
               match.options.clock.isOn() ? timeText(match.timeLeft[seat]) : wxString()));
  }
  say(matchStateText(match));
  say(match.keepsScore() ? tallyText(seats, match.score()) : wxString());
  say(match.options.handicap != 0 ? handicapText(seats, match.options.handicap) : wxString());
  return text;
}

}  // namespace gomoku
