#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "gomoku/engine/network/accumulator.hpp"
#include "gomoku/engine/search/moves.hpp"
#include "gomoku/engine/search/score.hpp"

namespace gomoku::engine {

/// Runs the network for one thread. It catches up from the last position on the way that it has
/// seen.
class Evaluator {
 public:
  explicit Evaluator(Network& network) : network_(network) {}

  /// For the side to move.
  Assessment assess(const SearchBoard& board);
  Score evaluate(const SearchBoard& board) { return assess(board).score; }

  /// Says how likely each move is to be the best. Only the differences of the ratings matter.
  void rateMoves(const SearchBoard& board, std::span<RatedMove> moves);

 private:
  void startFromEmptyBoard(const SearchBoard& board);
  void rewindToSharedTurn(const SearchBoard& board);
  void addTurn(const SearchBoard& board);
  void catchUp(const SearchBoard& board);

  Network& network_;
  const NetworkTables* tables_ = nullptr;
  Accumulator accumulator_;
  /// The layer that the value and the ratings share, and the hash of its position.
  Units<layout::kMixed> mixed_{};
  std::uint64_t mixedHash_ = 0;
};

/// The instruction sets that the network can use on this processor, the best first.
std::vector<std::string> instructionSets();

/// For comparing them, while no search runs. They all give the same results.
void useInstructionSet(const std::string& name);

}  // namespace gomoku::engine
