#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "gomoku/engine/network/network.hpp"
#include "gomoku/engine/search/moves.hpp"
#include "gomoku/engine/search/score.hpp"

namespace gomoku::engine {

/// Every version of every point's channels along a line of play, so that undoing copies nothing.
struct PointVersions {
  struct Origin {
    std::uint16_t cell;
    std::uint16_t previous;
  };

  /// Number 0 is all zeros: a stone, or a point with none in reach.
  std::vector<Channels> channels = std::vector<Channels>(1);
  std::vector<Origin> origins;
  std::array<std::uint16_t, kCells> latest{};
  std::uint16_t last = 0;
};

/// Runs the network for one thread. It catches up from the last position on the way that it has
/// seen.
class Evaluator {
 public:
  explicit Evaluator(Network& network) : network_(network) {}

  /// For the side to move.
  Score evaluate(const SearchBoard& board);

  /// Adds the network's opinion to the policy's ratings.
  void refine(const SearchBoard& board, std::span<RatedMove> moves);

 private:
  struct Turn {
    Channels sum;
    std::uint64_t hash = 0;
    std::uint16_t lastVersion = 0;
  };

  const Channels& catchUp(const SearchBoard& board);

  Network& network_;
  const NetworkTables* tables_ = nullptr;
  PointVersions versions_;
  std::vector<Turn> turns_ = std::vector<Turn>(1);
  int turnCount_ = 0;
};

/// The instruction sets that the network can use on this processor, the best first.
std::vector<std::string> instructionSets();

/// For comparing them, while no search runs. They all give the same results.
void useInstructionSet(const std::string& name);

}  // namespace gomoku::engine
