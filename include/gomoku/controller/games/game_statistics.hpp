#pragma once

#include <optional>
#include <string>
#include <vector>

#include "gomoku/controller/games/game_filter.hpp"

/// How players and moves have fared in the games of a catalogue.
namespace gomoku {

struct Results {
  /// Counts a game for the side that had `colour`.
  void count(std::optional<Stone> winner, Stone colour);

  /// The share of the points, from 0 to 1. Nothing if no game has a result.
  std::optional<double> score() const;

  int games = 0;
  int wins = 0;
  int draws = 0;
  int losses = 0;
};

/// One player's games, or those of them with one colour, or with one colour in one opening.
struct ScoreRow {
  GameCatalogue::PlayerId player = 0;
  Stone colour = Stone::None;
  std::optional<OpeningId> opening;
  Results results;
};

/// For one player: all games, those with each colour, and those in each opening with each colour.
/// Otherwise a row for each player who is searched for. The most played come first, up to a limit.
/// `counted` has a flag for each game.
std::vector<ScoreRow> scoresIn(const GameCatalogue& catalogue, const GameMatcher& matcher,
                               const std::vector<bool>& counted);

/// What games say of a position.
struct PositionStatistics {
  struct NextMove {
    Point point;
    /// For the side to move.
    Results results;
    /// How many lines go through the move, counting every variation.
    int lines = 0;
    /// The first comment that any of the games has on the move.
    std::string comment;
  };

  /// The most played first.
  std::vector<NextMove> moves;
  /// The first comments on the position itself.
  std::vector<std::string> notes;
};

/// `hits` are those of the position on show. Of symmetric moves, the one that the timeline's own
/// tree has stands for all.
PositionStatistics statisticsOf(const Timeline& timeline, const GameCatalogue& catalogue,
                                const std::vector<GameCatalogue::Hit>& hits,
                                const std::vector<bool>& counted);

}  // namespace gomoku
