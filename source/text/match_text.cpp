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
  wxString text = joined(winsOf(0), winsOf(1));
  if (tally.draws > 0) {
    text = joined(text, wxString::Format(_("drawn: %d"), tally.draws));
  }
  return text;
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
  if (first == second) {
    return _("The match is drawn");
  }
  const SeatIndex winner = first > second ? 0 : 1;
  return wxString::Format(_("%s won the match"), playerText(match.seats, winner));
}

wxString handicapText(const Seats& seats, int handicap) {
  if (handicap == 0) {
    return _("No handicap");
  }
  const SeatIndex helped = handicap > 0 ? 0 : 1;
  return wxString::Format(_("Handicap for %s: %d"), playerText(seats, helped), std::abs(handicap));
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
  for (const Stone colour : {Stone::Black, Stone::White}) {
    const SeatIndex seat = seats.indexOf(colour);
    wxString player = wxString::Format(colour == Stone::Black ? _("Black: %s") : _("White: %s"),
                                       playerText(seats, seat));
    if (match.options.clock.isOn()) {
      player = joined(player, timeText(match.timeLeft[seat]));
    }
    text = sentences(text, asSentence(player));
  }
  text = sentences(text, asSentence(matchStateText(match)));
  if (match.keepsScore()) {
    text = sentences(text, asSentence(tallyText(seats, match.score())));
  }
  if (match.options.handicap != 0) {
    text = sentences(text, asSentence(handicapText(seats, match.options.handicap)));
  }
  return text;
}

}  // namespace gomoku
