#pragma once

#include <cstdint>
#include <optional>

#include "gomoku/model/observer_list.hpp"
#include "gomoku/model/position.hpp"

namespace gomoku {

class Game;

enum class GameChange : std::uint8_t { CursorMoved, StonePlaced, Replaced };

class GameObserver {
 public:
  virtual ~GameObserver() = default;

  /// Called once for each change, after it is complete. Must not change the game.
  virtual void onGameChanged(const Game& game, GameChange change) = 0;
};

/// The game on show: its position and the cursor.
class Game {
 public:
  const Position& position() const { return position_; }
  const Board& board() const { return position_.board(); }
  Point cursor() const { return cursor_; }

  /// Stops at the edge.
  void moveCursor(Step step);

  /// Ignores a point that is not on the board.
  void setCursor(Point point);

  /// Plays at the cursor, or changes nothing and says why.
  [[nodiscard]] std::optional<Refusal> place();

  void start(Variant variant);
  void restart() { start(position_.variant()); }

  [[nodiscard]] Subscription subscribe(GameObserver& observer) const {
    return observers_.add(observer);
  }

 private:
  void notify(GameChange change);

  Position position_;
  Point cursor_ = position_.board().centre();
  mutable ObserverList<GameObserver> observers_;
};

}  // namespace gomoku
