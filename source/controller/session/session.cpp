#include "gomoku/controller/session/session.hpp"

#include <utility>

#include "gomoku/controller/document/review.hpp"

namespace gomoku {

Session::Session(Document& document, Scores& scores, NoticeBoard& notices, EnginePort& engine,
                 Hooks hooks)
    : document_(document),
      scores_(scores),
      notices_(notices),
      requests_(engine),
      hooks_(std::move(hooks)),
      subscription_(document.game().subscribe(*this)) {}

void Session::onGameChanged(const Game& game, GameChange change) {
  const bool samePosition = change == GameChange::CursorMoved || change == GameChange::Commented ||
                            change == GameChange::Rearranged;
  if (change != GameChange::CursorMoved) {
    untouched_ = change == GameChange::Replaced;
  }
  if (!samePosition) {
    setMode(change == GameChange::StonePlaced || game.timeline().isAtEnd() ? Mode::Playing
                                                                           : Mode::Reviewing);
  } else if (isHinting()) {
    setMode(mode_);
  }
}

void Session::setMode(Mode mode) {
  requests_.cancel();
  mode_ = mode;
  changed_.notify();
}

bool Session::isUnplayed() const {
  const GameTree& tree = timeline().tree();
  return timeline().isBlank() || (firstOwnDepth() == 1 && tree.nodeCount() == 2 &&
                                  tree.isEmpty(GameTree::kRoot) && tree.notes(1) == Notes());
}

SavedGame Session::exchange(SavedGame game) {
  std::swap(standing_, game.standing);
  game.document = document_.exchange(std::move(game.document));
  return game;
}

void Session::start(SavedGame game, Edits edits) {
  if (edits == Edits::Kept) {
    hooks_.leaving();
  }
  const Timeline& coming = game.document.timeline;
  const bool changesNothing = coming.isBlank() &&
                              coming.tree().variant() == timeline().tree().variant() &&
                              game.standing.seats == Seats() && seats() == Seats();
  // Restart pressed twice must not put an empty board in the place of the game before it, and in a
  // record opened on an empty board, Undo is for the record's moves.
  const bool isWorthUndo = !isUnplayed() || (!previous_ && !changesNothing && coming.isBlank());
  SavedGame old = exchange(std::move(game));
  if (isWorthUndo) {
    previous_ = std::move(old);
  }
  next_.reset();
}

bool Session::isComputersTurn() const {
  const Position& position = timeline().position();
  return !position.isOver() && seats().of(position.toMove()).computer;
}

void Session::submit(Actor actor, Point point) {
  const Position& position = timeline().position();
  if (actor == Actor::Person && isComputerDue()) {
    return notices_.post(notice::Plain::ComputerIsThinking);
  }
  if (actor == Actor::Person && isComputersTurn()) {
    notices_.clear();
    return setMode(Mode::Playing);
  }
  if (const auto foul = position.foulAt(point)) {
    return notices_.post(notice::Forbidden{*foul, point});
  }
  if (const auto refusal = position.refusalAt(point)) {
    return notices_.post(notice::Refused{*refusal, point});
  }
  const bool fromEarlierPosition = !timeline().isAtEnd();
  notices_.clear();
  document_.play(point);
  if (actor == Actor::Computer) {
    notices_.post(notice::ComputerMoved{point});
  } else if (fromEarlierPosition) {
    standing_.assisted = true;
    notices_.post(placeNotice(timeline()));
  }
  if (const auto result = resultOf(position)) {
    finish(*result);
  }
}

void Session::finish(Result result) {
  scores_.enter(result, timeline().position(), standing_);
  hooks_.finished();
}

void Session::setComment(std::string_view text) {
  notices_.clear();
  // The computer's move would take the rest of the sentence to another position.
  setMode(Mode::Reviewing);
  document_.setComment(text);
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
  const auto moveOnShow = [&] { return timeline().tree().move(timeline().node()); };
  standing_.assisted = true;
  const auto last = moveOnShow();
  document_.takeBack();
  const auto before = last && seats().of(last->stone).computer ? moveOnShow() : std::nullopt;
  if (before) {
    document_.takeBack();
  }
  if (last && last->point) {
    notices_.post(notice::TakenBack{*last->point, before ? before->point : std::nullopt});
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
      if (isComputersTurn() && !timeline().isAtEnd()) {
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

void Session::askForHint() {
  if (timeline().position().isOver()) {
    return notices_.post(notice::Refused{Refusal::GameOver, document_.game().cursor()});
  }
  if (isComputerDue()) {
    return notices_.post(notice::Plain::ComputerIsThinking);
  }
  notices_.clear();
  requests_.findHint(timeline().position(), [this](std::optional<Hint> hint) {
    if (acceptsAnswer(hint ? std::optional(hint->point) : std::nullopt)) {
      standing_.assisted = true;
      document_.setCursor(hint->point);
      notices_.post(notice::Hinted{*hint, timeline().position().toMove()});
    }
    hooks_.answered();
  });
  changed_.notify();
}

void Session::updateEngine(bool resting) {
  if (resting) {
    setMode(mode_);
  } else if (isComputerDue() && requests_.awaited() == EngineRequests::Kind::None) {
    const Position& position = timeline().position();
    requests_.findMove(position, *seats().of(position.toMove()).computer,
                       [this](std::optional<Point> point) {
                         if (acceptsAnswer(point)) {
                           submit(Actor::Computer, *point);
                         }
                         hooks_.answered();
                       });
  }
}

bool Session::acceptsAnswer(std::optional<Point> point) {
  if (point && !timeline().position().refusalAt(*point)) {
    return true;
  }
  setMode(Mode::Reviewing);
  notices_.post(notice::Plain::ComputerFoundNoMove);
  return false;
}

}  // namespace gomoku
