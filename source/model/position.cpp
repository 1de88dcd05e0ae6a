#include "gomoku/model/position.hpp"

#include <cassert>

#include "gomoku/model/rules.hpp"

namespace gomoku {

std::optional<Refusal> Position::refusalAt(Point point) const {
  if (isOver()) {
    return Refusal::GameOver;
  }
  if (!board_.contains(point)) {
    return Refusal::OffBoard;
  }
  if (board_.at(point) != Stone::None) {
    return Refusal::Occupied;
  }
  return std::nullopt;
}

void Position::play(Point point) {
  assert(!refusalAt(point));
  const Stone mover = toMove_;
  board_.set(point, mover);
  toMove_ = opponentOf(mover);
  moves_.push_back(point);
  winningStones_ = winningStonesThrough(board_, point);
  if (!winningStones_.empty()) {
    outcome_ = mover == Stone::Black ? Outcome::BlackWins : Outcome::WhiteWins;
  } else if (board_.isFull()) {
    outcome_ = Outcome::Draw;
  }
}

}  // namespace gomoku
