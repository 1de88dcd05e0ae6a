#include "gomoku/model/game/result.hpp"

namespace gomoku {

std::optional<Result> resultOf(const Position& position) {
  switch (position.outcome()) {
    case Outcome::BlackWins:
      return Result{Stone::Black, position.endReason()};
    case Outcome::WhiteWins:
      return Result{Stone::White, position.endReason()};
    case Outcome::Draw:
      return Result{Stone::None, position.endReason()};
    case Outcome::Unfinished:
      break;
  }
  return std::nullopt;
}

}  // namespace gomoku
