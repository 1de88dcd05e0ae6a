#pragma once

#include <cstdint>

#include "gomoku/model/game/signal.hpp"
#include "gomoku/model/game/timeline.hpp"

namespace gomoku {

class Game;

enum class GameChange : std::uint8_t {
  CursorMoved,
  /// A stone, or any other action.
  Played,
  /// Another node is on show.
  Stepped,
  /// The comment on show has changed, and nothing else.
  Commented,
  /// The tree has changed in any other way, and perhaps the position with it.
  Edited,
  /// Another game is on show. Only the observers of a window's board are told this.
  Replaced,
};

class GameObserver {
 public:
  virtual ~GameObserver() = default;

  /// Called once for each change, after it is complete. Must not change the game.
  virtual void onGameChanged(const Game& game, GameChange change) = 0;
};

/// The observed model: the tree with its information and result, the node on show, and the cursor.
class Game {
 public:
  /// The cursor begins in the centre.
  explicit Game(Timeline timeline = Timeline()) : timeline_(std::move(timeline)) {}

  const Timeline& timeline() const { return timeline_; }
  const GameTree& tree() const { return timeline_.tree(); }
  const Position& position() const { return timeline_.position(); }
  const Board& board() const { return position().board(); }
  Point cursor() const { return cursor_; }

  /// Stops at the edge.
  void moveCursor(Step step);

  /// Ignores a point that is not on the board.
  void setCursor(Point point);

  // As in Timeline.
  void goTo(int depth);
  void show(Place place);
  bool play(const Action& action, bool ahead = false, const std::vector<Property>& details = {});
  TreeEdit edit(TreeEdit edit, Place place);

  [[nodiscard]] Subscription subscribe(GameObserver& observer) const {
    return changed_.subscribe(
        [this, &observer](GameChange change) { observer.onGameChanged(*this, change); });
  }

 private:
  void notify(GameChange change);

  Timeline timeline_;
  Point cursor_ = board().centre();
  Signal<GameChange> changed_;
};

}  // namespace gomoku
