#include "gomoku/controller/play/scores.hpp"

#include <utility>

namespace gomoku {
namespace {

bool isClassic(const Timeline& ended, const MatchState& match) {
  return ended.position().endReason() == EndReason::Five && ended.tree().variant() == Variant() &&
         ended.tree().info().opening == OpeningRule::Free &&
         match.options == MatchOptions{.games = match.options.games} && !match.assisted &&
         !match.seats.first.isWarned && !match.seats.second.isWarned;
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

void Scores::enter(const Timeline& ended, MatchState& match) {
  if (!ended.position().isWon()) {
    return;
  }
  if (match.seats.second.computer) {
    if (match.seats.second.computer->program.empty() && !std::exchange(match.counted, true)) {
      countAgainstComputer(ended, match);
    }
  } else if (isClassic(ended, match)) {
    const BestResult::Verdict verdict = best_.recordWin(ended.position().moveCount());
    if (verdict != BestResult::Verdict::NoBetter) {
      notices_.post(verdict == BestResult::Verdict::Saved ? notice::Plain::NewBest
                                                          : notice::Plain::BestNotSaved);
    }
  }
}

void Scores::countAgainstComputer(const Timeline& ended, const MatchState& match) {
  const Seats seats = match.seats.swappedIf(ended.opening().isSwapped());
  const Result result = *resultOf(ended.position());
  const bool wasHelped = match.assisted || seats.first.isWarned || match.options.handicap > 0;
  const LevelResult win = wasHelped ? LevelResult::HelpedWin : LevelResult::Win;
  const LevelResult counts = result.winner == seats.firstColour ? win : LevelResult::Loss;
  const bool computerMoved = counts == LevelResult::Loss && result.isOnBoard();
  notices_.post(notice::Counted{computerMoved ? ended.position().lastMove() : std::nullopt,
                                seats.second.computer->level,
                                countGame(settings_, *seats.second.computer, counts), counts});
}

void Scores::follow(const GameTree& game, MatchState& match) {
  const auto before = std::exchange(match.winner, winnerOf(game, match.seats));
  const BySeat<std::string> names{match.seats.first.name, match.seats.second.name};
  if (before == match.winner || !isPair(names)) {
    return;
  }
  const bool saved = settings_.update([&](Settings& settings) {
    PairHistory history = pairHistoryIn(settings, names);
    history.tally.add(before, -1);
    history.tally.add(match.winner);
    history.handicap = match.options.balances ? match.nextHandicap() : history.handicap;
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
