#include "gomoku/controller/computer.hpp"

#include <utility>

namespace gomoku {

Computer::Computer(const Game& game, const History& history, EnginePort& engine, Listener listener)
    : game_(game),
      history_(history),
      engine_(engine),
      listener_(std::move(listener)),
      subscription_(game.subscribe(*this)) {}

bool Computer::hasTurn() const {
  return isComputersTurn(game_.position(), history_.facts());
}

bool Computer::isDue() const {
  return hasTurn() && (willingness_ == Willingness::Invited ||
                       (willingness_ == Willingness::AtEndOfLine && game_.timeline().isAtEnd()));
}

void Computer::update() {
  const auto& opponent = history_.facts().opponent;
  if (!opponent || !isDue() || awaited_) {
    return;
  }
  engine_.findMove(game_.position(), *opponent,
                   [this, request = startRequest()](std::optional<Point> point) {
                     if (accepts(request, point) && point) {
                       listener_.onMove(*point);
                     }
                   });
}

void Computer::hold() {
  rest();
  willingness_ = Willingness::Held;
}

void Computer::askForHint() {
  hintRequest_ = startRequest();
  engine_.findHint(game_.position(), [this, request = hintRequest_](std::optional<Hint> hint) {
    if (accepts(request, hint ? std::optional(hint->point) : std::nullopt) && hint) {
      listener_.onHint(*hint);
    }
  });
}

void Computer::rest() {
  if (std::exchange(awaited_, std::nullopt)) {
    engine_.stop();
  }
}

void Computer::onGameChanged(const Game& /*game*/, GameChange change) {
  if (isHinting()) {
    rest();
  }
  if (change != GameChange::CursorMoved && change != GameChange::Edited) {
    rest();
    willingness_ =
        change == GameChange::StonePlaced ? Willingness::Invited : Willingness::AtEndOfLine;
  }
}

int Computer::startRequest() {
  awaited_ = ++requestCount_;
  return requestCount_;
}

bool Computer::accepts(int request, std::optional<Point> point) {
  if (awaited_ != request) {
    return false;
  }
  awaited_.reset();
  if (point && !game_.position().refusalAt(*point)) {
    return true;
  }
  hold();
  listener_.onNoAnswer();
  return false;
}

}  // namespace gomoku
