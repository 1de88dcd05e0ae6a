#pragma once

#include <wx/string.h>

#include "gomoku/controller/games/explorer.hpp"

/// What is said of a list of games, in the player's language.
namespace gomoku {

wxString gameColumnText(GameColumn column);
wxString gameCellText(const Explorer& explorer, GameCatalogue::GameId id, GameColumn column);
/// Its name, or else its three moves.
wxString openingText(OpeningId opening);

/// "12 of 300 games", and how far the reading has come.
wxString listedGamesText(const Explorer& explorer);
/// "2 files could not be read. 1 game could not be read." Empty if all were read.
wxString unreadableCountText(const GameLoader& loader);
/// The file's name and the cause.
wxString unreadableText(const Unreadable& unreadable);

/// Whose or which games the row counts.
wxString scoreRowText(const Explorer& explorer, const ScoreRow& row);
/// "62%". Empty if no game has a result.
wxString resultsScoreText(const Results& results);

/// It says whose games are counted.
wxString playedNextCaptionText(const Explorer& explorer, const Document& document);
wxString playedNextText(const PositionStatistics::NextMove& move);

}  // namespace gomoku
