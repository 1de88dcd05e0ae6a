#include "gomoku/model/game.hpp"

#include <algorithm>
#include <cassert>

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

std::optional<Refusal> Game::place() {
  if (const auto refusal = position_.refusalAt(cursor_)) {
    return refusal;
  }
  position_.play(cursor_);
  notify(GameChange::StonePlaced);
  return std::nullopt;
}

void Game::start(Variant variant) {
  position_ = Position(variant);
  cursor_ = board().centre();
  notify(GameChange::Replaced);
}

void Game::notify(GameChange change) {
  assert(!observers_.isNotifying() && "an observer changed the game");
  observers_.notify([&](GameObserver& observer) { observer.onGameChanged(*this, change); });
}

}  // namespace gomoku
