#include "gomoku/controller/session/scores.hpp"

#include <utility>

namespace gomoku {
namespace {

bool isClassic(const Timeline& ended, const Standing& standing) {
  return ended.position().endReason() == EndReason::Five && ended.tree().variant() == Variant() &&
         ended.tree().info().opening == OpeningRule::Free &&
         standing.options == MatchOptions{.games = standing.options.games} && !standing.assisted &&
         !standing.seats.first.isWarned && !standing.seats.second.isWarned;
}

std::optional<Winner> winnerOf(const GameTree& game, const Seats& seats) {
  const auto& result = game.info().result;
  if (!result) {
    return std::nullopt;
  }
  const Seats atEnd = seats.swappedIf(replayMainLine(game).isSwapped);
  return result->winner == Stone::None ? Winner::Neither
                                       : static_cast<Winner>(atEnd.indexOf(result->winner));
}

}  // namespace

void Scores::enter(const Timeline& ended, Standing& standing) {
  if (!ended.position().isWon()) {
    return;
  }
  if (standing.seats.second.computer) {
    if (standing.seats.second.computer->program.empty() && !std::exchange(standing.counted, true)) {
      countAgainstComputer(ended, standing);
    }
  } else if (isClassic(ended, standing)) {
    const BestResult::Verdict verdict = best_.recordWin(ended.position().moveCount());
    if (verdict != BestResult::Verdict::NoBetter) {
      notices_.post(verdict == BestResult::Verdict::Saved ? notice::Plain::NewBest
                                                          : notice::Plain::BestNotSaved);
    }
  }
}

void Scores::countAgainstComputer(const Timeline& ended, const Standing& standing) {
  const Seats seats = standing.seats.swappedIf(ended.opening().isSwapped());
  const Result result = *resultOf(ended.position());
  const bool wasHelped = standing.assisted || seats.first.isWarned || standing.options.handicap > 0;
  const LevelResult win = wasHelped ? LevelResult::HelpedWin : LevelResult::Win;
  const LevelResult counts = result.winner == seats.firstColour ? win : LevelResult::Loss;
  const bool computerMoved = counts == LevelResult::Loss && result.isOnBoard();
  notices_.post(notice::Counted{computerMoved ? ended.position().lastMove() : std::nullopt,
                                seats.second.computer->level,
                                countGame(settings_, *seats.second.computer, counts), counts});
}

void Scores::follow(const GameTree& game, Standing& standing) {
  const auto before = std::exchange(standing.winner, winnerOf(game, standing.seats));
  const BySeat<std::string> names{standing.seats.first.name, standing.seats.second.name};
  if (before == standing.winner || !isPair(names)) {
    return;
  }
  const bool saved = settings_.update([&](Settings& settings) {
    PairHistory history = pairHistoryIn(settings, names);
    history.tally.add(before, -1);
    history.tally.add(standing.winner);
    history.handicap = standing.options.balances ? standing.nextHandicap() : history.handicap;
    writePairHistory(history, names, settings);
  });
  if (!saved) {
    notices_.post(notice::Plain::ResultNotSaved);
  }
}

void Scores::resetBest() {
  notices_.post(best_.reset() ? notice::Plain::BestReset : notice::Plain::BestNotReset);
}

}  // namespace gomoku
