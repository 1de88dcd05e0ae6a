#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <cstdlib>
#include <vector>

#include "gomoku/engine/network/weights.hpp"
#include "gomoku/engine/search/moves.hpp"

namespace gomoku::engine {

/// What the policy knows of a move. `others` are places in a block of the policy's weights.
struct MoveFeatures {
  std::uint16_t ownPattern;
  std::uint16_t opponentPattern;
  std::array<std::uint16_t, 4> others;
};

/// Describes the moves of one position.
class MoveDescriber {
 public:
  explicit MoveDescriber(const SearchBoard& board);

  Pressure pressure() const { return pressure_; }
  MoveFeatures describe(Cell cell) const;

 private:
  const SearchBoard& board_;
  const std::vector<Pattern>& patterns_ = allPatterns();
  Pressure pressure_;
  Cell lastMove_;
  Cell ownMove_;
  CellSet parries_;
};

/// A quick linear guess at how likely each move is to be the best, which the network refines.
class Policy {
 public:
  explicit Policy(const Weights& weights);

  /// A rating higher by kWeightOne means e times as likely.
  void rate(const SearchBoard& board, MoveList& moves) const;

  /// The parts of a calm position's rating that come from building and from blocking.
  int attackRating(const SearchBoard& board, Cell cell) const;
  int defenceRating(const SearchBoard& board, Cell cell) const;

 private:
  struct Block {
    std::vector<std::int16_t> own = std::vector<std::int16_t>(kPatterns);
    std::vector<std::int16_t> opponent = std::vector<std::int16_t>(kPatterns);
    Weights others;
  };

  std::array<Block, layout::kPressures> blocks_;
};

}  // namespace gomoku::engine
