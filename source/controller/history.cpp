#include "gomoku/controller/history.hpp"

#include <algorithm>
#include <utility>

namespace gomoku {
namespace {

int indexAmong(const std::vector<NodeId>& alternatives, NodeId node) {
  return static_cast<int>(std::ranges::find(alternatives, node) - alternatives.begin());
}

/// The player has put nothing into it.
bool isUnplayed(const SavedGame& game) {
  const Timeline& timeline = game.timeline;
  return timeline.isBlank() ||
         (firstOwnDepth(game.facts) == 1 && timeline.length() == 1 && timeline.editCount() == 1);
}

}  // namespace

History::History(Game& game, NoticeBoard& notices)
    : game_(game), notices_(notices), subscription_(game.subscribe(*this)) {}

void History::onGameChanged(const Game& /*game*/, GameChange change) {
  if (change != GameChange::CursorMoved) {
    untouched_ = change == GameChange::Replaced;
  }
  if (change == GameChange::StonePlaced || change == GameChange::Edited) {
    next_.reset();
  }
}

SavedGame History::exchange(SavedGame game) {
  const Point cursor = game_.cursor();
  GameFacts facts = std::exchange(facts_, std::move(game.facts));
  return {game_.load(std::move(game.timeline), game.cursor), cursor, std::move(facts)};
}

void History::replace(SavedGame game) {
  const bool noChange = game.timeline.isBlank() &&
                        game.timeline.position().variant() == game_.position().variant() &&
                        !game.facts.opponent && !facts_.opponent;
  SavedGame old = exchange(std::move(game));
  // Restart pressed twice must not put an empty board in the place of the game before it.
  if (!isUnplayed(old) || (!previous_ && !noChange)) {
    previous_ = std::move(old);
  }
  next_.reset();
}

void History::resume(SavedGame game) {
  exchange(std::move(game));
}

void History::undo() {
  const Timeline& timeline = game_.timeline();
  const bool atStart = timeline.depth() <= firstOwnDepth(facts_);
  const bool nothingToLose = atStart && !hasUnsavedEdits(timeline, facts_);
  if (previous_ && (untouched_ || nothingToLose)) {
    next_ = exchange(*std::exchange(previous_, std::nullopt));
    notices_.post(notice::Plain::PreviousGameBack);
  } else if (atStart) {
    notices_.post(notice::Plain::NothingToUndo);
  } else {
    takeBack();
  }
}

void History::takeBack() {
  const Timeline& timeline = game_.timeline();
  const auto moveAt = [&](int depth) { return timeline.tree().move(timeline.nodeAt(depth)); };
  const auto last = moveAt(timeline.depth());
  const bool computersReply = last && facts_.opponent && last->stone == facts_.opponent->colour;
  const auto before = computersReply ? moveAt(timeline.depth() - 1) : std::nullopt;
  facts_.assisted = true;
  goTo(timeline.depth() - (before ? 2 : 1));
  if (last) {
    notices_.post(
        notice::TakenBack{last->point, before ? std::optional(before->point) : std::nullopt});
  }
}

void History::redo() {
  if (next_ && (untouched_ || game_.timeline().isAtEnd())) {
    previous_ = exchange(*std::exchange(next_, std::nullopt));
    notices_.post(notice::Plain::NextGameBack);
  } else if (game_.timeline().isAtEnd()) {
    notices_.post(notice::Plain::NothingToRedo);
  } else {
    goTo(game_.timeline().depth() + 1);
    if (isComputersTurn(game_.position(), facts_)) {
      goTo(game_.timeline().depth() + 1);
    }
  }
}

void History::goTo(int depth) {
  game_.goTo(depth);
  announcePlace();
}

void History::cycleVariation(int offset) {
  const Timeline& timeline = game_.timeline();
  const auto branch = timeline.lastBranch();
  if (!branch) {
    return notices_.post(notice::Plain::NoVariation);
  }
  const std::vector<NodeId> alternatives = timeline.alternativesAt(*branch);
  const int count = static_cast<int>(alternatives.size());
  chooseVariation((indexAmong(alternatives, timeline.nodeAt(*branch)) + count + offset) % count);
}

void History::chooseVariation(int index) {
  if (const auto branch = game_.timeline().lastBranch()) {
    game_.switchTo(*branch, game_.timeline().alternativesAt(*branch).at(index));
    announcePlace();
  }
}

void History::promoteVariation() {
  if (game_.timeline().route().empty()) {
    return notices_.post(notice::Plain::AlreadyMainLine);
  }
  game_.promote();
  notices_.post(notice::Plain::Promoted);
}

void History::deleteVariation() {
  const auto branch = game_.timeline().lastBranch();
  if (!branch) {
    return notices_.post(notice::Plain::NoVariation);
  }
  // As a replacement, so that Undo can bring the variation back.
  SavedGame pruned{game_.timeline(), game_.cursor(), facts_};
  pruned.timeline.removeFrom(*branch);
  replace(std::move(pruned));
  notices_.post(notice::Plain::VariationDeleted);
}

void History::announcePlace() {
  const Timeline& timeline = game_.timeline();
  const NodeId node = timeline.nodeAt(timeline.depth());
  const std::vector<NodeId> alternatives = timeline.alternativesAt(timeline.depth());
  notices_.post(notice::Reached{.number = timeline.position().moveCount(),
                                .move = timeline.tree().move(node),
                                .atStart = timeline.depth() == 0,
                                .variation = indexAmong(alternatives, node) + 1,
                                .variations = static_cast<int>(alternatives.size()),
                                .comment = timeline.notes().comment});
}

}  // namespace gomoku
