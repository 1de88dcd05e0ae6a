#pragma once

#include <algorithm>
#include <array>
#include <cstdint>

#include "gomoku/engine/board/search_board.hpp"

/// Which moves are worth a look. None of these lists holds a forbidden point.
namespace gomoku::engine {

/// A move whose rating is higher by this much is e times as likely to be the best.
inline constexpr int kRatingPerLogit = 256;

struct RatedMove {
  Cell cell;
  int rating;
};

class MoveList {
 public:
  void add(Cell cell) { moves_[size_++].cell = cell; }
  void clear() { size_ = 0; }
  int size() const { return size_; }
  bool empty() const { return size_ == 0; }
  RatedMove& operator[](int index) { return moves_[index]; }
  RatedMove* begin() { return moves_.data(); }
  RatedMove* end() { return begin() + size_; }

  template <typename Test>
  void keepIf(const Test& test) {
    const auto fails = [&](const RatedMove& move) { return !test(move.cell); };
    size_ = static_cast<int>(std::remove_if(begin(), end(), fails) - begin());
  }

  /// Brings the best of the moves from `index` on to that place.
  const RatedMove& pick(int index);

 private:
  std::array<RatedMove, std::size_t{Board::kMaxSize} * Board::kMaxSize> moves_;
  int size_ = 0;
};

/// How hard the side to move is pressed, short of facing a four.
enum class Pressure : std::uint8_t {
  None,
  /// The opponent can make two threats with one stone.
  Fork,
  /// The opponent can make an open four.
  OpenThree,
};

Pressure pressureOn(const SearchBoard& board);

/// The points near a stone.
void addNearMoves(const SearchBoard& board, MoveList& moves);

void addFours(const SearchBoard& board, MoveList& moves);

/// The moves, other than fours, that leave the opponent no open four to make.
void addBlocks(const SearchBoard& board, MoveList& moves);

/// Blocks and fours under Pressure::OpenThree, and otherwise the near moves.
void addSensibleMoves(const SearchBoard& board, MoveList& moves);

/// The points at which a stone would spoil the opponent's strongest fork.
CellSet parriesOfFork(const SearchBoard& board);

}  // namespace gomoku::engine
