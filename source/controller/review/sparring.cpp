#include "gomoku/controller/review/sparring.hpp"

#include <memory>
#include <utility>

namespace gomoku {
namespace {

/// The steps that lead to the position on show, without their comments and marks.
GameTree stepsUpToShown(const Timeline& shown) {
  GameTree tree(shown.tree().variant());
  tree.editInfo().opening = shown.tree().info().opening;
  NodeId node = GameTree::kRoot;
  for (int depth = 0; depth <= shown.depth(); ++depth) {
    const NodeId from = shown.nodeAt(depth);
    const Notes& notes = shown.tree().notes(from);
    const auto action = shown.tree().action(from);
    const bool changesPosition = action || !notes.setup.empty() || notes.turn != Stone::None;
    if (!changesPosition) {
      continue;
    }
    if (depth > 0) {
      node = tree.addChild(node);
    }
    if (action) {
      tree.setAction(node, *action);
    }
    tree.editNotes(node) = {.setup = notes.setup, .turn = notes.turn};
  }
  return tree;
}

SavedGame sparringGame(const Activity& from, Stone own) {
  constexpr engine::Level kUsualLevel = 4;
  // A copy of the game in progress is played on against that game's own computer.
  const Activity* source = &from;
  while (!source->match().seats.second.computer && source->original() != nullptr) {
    source = source->original().get();
  }
  const ComputerPlayer computer =
      source->match().seats.second.computer.value_or(ComputerPlayer{.level = kUsualLevel});
  const Seats seats{.second = {.computer = computer}, .firstColour = own};
  return {.document = Document::unchanged(Timeline(stepsUpToShown(from.timeline())), Origin::Copy),
          .match = {.seats = seats.swappedIf(from.timeline().opening().isSwapped()),
                    .assisted = true,
                    .counted = true}};
}

}  // namespace

Sparring::Sparring(const ActivityContext& context, Scores& scores, Activity& from, Stone own)
    : Play(context, scores, sparringGame(from, own), from.weak_from_this()) {
  document().setCursor(from.document().game().cursor());
}

void sparFromPositionOnShow(Workspace& workspace, Scores& scores, Stone own) {
  NoticeBoard& notices = workspace.context().notices;
  if (isFinished(workspace.onShow().position())) {
    notices.post(notice::Plain::LineIsOver);
    return;
  }
  if (workspace.askToClose(Tier::Sparring)) {
    workspace.onShow().countAsHelp();
    workspace.open(
        std::make_shared<Sparring>(workspace.context(), scores, workspace.onShow(), own));
  }
}

void endSparring(Workspace& workspace) {
  if (workspace.onShow().tier() == Tier::Sparring) {
    workspace.returnTo(Tier::Coach);
  } else {
    workspace.context().notices.post(notice::Plain::NoPracticeGame);
  }
}

}  // namespace gomoku
