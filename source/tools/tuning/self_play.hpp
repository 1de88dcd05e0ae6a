#pragma once

#include <array>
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

/// To its end, or to where the result was certain.
struct TrainingGame {
  Variant variant;
  std::vector<PlayedMove> moves;
};

/// A few stones close together, under any rule, from which neither side is clearly winning.
Position randomOpening(engine::Engine& engine, engine::Random& random);

/// Black's and White's.
using Players = std::array<engine::Engine*, 2>;

/// With `slips`, some moves are merely plausible ones, drawn from it.
TrainingGame playOut(const Players& players, Position position, std::uint64_t nodes,
                     engine::Random* slips);

/// One line a game: "renju 15 H8 I9:35:I9 G7:-20:J10", each move with its score and the best move.
void writeGame(std::ostream& out, const TrainingGame& game);

/// Throws std::runtime_error.
std::vector<TrainingGame> readGames(std::istream& in);

}  // namespace gomoku::tuning
