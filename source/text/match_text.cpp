#include "gomoku/text/match_text.hpp"

#include <wx/intl.h>

#include <algorithm>
#include <cstdlib>

#include "gomoku/text/engine_text.hpp"
#include "gomoku/text/game_text.hpp"
#include "gomoku/text/history_text.hpp"

namespace gomoku {
namespace {

wxString threatText(const LineThreat& threat) {
  const wxString from = pointName(threat.stones.front());
  const wxString to = pointName(threat.stones.back());
  switch (threat.kind) {
    case ThreatKind::OpenThree:
      return wxString::Format(_("an open three from %s to %s"), from, to);
    case ThreatKind::Four:
      return wxString::Format(_("a four from %s to %s"), from, to);
    case ThreatKind::OpenFour:
      return wxString::Format(_("an open four from %s to %s"), from, to);
    case ThreatKind::Five:
      break;
  }
  return wxString::Format(_("five in a row from %s to %s"), from, to);
}

}  // namespace

wxString playerText(const Seats& seats, SeatIndex seat) {
  if (const auto& computer = seats.at(seat).computer) {
    return computer->outside ? engineNameText(*computer->outside) : _("Computer");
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
      return wxString::Format(_("%d minutes each"), minutes);
    case ClockKind::Fischer:
      return wxString::Format(_("%d minutes each, plus %d seconds a move"), minutes,
                              clock.increment);
    case ClockKind::PerMove:
      return wxString::Format(_("%d seconds for each move"), clock.seconds[0]);
    case ClockKind::None:
      break;
  }
  return _("No clock");
}

wxString clockSummary(const TimeControl& clock) {
  switch (clock.kind) {
    case ClockKind::SuddenDeath:
      return _("Each player has this time for the whole game, and loses if it runs out.");
    case ClockKind::Fischer:
      return _(
          "Each move adds some seconds to a player's time, and a player whose time runs out "
          "loses.");
    case ClockKind::PerMove:
      return _("The time starts anew for every move, and a player who takes longer loses.");
    case ClockKind::None:
      break;
  }
  return _("The players may think as long as they like.");
}

wxString matchLengthText(int games) {
  if (games == 0) {
    return _("No set number of games");
  }
  if (games == 1) {
    return _("One game");
  }
  if (games == 3) {
    return _("Best of three");
  }
  return wxString::Format(_("Best of %d games"), games);
}

wxString scoreText(const MatchState& match) {
  const auto [first, second] = match.score().wins;
  const wxString score =
      wxString::Format(L"%d–%d", std::max(first, second), std::min(first, second));
  if (match.isMatchOver()) {
    return wxString::Format(_("The final score is %s."), score);
  }
  const std::optional<SeatIndex> leader = match.leader();
  if (!leader) {
    return wxString::Format(_("The score is level at %s."), score);
  }
  if (*leader == 0 && match.seats.second.computer) {
    return wxString::Format(_("You lead %s."), score);
  }
  return wxString::Format(_("%s leads %s."), playerText(match.seats, *leader), score);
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
  const auto winner = match.leader();
  if (!winner) {
    return _("The match is drawn");
  }
  return wxString::Format(_("%s won the match"), playerText(match.seats, *winner));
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
    text = text.empty() ? threatText(threat)
                        : wxString::Format(_("%s and %s"), text, threatText(threat));
  }
  return text;
}

wxString warningText(const Warning& warning, Stone warned) {
  if (warning.threats.empty()) {
    return {};
  }
  const bool isBlack = warned == Stone::Black;
  const wxString threats = threatsText(warning.threats);
  if (!warning.ownWin) {
    return wxString::Format(isBlack ? _("Watch out: White has %s.") : _("Watch out: Black has %s."),
                            threats);
  }
  const wxString win = warning.ownWin->kind == ThreatKind::OpenThree
                           ? _("You can win: you have %s, and can make it an open four.")
                           : _("You can win now: you have %s, and can make five.");
  return sentences(wxString::Format(win, threatText(*warning.ownWin)),
                   wxString::Format(isBlack ? _("If you do not, watch out: White has %s.")
                                            : _("If you do not, watch out: Black has %s."),
                                    threats));
}

wxString textOf(const notice::MatchReport& report) {
  const MatchState& match = report.match;
  const Seats seats = match.seats.swappedIf(report.isSwapped);
  wxString text;
  for (const Stone colour : {Stone::Black, Stone::White}) {
    const SeatIndex seat = seats.indexOf(colour);
    wxString player = wxString::Format(colour == Stone::Black ? _("Black: %s") : _("White: %s"),
                                       playerText(seats, seat));
    if (seats.at(seat).hasOwnEngine()) {
      const engine::Level level = seats.at(seat).computer->level;
      player = joined(player, wxString::Format(_("level %s"), engine::levelName(level)));
    }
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
