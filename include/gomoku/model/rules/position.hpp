#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "gomoku/model/rules/variant.hpp"

namespace gomoku {

enum class Outcome : std::uint8_t { Unfinished, BlackWins, WhiteWins, Draw };

enum class EndReason : std::uint8_t {
  Five,
  Foul,
  FullBoard,
  Passes,
  Resignation,
  Time,
  Agreement,
  Unstated,
};

enum class Refusal : std::uint8_t { GameOver, OffBoard, Occupied, Forbidden };

/// A board with everything that follows from the moves that led to it.
class Position {
 public:
  explicit Position(Variant variant = {}) : rule_(variant.rule), board_(variant.size) {}

  Variant variant() const { return {rule_, board_.size()}; }
  const Board& board() const { return board_; }
  Stone toMove() const { return toMove_; }
  const std::vector<Point>& moves() const { return moves_; }
  int moveCount() const { return static_cast<int>(moves_.size()); }
  std::optional<Point> lastMove() const {
    return moves_.empty() ? std::nullopt : std::optional(moves_.back());
  }
  Outcome outcome() const { return outcome_; }
  EndReason endReason() const { return endReason_; }
  bool isOver() const { return outcome_ != Outcome::Unfinished; }
  bool isWon() const { return isOver() && outcome_ != Outcome::Draw; }
  const std::vector<Point>& winningStones() const { return winningStones_; }

  /// The foul by which Black lost, if that is how the game ended.
  const std::optional<Foul>& losingFoul() const { return losingFoul_; }

  /// The foul that the side to move would commit at `point`.
  std::optional<Foul> foulAt(Point point) const;

  /// Where the side to move may not play, though the point is empty.
  std::vector<Point> forbiddenPoints() const;

  /// Why the side to move may not play at `point`; nothing if it may.
  std::optional<Refusal> refusalAt(Point point) const;

  /// Requires an empty point and an unfinished game. A forbidden move loses, as in a record.
  void play(Point point);

  /// Ends the game, unless it is over. No winner means a draw.
  void finish(Stone winner, EndReason reason);

  /// Puts a stone down, or clears a point, outside the order of play. It decides no game.
  void arrange(Point point, Stone stone) { board_.set(point, stone); }
  void giveTurnTo(Stone stone) { toMove_ = stone; }

  friend bool operator==(const Position&, const Position&) = default;

 private:
  bool foulsApply() const;
  bool hasLegalPoint() const;

  Rule rule_;
  Board board_;
  Stone toMove_ = Stone::Black;
  std::vector<Point> moves_;
  Outcome outcome_ = Outcome::Unfinished;
  EndReason endReason_ = EndReason::Unstated;
  std::vector<Point> winningStones_;
  std::optional<Foul> losingFoul_;
};

Position afterMove(Position position, Point point);
Position afterPass(Position position);

/// Over, or set up with a five already on the board.
bool isFinished(const Position& position);

}  // namespace gomoku
