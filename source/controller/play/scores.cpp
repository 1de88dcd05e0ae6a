#include "gomoku/controller/play/scores.hpp"

#include <utility>

#include "gomoku/controller/settings/game_setup.hpp"
#include "gomoku/model/game/replay.hpp"

namespace gomoku {
namespace {

bool isClassicWin(const Timeline& ended, const MatchState& match) {
  const bool isClassicGame =
      ended.tree().variant() == Variant() && ended.tree().info().opening == OpeningRule::Free;
  const bool hasTerms =
      match.options.clock.isOn() || match.options.handicap != 0 || match.options.balances;
  const bool wasHelped =
      match.assisted || match.seats.first.isWarned || match.seats.second.isWarned;
  return ended.position().endReason() == EndReason::Five && isClassicGame && !hasTerms &&
         !wasHelped;
}

std::optional<Winner> winnerOfMainLine(const GameTree& game, const Seats& seats) {
  const MainLine mainLine = replayMainLine(game);
  const auto result = resultOf(mainLine.position);
  if (!result) {
    return std::nullopt;
  }
  if (result->winner == Stone::None) {
    return Winner::Neither;
  }
  const Seats seatsAtEnd = seats.swappedIf(mainLine.isSwapped);
  return seatsAtEnd.indexOf(result->winner) == 0 ? Winner::First : Winner::Second;
}

/// Adds the games of `tally` to a pair's history, or with a `sign` of -1 takes them out.
void addToHistory(const Tally& tally, int sign, const BySeat<std::string>& names,
                  Settings& settings) {
  if (!isPair(names)) {
    return;
  }
  PairHistory history = pairHistoryIn(settings, names);
  history.tally.add(Winner::First, sign * tally.wins[0]);
  history.tally.add(Winner::Second, sign * tally.wins[1]);
  history.tally.add(Winner::Neither, sign * tally.draws);
  writePairHistory(history, names, settings);
}

/// New game would otherwise offer a name as it was before its correction.
void correctNamesOfNewGame(const BySeat<std::string>& oldNames, const BySeat<std::string>& names,
                           Settings& settings) {
  if (auto setup = gameSetupIn(settings)) {
    for (const SeatIndex seat : {0U, 1U}) {
      if (!oldNames[seat].empty() && setup->names[seat] == oldNames[seat]) {
        setup->names[seat] = names[seat];
      }
    }
    writeGameSetup(*setup, settings);
  }
}

}  // namespace

std::map<engine::Level, LevelScore> Scores::byLevel() const {
  const Settings stored = settings_.read();
  std::map<engine::Level, LevelScore> scores;
  for (const engine::Level level : engine::allLevels()) {
    scores[level] = scoreAtLevel(stored, level);
  }
  return scores;
}

std::optional<LevelOutcome> Scores::enterEnding(const Timeline& ended, MatchState& match) {
  if (!ended.position().isWon()) {
    return std::nullopt;
  }
  const Seat& opponent = match.seats.second;
  if (opponent.hasOwnEngine() && !match.counted) {
    match.counted = true;
    return countAgainstComputer(ended, match);
  }
  if (!opponent.computer && isClassicWin(ended, match)) {
    enterBestResult(ended.position().moveCount());
  }
  return std::nullopt;
}

void Scores::enterBestResult(int moveCount) {
  switch (best_.recordWin(moveCount)) {
    case BestResult::Verdict::Saved:
      notices_.post(notice::Plain::NewBest);
      break;
    case BestResult::Verdict::NotSaved:
      notices_.post(notice::Plain::BestNotSaved);
      break;
    case BestResult::Verdict::NoBetter:
      break;
  }
}

LevelOutcome Scores::countAgainstComputer(const Timeline& ended, const MatchState& match) {
  const Seats seats = match.seats.swappedIf(ended.opening().isSwapped());
  LevelOutcome outcome{.result = LevelResult::Loss};
  if (resultOf(ended.position())->winner == seats.firstColour) {
    const bool wasHelped = match.assisted || seats.first.isWarned || match.options.handicap > 0;
    outcome.result = wasHelped ? LevelResult::HelpedWin : LevelResult::Win;
  }
  outcome.score = countGame(settings_, *seats.second.computer, outcome.result);
  if (!outcome.score) {
    notices_.post(notice::Plain::ResultNotSaved);
  }
  return outcome;
}

void Scores::followMainLine(const GameTree& game, MatchState& match) {
  const auto before = std::exchange(match.winner, winnerOfMainLine(game, match.seats));
  const BySeat<std::string> names = match.seats.names();
  if (before == match.winner || !isPair(names)) {
    return;
  }
  storeHistories([&](Settings& settings) {
    PairHistory history = pairHistoryIn(settings, names);
    history.tally.add(before, -1);
    history.tally.add(match.winner);
    if (match.options.balances) {
      history.handicap = match.nextHandicap();
    }
    writePairHistory(history, names, settings);
  });
}

void Scores::rename(MatchState& match, const BySeat<std::string>& names) {
  const BySeat<std::string> oldNames = match.seats.names();
  match.seats.first.name = names[0];
  match.seats.second.name = names[1];
  const bool hasScore = match.score().games() > 0;
  const bool hadNames = !oldNames[0].empty() || !oldNames[1].empty();
  if (names == oldNames || !(hasScore || hadNames)) {
    return;
  }
  storeHistories([&](Settings& settings) {
    correctNamesOfNewGame(oldNames, names, settings);
    if (hasScore) {
      addToHistory(match.score(), -1, oldNames, settings);
      addToHistory(match.score(), 1, names, settings);
    }
  });
}

void Scores::storeHistories(const std::function<void(Settings&)>& edit) {
  if (!settings_.update(edit)) {
    notices_.post(notice::Plain::ResultNotSaved);
  }
}

void Scores::resetBest() {
  notices_.post(best_.reset() ? notice::Plain::BestReset : notice::Plain::BestNotReset);
}

}  // namespace gomoku
