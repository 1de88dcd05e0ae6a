#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "gomoku/model/board.hpp"

namespace gomoku {

enum class Outcome : std::uint8_t { Unfinished, BlackWins, WhiteWins, Draw };

enum class Refusal : std::uint8_t { GameOver, OffBoard, Occupied };

/// A board with everything that follows from the moves that led to it.
class Position {
 public:
  const Board& board() const { return board_; }
  Stone toMove() const { return toMove_; }
  const std::vector<Point>& moves() const { return moves_; }
  int moveCount() const { return static_cast<int>(moves_.size()); }
  std::optional<Point> lastMove() const {
    return moves_.empty() ? std::nullopt : std::optional(moves_.back());
  }
  Outcome outcome() const { return outcome_; }
  bool isOver() const { return outcome_ != Outcome::Unfinished; }
  bool isWon() const { return isOver() && outcome_ != Outcome::Draw; }
  const std::vector<Point>& winningStones() const { return winningStones_; }

  /// Why the side to move may not play at `point`; nothing if it may.
  std::optional<Refusal> refusalAt(Point point) const;

  /// Requires that refusalAt(point) is empty.
  void play(Point point);

  friend bool operator==(const Position&, const Position&) = default;

 private:
  Board board_;
  Stone toMove_ = Stone::Black;
  std::vector<Point> moves_;
  Outcome outcome_ = Outcome::Unfinished;
  std::vector<Point> winningStones_;
};

}  // namespace gomoku
