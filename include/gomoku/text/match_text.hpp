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

/// "5 min + 3 s a move", for equal times.
wxString timeControlText(const TimeControl& clock);

/// "Ann 2, Bob 1, drawn 1"
wxString tallyText(const Seats& seats, const Tally& tally);

/// "Game 2 of 5", "Ann won the match"; empty where there is no match.
wxString matchStateText(const MatchState& match);

/// "Handicap for Ann: 2"
wxString handicapText(const Seats& seats, int handicap);

/// "a four (F8, G8, H8, I8), an open three (I8, I9, I10)"
wxString threatsText(const std::vector<LineThreat>& threats);

wxString textOf(const notice::MatchReport& report);

}  // namespace gomoku
