#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "gomoku/engine/engine.hpp"

namespace gomoku::tuning {

struct PlayedMove {
  Point point;
  /// The moves that the search scored, the best first. There are none for the moves that lead up to
  /// the game's starting position. An only move is not searched: its score is that of the reply,
  /// negated.
  std::vector<engine::ScoredMove> candidates;
};

/// A game of the engine against itself, up to a draw or to a position with a VCF.
struct TrainingGame {
  /// The position before the move with this index.
  Position positionBefore(std::size_t move) const;

  Variant variant;
  std::vector<PlayedMove> moves;
};

/// One line, such as "renju 15 H8 I9 G7/J10:-20/G7:-35". Each move is followed by its candidates.
std::string textOf(const TrainingGame& game);

/// Throws std::runtime_error if the line is not what textOf() writes.
TrainingGame parseTrainingGame(std::string_view line);

}  // namespace gomoku::tuning
