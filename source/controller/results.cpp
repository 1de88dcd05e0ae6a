#include "gomoku/controller/results.hpp"

#include <utility>

namespace gomoku {
namespace {

void recordBest(int moveCount, const ResultBooks& books) {
  const BestResult::Verdict verdict = books.best.recordWin(moveCount);
  if (verdict == BestResult::Verdict::Saved) {
    books.notices.post(notice::Plain::NewBest);
  } else if (verdict == BestResult::Verdict::NotSaved) {
    books.notices.post(notice::Plain::BestNotSaved);
  }
}

void recordAgainst(const Opponent& opponent, const Position& position, const ResultBooks& books) {
  const Stone winner = position.outcome() == Outcome::BlackWins ? Stone::Black : Stone::White;
  const bool won = winner != opponent.colour;
  books.notices.post(notice::Counted{won ? std::nullopt : position.lastMove(), opponent.level,
                                     countGame(books.settings, opponent.level, won)});
}

}  // namespace

void recordResult(const Position& position, GameFacts& facts, const ResultBooks& books) {
  if (!position.isWon()) {
    return;
  }
  if (facts.opponent) {
    if (!std::exchange(facts.counted, true)) {
      recordAgainst(*facts.opponent, position, books);
    }
  } else if (position.variant() == Variant() && !facts.assisted) {
    recordBest(position.moveCount(), books);
  }
}

}  // namespace gomoku
