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

std::optional<Refusal> Game::placeAt(Point point) {
  if (const auto refusal = position().refusalAt(point)) {
    return refusal;
  }
  timeline_.play(point);
  notify(GameChange::StonePlaced);
  return std::nullopt;
}

Timeline Game::load(Timeline timeline, Point cursor) {
  std::swap(timeline_, timeline);
  assert(board().contains(cursor));
  cursor_ = cursor;
  notify(GameChange::Replaced);
  return timeline;
}

void Game::goTo(int depth) {
  if (std::clamp(depth, 0, timeline_.length()) != timeline_.depth()) {
    timeline_.goTo(depth);
    notify(GameChange::Stepped);
  }
}

void Game::switchTo(int depth, NodeId alternative) {
  timeline_.switchTo(depth, alternative);
  notify(GameChange::Stepped);
}

void Game::promote() {
  timeline_.promote();
  notify(GameChange::Edited);
}

void Game::setComment(std::string comment) {
  timeline_.setComment(std::move(comment));
  notify(GameChange::Edited);
}

void Game::notify(GameChange change) {
  assert(!observers_.isNotifying() && "an observer changed the game");
  observers_.notify([&](GameObserver& observer) { observer.onGameChanged(*this, change); });
}

}  // namespace gomoku
