#include "gomoku/model/rules/position.hpp"

#include <algorithm>
#include <cassert>

#include "gomoku/model/rules/lines.hpp"

namespace gomoku {

bool Position::foulsApply() const {
  return traitsOf(rule_).hasFouls() && toMove_ == Stone::Black && !isOver();
}

std::optional<Foul> Position::foulAt(Point point) const {
  return foulsApply() && board_.holds(point, Stone::None)
             ? traitsOf(rule_).blackFoulAt(board_, point)
             : std::nullopt;
}

std::vector<Point> Position::forbiddenPoints() const {
  return foulsApply() ? gomoku::forbiddenPoints(board_, rule_) : std::vector<Point>();
}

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
  return foulAt(point) ? std::optional(Refusal::Forbidden) : std::nullopt;
}

bool Position::hasLegalPoint() const {
  for (int row = 0; row < board_.size(); ++row) {
    for (int column = 0; column < board_.size(); ++column) {
      if (!refusalAt({column, row})) {
        return true;
      }
    }
  }
  return false;
}

void Position::play(Point point) {
  assert(!isOver() && board_.holds(point, Stone::None));
  const Stone mover = toMove_;
  losingFoul_ = foulAt(point);
  board_.set(point, mover);
  toMove_ = opponentOf(mover);
  moves_.push_back(point);
  winningStones_ = winningStonesThrough(board_, point, rule_);
  if (losingFoul_) {
    finish(Stone::White, EndReason::Foul);
  } else if (!winningStones_.empty()) {
    finish(mover, EndReason::Five);
  } else if (!hasLegalPoint()) {
    finish(Stone::None, EndReason::FullBoard);
  }
}

void Position::finish(Stone winner, EndReason reason) {
  constexpr std::array kByWinner{Outcome::Draw, Outcome::BlackWins, Outcome::WhiteWins};
  if (!isOver()) {
    outcome_ = kByWinner[static_cast<std::size_t>(winner)];
    endReason_ = reason;
  }
}

Position afterMove(Position position, Point point) {
  position.play(point);
  return position;
}

Position afterPass(Position position) {
  position.giveTurnTo(opponentOf(position.toMove()));
  return position;
}

bool isFinished(const Position& position) {
  const Board& board = position.board();
  return position.isOver() || std::ranges::any_of(board.points(), [&](Point point) {
           return board.at(point) != Stone::None &&
                  !winningStonesThrough(board, point, position.variant().rule).empty();
         });
}

}  // namespace gomoku
