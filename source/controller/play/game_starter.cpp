#include "gomoku/controller/play/game_starter.hpp"

#include <utility>

namespace gomoku {

void GameStarter::adoptGameOnBoard() {
  const Seats& seats = session_.match().seats;
  setup_ = {session_.timeline().tree().variant(), seats.second.computer.has_value(),
            seats.firstColour, seats.second.computer.value_or(ComputerPlayer())};
}

MatchState GameStarter::nextMatchState() const {
  const MatchState& last = session_.match();
  MatchState next{.seats = last.seats,
                  .options = last.options,
                  .earlier = last.isMatchOver() ? Tally() : last.score(),
                  .isRematch = last.isRematch};
  next.options.handicap = last.nextHandicap();
  return next;
}

void GameStarter::restart() {
  const bool wasPlayed = !session_.isUnplayed();
  MatchState next = nextMatchState();
  next.earlier = next.keepsScore() ? next.earlier : Tally();
  if (beginAnother(std::move(next)) && wasPlayed) {
    notices_.post(notice::Plain::Restarted);
  }
}

void GameStarter::rematch() {
  if (!canRematch()) {
    return notices_.post(notice::Plain::NotFinished);
  }
  MatchState next = nextMatchState();
  next.seats = next.seats.swappedIf(true);
  next.isRematch = true;
  if (beginAnother(std::move(next))) {
    notices_.post(notice::MatchReport{session_.match()});
  }
}

std::optional<engine::Level> GameStarter::nextLevel() const {
  const auto& computer = session_.match().seats.second.computer;
  return computer && computer->program.empty() && !computer->adapts &&
                 computer->level < engine::kTopLevel
             ? std::optional(engine::levelAfter(computer->level, 1))
             : std::nullopt;
}

void GameStarter::playNextLevel() {
  const auto level = nextLevel();
  if (!level) {
    return notices_.post(notice::Plain::NoNextLevel);
  }
  MatchState next{.seats = session_.match().seats, .options = session_.match().options};
  next.seats.second.computer->level = *level;
  if (beginAnother(std::move(next))) {
    GameSetup setup = storedSetup();
    setup.computer.level = *level;
    store(setup);
    notices_.post(notice::MatchReport{session_.match()});
  }
}

void GameStarter::newGame() {
  const auto chosen = services_.window.askForNewGame(storedSetup());
  if (chosen && begin(chosen->variant, chosen->opening, chosen->match())) {
    store(*chosen);
  }
}

void GameStarter::playFromHere(Stone own) {
  constexpr engine::Level kSparringLevel = 4;
  const Timeline& shown = session_.timeline();
  if (shown.position().isOver()) {
    return notices_.post(notice::Refused{Refusal::GameOver, {}});
  }
  GameTree tree(shown.tree().variant());
  tree.editInfo().opening = shown.tree().info().opening;
  for (int depth = 0; depth <= shown.depth(); ++depth) {
    const NodeId from = shown.nodeAt(depth);
    const NodeId node = depth == 0 ? GameTree::kRoot : tree.addChild(tree.nodeCount() - 1);
    if (const auto action = shown.tree().action(from)) {
      tree.setAction(node, *action);
    }
    tree.editNotes(node) = {shown.tree().notes(from).setup, shown.tree().notes(from).turn};
  }
  const Seats seats{
      .second = {session_.seats().second.computer.value_or(ComputerPlayer{kSparringLevel})},
      .firstColour = own};
  MatchState match{
      .seats = seats.swappedIf(shown.opening().isSwapped()), .assisted = true, .counted = true};
  if (const auto edits = saver_.askToLeave()) {
    notices_.clear();
    session_.start({{.timeline = Timeline(std::move(tree))}, std::move(match)}, *edits);
  }
}

bool GameStarter::beginExercise(GameTree tree) {
  const auto edits = saver_.askToLeave();
  if (edits) {
    const DocumentFacts facts{
        .firstOwnNode = tree.nodeCount(), .isVisit = true, .isExercise = true};
    session_.start({{.timeline = Timeline(std::move(tree)), .facts = facts}, {.assisted = true}},
                   *edits);
  }
  return edits.has_value();
}

bool GameStarter::beginAnother(MatchState match) {
  const GameTree& last = session_.timeline().tree();
  return begin(last.variant(), last.info().opening, std::move(match));
}

bool GameStarter::begin(Variant variant, OpeningRule opening, MatchState match) {
  const auto edits = saver_.askToLeave();
  if (!edits) {
    return false;
  }
  if (auto& computer = match.seats.second.computer) {
    if (!computer->keepsSeed) {
      computer->seed = static_cast<int>(services_.randomNumber() % (engine::kMaxSeed + 1U));
    }
    if (computer->adapts) {
      computer->level = matchedLevel(services_.settings.read());
    }
  }
  notices_.clear();
  Timeline timeline(dealGame(variant, opening, match));
  session_.start({{.timeline = std::move(timeline)}, std::move(match)}, *edits);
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
