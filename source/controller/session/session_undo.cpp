#include <algorithm>
#include <utility>

#include "gomoku/controller/document/navigator.hpp"
#include "gomoku/controller/session/session.hpp"

// Which game is on the board, and the way back and forth through moves, edits and games.
namespace gomoku {

/// The steps that the computer takes before the player's first.
int Session::firstOwnDepth() const {
  int depth = 0;
  for (; match_.seats.second.computer && depth < timeline().length(); ++depth) {
    const Opening opening = timeline().openingAt(depth);
    const Seats then = match_.seats.swappedIf(opening.isSwapped());
    if (!then.of(opening.actor(timeline().positionAt(depth))).computer) {
      break;
    }
  }
  return depth;
}

bool Session::isUnplayed() const {
  const GameTree& tree = timeline().tree();
  if (document_.facts().isExercise) {
    return true;
  }
  if (document_.facts().firstOwnNode > 0 || match_.isPlain()) {
    return timeline().isBlank();
  }
  bool isBare = std::cmp_less_equal(tree.nodeCount(), firstOwnDepth() + 1);
  for (NodeId node = 0; isBare && node < tree.nodeCount(); ++node) {
    isBare = tree.notes(node).comment.empty();
  }
  return isBare;
}

SavedGame Session::exchange(SavedGame game) {
  timekeeper_.run(std::nullopt, match_.timeLeft);
  std::swap(match_, game.match);
  ++gameNumber_;
  game.document = document_.exchange(std::move(game.document));
  // Nobody expects a clock to be running in a game that has just come back.
  paused_ = isTimed();
  toldOfLowTime_ = false;
  changed_.notify();
  return game;
}

void Session::start(SavedGame game, Edits edits) {
  if (edits == Edits::Kept) {
    hooks_.leaving();
  }
  const GameTree& coming = game.document.timeline.tree();
  const bool isNew = game.document.facts.firstOwnNode == 0 || game.document.timeline.isBlank();
  const bool changesNothing = coming.variant() == timeline().tree().variant() &&
                              coming.info() == timeline().tree().info() && game.match.isPlain() &&
                              match_.isPlain();
  // Restart pressed twice must not put an empty board in the place of the game before it, and in a
  // record opened on an empty board, Undo is for the record's moves.
  const bool isWorthUndo = !isUnplayed() || (!previous_ && isNew && !changesNothing);
  SavedGame old = exchange(std::move(game));
  if (isWorthUndo) {
    previous_ = std::move(old);
  }
  next_.reset();
}

Session::Reversal Session::nextUndo() const {
  const bool canStep = timeline().depth() > firstOwnDepth();
  if (previous_ && untouched_) {
    return Reversal::Game;
  }
  if (document_.history().undoesEdit(canStep)) {
    return Reversal::Edit;
  }
  if (canStep) {
    return Reversal::Move;
  }
  return previous_ && !document_.hasUnsavedEdits() ? Reversal::Game : Reversal::None;
}

Session::Reversal Session::nextRedo() const {
  const bool canStep = !timeline().isAtEnd();
  const bool hasNext = next_ && document_.facts().revision == revisionBroughtBack_;
  if (hasNext && untouched_) {
    return Reversal::Game;
  }
  if (document_.history().redoesEdit(canStep)) {
    return Reversal::Edit;
  }
  if (canStep) {
    return Reversal::Move;
  }
  return hasNext ? Reversal::Game : Reversal::None;
}

void Session::undo() {
  switch (nextUndo()) {
    case Reversal::None:
      return notices_.post(notice::Plain::NothingToUndo);
    case Reversal::Move:
      return takeBack();
    case Reversal::Edit:
      return notices_.post(notice::EditReverted{document_.undoEdit(), false});
    case Reversal::Game:
      hooks_.leaving();
      next_ = exchange(*std::exchange(previous_, std::nullopt));
      revisionBroughtBack_ = document_.facts().revision;
      return notices_.post(notice::Plain::PreviousGameBack);
  }
}

void Session::takeBack() {
  match_.assisted = true;
  const int first = firstOwnDepth();
  std::vector<Action> taken;
  do {
    taken.push_back(timeline().tree().action(timeline().node()).value_or(Action{ActionKind::Pass}));
    document_.takeBack();
  } while (isComputersTurn() && timeline().depth() > first);
  if (taken.size() <= 2 &&
      std::cmp_equal(std::ranges::count(taken, ActionKind::Place, &Action::kind), taken.size())) {
    notices_.post(notice::TakenBack{
        taken[0].point, taken.size() == 2 ? std::optional(taken[1].point) : std::nullopt});
  } else {
    notices_.post(placeNotice(timeline()));
  }
}

void Session::redo() {
  switch (nextRedo()) {
    case Reversal::None:
      return notices_.post(notice::Plain::NothingToRedo);
    case Reversal::Move:
      document_.playAgain();
      while (isComputersTurn() && !timeline().isAtEnd()) {
        document_.playAgain();
      }
      return notices_.post(placeNotice(timeline()));
    case Reversal::Edit:
      return notices_.post(notice::EditReverted{document_.redoEdit(), true});
    case Reversal::Game:
      hooks_.leaving();
      previous_ = exchange(*std::exchange(next_, std::nullopt));
      return notices_.post(notice::Plain::NextGameBack);
  }
}

}  // namespace gomoku
