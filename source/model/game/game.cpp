#include "gomoku/model/game/game.hpp"

#include <algorithm>
#include <cassert>
#include <utility>

namespace gomoku {

void Game::moveCursor(Step step) {
  const Point wanted = cursor_ + step;
  const int last = board().size() - 1;
  setCursor({std::clamp(wanted.column, 0, last), std::clamp(wanted.row, 0, last)});
}

void Game::setCursor(Point point) {
  if (point != cursor_ && board().contains(point)) {
    cursor_ = point;
    notify(GameChange::CursorMoved);
  }
}

void Game::goTo(int depth) {
  if (std::clamp(depth, 0, timeline_.length()) != timeline_.depth()) {
    timeline_.goTo(depth);
    notify(GameChange::Stepped);
  }
}

void Game::show(Place place) {
  timeline_.show(place);
  notify(GameChange::Stepped);
}

bool Game::play(const Action& action, bool ahead, const std::vector<Property>& details) {
  assert(!action.hasPoint() || !position().refusalAt(action.point));
  const bool changed = timeline_.play(action, ahead, details);
  notify(GameChange::Played);
  return changed;
}

TreeEdit Game::edit(TreeEdit edit, Place place) {
  const bool isComment = changesOnlyComments(edit) && place == timeline_.place();
  TreeEdit inverse = timeline_.edit(std::move(edit), place);
  notify(isComment ? GameChange::Commented : GameChange::Edited);
  return inverse;
}

void Game::notify(GameChange change) {
  assert(!changed_.isNotifying() && "an observer changed the game");
  changed_.notify(change);
}

}  // namespace gomoku
