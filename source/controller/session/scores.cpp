#include "gomoku/controller/session/scores.hpp"

#include <utility>

namespace gomoku {

void Scores::enter(Result result, const Position& end, Standing& standing) {
  if (result.winner == Stone::None) {
    return;
  }
  if (const auto& computer = standing.seats.second.computer) {
    if (!std::exchange(standing.counted, true)) {
      const bool won = result.winner == standing.seats.firstColour;
      notices_.post(notice::Counted{won ? std::nullopt : end.lastMove(), computer->level,
                                    countGame(settings_, computer->level, won)});
    }
  } else if (end.variant() == Variant() && !standing.assisted) {
    const BestResult::Verdict verdict = best_.recordWin(end.moveCount());
    if (verdict != BestResult::Verdict::NoBetter) {
      notices_.post(verdict == BestResult::Verdict::Saved ? notice::Plain::NewBest
                                                          : notice::Plain::BestNotSaved);
    }
  }
}

void Scores::resetBest() {
  notices_.post(best_.reset() ? notice::Plain::BestReset : notice::Plain::BestNotReset);
}

}  // namespace gomoku
