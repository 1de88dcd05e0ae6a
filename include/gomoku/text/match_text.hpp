#pragma once

#include <wx/string.h>

#include "gomoku/coach/threats.hpp"
#include "gomoku/controller/notice.hpp"

/// What is said of the players, their score and their clocks, in the player's language.
namespace gomoku {

/// The name, or else "Computer", "You" or "Player 1".
wxString playerText(const Seats& seats, SeatIndex seat);

/// "Black", or "Black (Ann)"
wxString sideText(const Seats& seats, Stone colour);

/// "4:05", rounded up as a clock shows it.
wxString timeText(Milliseconds left);

/// "5 minutes each", for equal times.
wxString timeControlText(const TimeControl& clock);

/// One sentence that says how this kind of clock works.
wxString clockSummary(const TimeControl& clock);

/// "Best of three"
wxString matchLengthText(int games);

/// "Ann leads 2–1."
wxString scoreText(const MatchState& match);

/// "Ann: 2, Bob: 1, drawn: 1"
wxString tallyText(const Seats& seats, const Tally& tally);

/// "Game 2 of 5", "Ann won the match"; empty where there is no match.
wxString matchStateText(const MatchState& match);

/// "Handicap for Ann: 2"
wxString handicapText(const Seats& seats, int handicap);

/// "a four from F8 to I8 and an open three from I8 to I10"
wxString threatsText(const std::vector<LineThreat>& threats);

/// It begins with the win of the `warned` side, if that has one.
wxString warningText(const Warning& warning, Stone warned);

wxString textOf(const notice::MatchReport& report);

}  // namespace gomoku
