#include "gomoku/controller/play/play.hpp"

#include <algorithm>
#include <utility>

#include "gomoku/controller/settings/game_setup.hpp"
#include "gomoku/model/game/replay.hpp"

namespace gomoku {

Play::Play(const ActivityContext& context, Scores& scores, SavedGame game,
           std::weak_ptr<Activity> original)
    : Activity(context, std::move(game.document), std::move(original)),
      scores_(scores),
      match_(std::move(game.match)),
      clock_(match_, context.services.clock, context.services.alarm),
      computer_(context, timeline(), match_, [this](const Action& action) {
        if (!endsOnTime() && !isPaused()) {
          playInGame(action);
        }
      }) {
  computer_.setWaiting(!timeline().isAtEnd());
}

/// The depth at which a person first has to act. Undo does not go back beyond it.
int Play::depthOfFirstOwnTurn() const {
  int depth = 0;
  for (; depth < timeline().length(); ++depth) {
    const bool cameWithCopy = document().facts().origin == Origin::Copy &&
                              timeline().nodeAt(depth + 1) < document().facts().firstOwnNode;
    if (cameWithCopy) {
      continue;
    }
    const Opening opening = timeline().openingAt(depth);
    const Seats seatsThen = match_.seats.swappedIf(opening.isSwapped());
    if (!seatsThen.of(opening.actor(timeline().positionAt(depth))).computer) {
      break;
    }
  }
  return depth;
}

bool Play::isFirstScreen() const {
  const GameTree& tree = timeline().tree();
  return timeline().isBlank() && tree.variant() == Variant() && tree.info() == GameInfo() &&
         match_.isPlain() && !document().facts().file;
}

bool Play::isUnplayed() const {
  if (match_.isPlain()) {
    return timeline().isBlank();
  }
  const GameTree& tree = timeline().tree();
  if (std::cmp_greater(tree.nodeCount(), depthOfFirstOwnTurn() + 1)) {
    return false;
  }
  for (NodeId node = 0; node < tree.nodeCount(); ++node) {
    if (!tree.notes(node).comment.empty()) {
      return false;
    }
  }
  return true;
}

bool Play::canUndo() const {
  if (document().nextUndo() != Document::Reversal::Move) {
    return Activity::canUndo();
  }
  // Taking back the computer's first moves would only have it play them again.
  const NodeId move = document().moveToUndo();
  const int firstOwnTurn = depthOfFirstOwnTurn();
  for (int depth = 1; depth <= firstOwnTurn; ++depth) {
    if (timeline().nodeAt(depth) == move) {
      return false;
    }
  }
  return true;
}

void Play::onPositionChanged(GameChange change) {
  // While the player looks at an earlier position, the computer waits to be asked for its move.
  computer_.setWaiting(change != GameChange::Played && !timeline().isAtEnd());
}

void Play::onTakenBack() {
  match_.assisted = true;
  // Players who only look back through a finished game must not find its result overturned by the
  // clock. If it is the loss on time that was taken back, the clock can only repeat that result.
  const auto takenBack = timeline().tree().action(timeline().nodeAt(timeline().depth() + 1));
  const bool wasLossOnTime = takenBack && takenBack->kind == ActionKind::LoseOnTime;
  if (match_.winner && isTimed() && !wasLossOnTime) {
    clock_.setPaused(true);
  }
}

bool Play::isComputerDue() const {
  return isComputersTurn() && !computer_.isWaiting() && !isPaused();
}

bool Play::isTimed() const {
  return match_.options.clock.isOn() && timeline().depth() > 0 && !position().isOver();
}

void Play::togglePause() {
  if (isPaused()) {
    clock_.setPaused(false);
    notices().post(notice::Plain::ClocksRun);
  } else if (isTimed()) {
    clock_.setPaused(true);
    notices().clear();
  } else {
    notices().post(notice::Plain::NoClock);
  }
}

Warning Play::warning() const {
  if (!match_.seats.at(actingSeat()).isWarned || position().isOver() ||
      timeline().opening().turn()) {
    return {};
  }
  return warningFor(position());
}

void Play::countAsHelp() {
  match_.assisted = true;
  Activity::countAsHelp();
}

void Play::submit(const Action& action) {
  if (endsOnTime()) {
    return;
  }
  // A person may resign or agree to a draw at any moment, but move only in turn.
  if (!action.isEnding()) {
    if (isPaused()) {
      togglePause();
      return;
    }
    if (isComputerDue()) {
      notices().post(notice::Plain::ComputerIsThinking);
      return;
    }
    if (isComputersTurn()) {
      notices().clear();
      computer_.setWaiting(false);
      return;
    }
  }
  if (!refuses(action)) {
    playInGame(action);
  }
}

/// Charges the running clock, and ends the game if it has run out.
bool Play::endsOnTime() {
  clock_.charge();
  const auto seat = clock_.seatOutOfTime();
  if (!seat || !isTimed() || *seat != actingSeat() || !document().isWherePlayGoesOn()) {
    return false;
  }
  playInGame({ActionKind::LoseOnTime, seats().colourOf(*seat)});
  return true;
}

void Play::playInGame(const Action& action) {
  const SeatIndex seat = actingSeat();
  if (!timeline().isAtEnd()) {
    match_.assisted = true;
  }
  if (document().facts().date.empty()) {
    document().setDate(dateOf(context().services.calendar()));
  }
  std::vector<Property> details;
  if (match_.options.clock.isOn()) {
    details.push_back(timeLeftProperty(timeline().actor(), match_.timeLeft[seat]));
  }
  clock_.setPaused(false);
  playAction(action, details);
  if (!position().isOver()) {
    if (actingSeat() != seat) {
      clock_.addIncrement(seat, timeline().depth());
    }
    return;
  }
  if (!timeline().tree().info().result) {
    // The score follows the main line, so the only line that has an ending must be the main one.
    document().makeMainLine();
  }
  if (const auto outcome = scores_.enterEnding(timeline(), match_)) {
    levelOutcome_ = outcome;
    countedEnding_ = timeline().node();
  }
}

std::optional<LevelOutcome> Play::levelOutcome() const {
  return timeline().node() == countedEnding_ ? levelOutcome_ : std::nullopt;
}

std::optional<engine::Level> Play::earnedLevel() const {
  const auto outcome = levelOutcome();
  const bool isEarned = outcome && outcome->result == LevelResult::Win && !match_.hasGamesLeft();
  return isEarned ? match_.nextLevel() : std::nullopt;
}

void Play::offerDraw() {
  if (!match_.seats.second.computer) {
    Activity::offerDraw();
    return;
  }
  if (refusesEnding()) {
    return;
  }
  computer_.considerDraw(seats().secondColour(), [this](bool accepts) {
    if (accepts) {
      submit({ActionKind::AgreeDraw, personsColour()});
    } else {
      notices().post(notice::Plain::DrawDeclined);
    }
  });
}

void Play::askForHint() {
  if (isComputerDue()) {
    notices().post(notice::Plain::ComputerIsThinking);
  } else {
    Activity::askForHint();
  }
}

void Play::setComment(std::string_view text) {
  // The computer's move would take the rest of the sentence to another position.
  computer_.setWaiting(true);
  Activity::setComment(text);
}

void Play::correctHeader(const GameHeader& header) {
  const GameHeader present = headerOf(timeline().tree());
  GameHeader corrected = present;
  corrected.info.black = header.info.black;
  corrected.info.white = header.info.white;
  corrected.info.date = header.info.date;
  corrected.event = header.event;
  if (corrected != present) {
    document().apply(headerEdit(timeline().tree(), corrected), EditKind::Record,
                     timeline().place());
    notices().post(notice::Plain::Edited);
    followNames();
  }
}

/// Gives the people's seats the names that the record has for their colours.
void Play::followNames() {
  const GameTree& tree = timeline().tree();
  const Seats seatsAtEnd = match_.seats.swappedIf(replayMainLine(tree).isSwapped);
  BySeat<std::string> names;
  for (const SeatIndex seat : {0U, 1U}) {
    if (!match_.seats.at(seat).computer) {
      const bool isBlack = seatsAtEnd.colourOf(seat) == Stone::Black;
      names[seat] = playerName(isBlack ? tree.info().black : tree.info().white);
    }
  }
  scores_.rename(match_, names);
}

void Play::proceed() {
  endsOnTime();
  if (scoredRevision_ != document().facts().revision) {
    scoredRevision_ = document().facts().revision;
    scores_.followMainLine(timeline().tree(), match_);
  }
  const bool someoneIsThinking = !isComputersTurn() || isComputerDue();
  const bool engineIsLoading = isComputerDue() && context().player.isOutsideEngineLoading();
  if (isTimed() && document().isWherePlayGoesOn() && someoneIsThinking && !engineIsLoading) {
    clock_.run(GameClock::Turn{timeline().node(), timeline().depth(), actingSeat()});
  } else {
    clock_.run(std::nullopt);
  }
  if (isPaused()) {
    notices().withdraw(notice::Plain::ClocksRun);
  }
  if (!isComputersTurn() && clock_.takeLowTimeWarning()) {
    context().playSound(Sound::LowTime);
    notices().post(notice::Plain::LowTime);
  }
  if (isComputerDue()) {
    computer_.think();
  } else {
    computer_.stopThinking();
  }
}

void Play::stopSearching() {
  if (!context().player.isOutsideEngineLoading()) {
    Activity::stopSearching();
    return;
  }
  context().player.endOutsideEngine();
  computer_.setWaiting(true);
  notices().post(notice::Plain::WaitEnded);
}

void Play::suspend() {
  clock_.run(std::nullopt);
}

void Play::onShown() {
  // Nobody expects a clock to be running in a game that has just come back.
  clock_.setPaused(isTimed());
}

}  // namespace gomoku
