#pragma once

#include <cstdint>
#include <optional>

#include "gomoku/model/game/observer_list.hpp"
#include "gomoku/model/game/timeline.hpp"

namespace gomoku {

class Game;

enum class GameChange : std::uint8_t {
  CursorMoved,
  StonePlaced,
  /// Another position of the same tree is on show.
  Stepped,
  /// The tree has changed, and the position has not.
  Edited,
  Replaced,
};

class GameObserver {
 public:
  virtual ~GameObserver() = default;

  /// Called once for each change, after it is complete. Must not change the game.
  virtual void onGameChanged(const Game& game, GameChange change) = 0;
};

/// The game on show: its history, its position and the cursor.
class Game {
 public:
  const Timeline& timeline() const { return timeline_; }
  const Position& position() const { return timeline_.position(); }
  const Board& board() const { return position().board(); }
  Point cursor() const { return cursor_; }

  /// Stops at the edge.
  void moveCursor(Step step);

  /// Ignores a point that is not on the board.
  void setCursor(Point point);

  /// Plays at the cursor, or changes nothing and says why.
  [[nodiscard]] std::optional<Refusal> place() { return placeAt(cursor_); }

  /// The same at any point, with the cursor left where it is.
  [[nodiscard]] std::optional<Refusal> placeAt(Point point);

  /// Returns the game that was on show.
  Timeline load(Timeline timeline, Point cursor);

  // As in Timeline.
  void goTo(int depth);
  void switchTo(int depth, NodeId alternative);
  void promote();
  void setComment(std::string comment);

  [[nodiscard]] Subscription subscribe(GameObserver& observer) const {
    return observers_.add(observer);
  }

 private:
  void notify(GameChange change);

  Timeline timeline_;
  Point cursor_ = board().centre();
  mutable ObserverList<GameObserver> observers_;
};

}  // namespace gomoku
