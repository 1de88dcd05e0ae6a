#include "gomoku/model/game/result.hpp"

namespace gomoku {

std::optional<Result> resultOf(const Position& position) {
  switch (position.outcome()) {
    case Outcome::BlackWins:
      return Result{Stone::Black, EndReason::Five};
    case Outcome::WhiteWins:
      return Result{Stone::White, position.losingFoul() ? EndReason::Foul : EndReason::Five};
    case Outcome::Draw:
      return Result{Stone::None, EndReason::FullBoard};
    case Outcome::Unfinished:
      break;
  }
  return std::nullopt;
}

}  // namespace gomoku
