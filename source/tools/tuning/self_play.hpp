#pragma once

#include <cstdint>
#include <iosfwd>
#include <optional>
#include <vector>

#include "gomoku/engine/engine.hpp"
#include "gomoku/engine/random.hpp"

namespace gomoku::tuning {

struct PlayedMove {
  Point point;
  /// The search's score and choice; nothing for the random moves of the opening.
  std::optional<engine::Score> score;
  Point best;
};

/// A classic game, to its end or to where the result was certain.
using TrainingGame = std::vector<PlayedMove>;

TrainingGame playAgainstItself(engine::Engine& engine, std::uint64_t nodes, engine::Random& random);

/// One line a game: "H8 I9:35:I9 G7:-20:J10", each move with its score and the best move.
void writeGame(std::ostream& out, const TrainingGame& game);

/// Throws std::runtime_error.
std::vector<TrainingGame> readGames(std::istream& in);

}  // namespace gomoku::tuning
