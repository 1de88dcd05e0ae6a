#include "gomoku/controller/play/game_starter.hpp"

#include <memory>
#include <utility>

namespace gomoku {
namespace {

/// The choices that would begin this game again.
GameSetup setupOf(const Play& game) {
  const Seats& seats = game.match().seats;
  return {.variant = game.timeline().tree().variant(),
          .againstComputer = seats.second.computer.has_value(),
          .ownColour = seats.firstColour,
          .computer = seats.second.computer.value_or(ComputerPlayer())};
}

}  // namespace

GameStarter::GameStarter(Workspace& workspace, Scores& scores)
    : workspace_(workspace),
      scores_(scores),
      services_(workspace.context().services),
      notices_(workspace.context().notices),
      setup_(setupOf(workspace.game())) {}

MatchState GameStarter::nextMatchState() const {
  const MatchState& last = workspace_.game().match();
  MatchState next{.seats = last.seats,
                  .options = last.options,
                  .earlier = last.isMatchOver() ? Tally() : last.score(),
                  .isRematch = last.isRematch};
  next.options.handicap = last.nextHandicap();
  return next;
}

void GameStarter::restart() {
  // The colours of a match of a set length alternate, whichever button begins its next game.
  const MatchState& last = workspace_.game().match();
  if (last.winner && last.hasGamesLeft()) {
    rematch();
    return;
  }
  const bool wasPlayed = !workspace_.game().isUnplayed() || !workspace_.isGameOnShow();
  MatchState next = nextMatchState();
  if (!next.keepsScore()) {
    next.earlier = {};
  }
  if (beginWithSameRules(std::move(next)) && wasPlayed) {
    notices_.post(notice::Plain::Restarted);
  }
}

void GameStarter::rematch() {
  if (!canRematch()) {
    notices_.post(workspace_.isGameOnShow() ? notice::Plain::NotFinished
                                            : notice::Plain::GameStillWaits);
    return;
  }
  MatchState next = nextMatchState();
  next.seats = next.seats.swappedIf(true);
  next.isRematch = true;
  beginWithSameRules(std::move(next));
}

std::optional<engine::Level> GameStarter::nextLevel() const {
  // An unfinished game that waits out of sight must not be ended by a key that was meant for
  // the activity on show.
  const bool mayEndGame = workspace_.isGameOnShow() || canRematch();
  return mayEndGame ? workspace_.game().match().nextLevel() : std::nullopt;
}

void GameStarter::playNextLevel() {
  const auto level = nextLevel();
  if (!level) {
    notices_.post(notice::Plain::NoNextLevel);
    return;
  }
  const MatchState& last = workspace_.game().match();
  MatchState next{.seats = last.seats, .options = last.options};
  next.seats.second.computer->level = *level;
  if (beginWithSameRules(std::move(next))) {
    GameSetup setup = storedSetup();
    setup.computer.level = *level;
    store(setup);
  }
}

void GameStarter::playComputer() {
  const GameSetup setup{.againstComputer = true, .computer = {.level = scores_.ladderLevel()}};
  begin(workspace_.game().position().variant(), OpeningRule::Free, setup.match());
}

void GameStarter::newGame() {
  const auto chosen = services_.window.askForNewGame(storedSetup());
  if (chosen && begin(chosen->variant, chosen->opening, chosen->match())) {
    store(*chosen);
  }
}

bool GameStarter::beginWithSameRules(MatchState match) {
  const GameTree& last = workspace_.game().timeline().tree();
  return begin(last.variant(), last.info().opening, std::move(match));
}

bool GameStarter::begin(Variant variant, OpeningRule opening, MatchState match) {
  if (!workspace_.askToClose(Tier::Game)) {
    return false;
  }
  if (auto& computer = match.seats.second.computer) {
    if (!computer->keepsSeed) {
      computer->seed = static_cast<int>(services_.randomNumber() % (engine::kMaxSeed + 1U));
    }
    if (computer->adapts) {
      computer->level = scores_.matchedLevel();
    }
  }
  Document document(Timeline(dealGame(variant, opening, match)));
  workspace_.open(std::make_shared<Play>(workspace_.context(), scores_,
                                         SavedGame{std::move(document), std::move(match)}));
  return true;
}

GameSetup GameStarter::storedSetup() const {
  return gameSetupIn(services_.settings.read()).value_or(setup_);
}

void GameStarter::store(const GameSetup& setup) {
  setup_ = setup;
  // Choices that cannot be stored are not worth a message at the start of a game.
  static_cast<void>(
      services_.settings.update([&](Settings& stored) { writeGameSetup(setup, stored); }));
}

}  // namespace gomoku
