#pragma once

#include <wx/string.h>

#include "gomoku/engine/engine.hpp"

/// What is said of an engine's lines, in the player's language.
namespace gomoku {

/// "Wins in 9", "Loses in 4", or the mover's chances: "64%". Only a proved result is certain, so
/// the chances stay between 1% and 99%.
wxString scoreText(engine::Score score);
/// The same for a point of the board: "W9", "L4", "64%".
wxString shortScoreText(engine::Score score);
wxString lossText(int moves);
wxString shortLossText(int moves);

/// The score, unless the engine has given none, and then the moves.
wxString analysedLineText(const engine::Analysis& analysis, const engine::Line& line);

}  // namespace gomoku
