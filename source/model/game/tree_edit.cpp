#include "gomoku/model/game/tree_edit.hpp"

#include <algorithm>
#include <iterator>
#include <utility>

#include "gomoku/model/game/merge.hpp"
#include "gomoku/model/game/replay.hpp"

namespace gomoku {
namespace {

// Each of these applies one step, and returns the edit that undoes it.

TreeEdit applyStep(GameTree& tree, SetComment step) {
  std::swap(tree.editNotes(step.node).comment, step.text);
  return {std::move(step)};
}

TreeEdit applyStep(GameTree& tree, SetNotes step) {
  std::swap(tree.editNotes(step.node), step.notes);
  return {std::move(step)};
}

TreeEdit applyStep(GameTree& tree, SetChildIndex step) {
  const SetChildIndex inverse{step.node, tree.childIndex(step.node)};
  tree.setChildIndex(step.node, step.index);
  return {inverse};
}

TreeEdit applyStep(GameTree& tree, AddStep step) {
  const NodeId added = tree.addChild(step.parent);
  tree.editNotes(added) = std::move(step.notes);
  return {SetChildIndex{added, std::nullopt}};
}

/// The main line may have changed by the time of an Undo, so the inverse does not keep a result
/// that the moves give, and the names follow any swap that was played in the meantime.
TreeEdit applyStep(GameTree& tree, SetGameInfo step) {
  const MainLine before = replayMainLine(tree);
  SetGameInfo inverse{
      .info = tree.info(), .rule = tree.variant().rule, .isSwapped = before.isSwapped};
  if (before.position.isOver() && inverse.info.result == resultOf(before.position)) {
    inverse.info.result.reset();
  }
  tree.setVariant({step.rule, tree.variant().size});
  const MainLine after = replayMainLine(tree);
  GameInfo& info = tree.editInfo();
  info = std::move(step.info);
  if (after.position.isOver() || (info.result && info.result->isOnBoard())) {
    info.result = resultOf(after.position);
  }
  if (step.isSwapped != after.isSwapped) {
    std::swap(info.black, info.white);
  }
  return {std::move(inverse)};
}

TreeEdit applyStep(GameTree& tree, Transform step) {
  step.apply(tree, step.symmetry);
  return {Transform{step.symmetry.inverse(), step.apply}};
}

TreeEdit applyStep(GameTree& tree, const Merge& step) {
  return merge(tree, step.other, step.end, step.under);
}

TreeEdit applySteps(GameTree& tree, TreeEdit edit) {
  // The last step is undone first, so the inverse is gathered backwards and then turned round.
  TreeEdit inverse;
  for (EditStep& step : edit) {
    TreeEdit undo = std::visit([&](auto& each) { return applyStep(tree, std::move(each)); }, step);
    std::move(undo.rbegin(), undo.rend(), std::back_inserter(inverse));
  }
  std::ranges::reverse(inverse);
  return inverse;
}

}  // namespace

TreeEdit applyEdit(GameTree& tree, TreeEdit edit) {
  if (changesOnlyComments(edit)) {
    return applySteps(tree, std::move(edit));
  }
  TreeEdit inverse;
  changeMainLine(tree, [&] { inverse = applySteps(tree, std::move(edit)); });
  return inverse;
}

bool changesOnlyComments(const TreeEdit& edit) {
  return std::ranges::all_of(
      edit, [](const EditStep& step) { return std::holds_alternative<SetComment>(step); });
}

TreeEdit promotionOf(const GameTree& tree, NodeId node) {
  TreeEdit steps;
  for (; node != GameTree::kRoot; node = tree.parent(node)) {
    if (tree.firstChild(tree.parent(node)) != node) {
      steps.emplace_back(SetChildIndex{node, 0});
    }
  }
  return steps;
}

GameTree lineOnly(GameTree tree, NodeId node) {
  applyEdit(tree, promotionOf(tree, node));
  GameTree line(tree.variant());
  line.editInfo() = tree.info();
  for (NodeId from = GameTree::kRoot; from != GameTree::kNone; from = tree.firstChild(from)) {
    const NodeId copy = from == GameTree::kRoot ? from : line.addChild(line.nodeCount() - 1);
    if (const auto action = tree.action(from)) {
      line.setAction(copy, *action);
    }
    line.editNotes(copy) = tree.notes(from);
  }
  return line;
}

void changeMainLine(GameTree& tree, const std::function<void()>& change) {
  const MainLine before = replayMainLine(tree);
  change();
  const MainLine after = replayMainLine(tree);
  GameInfo& info = tree.editInfo();
  if (!info.result || info.result->isOnBoard() || info.result == resultOf(before.position)) {
    info.result = resultOf(after.position);
  }
  if (before.isSwapped != after.isSwapped) {
    std::swap(info.black, info.white);
  }
}

void recomputeResult(GameTree& tree) {
  std::optional<Result>& result = tree.editInfo().result;
  if (!result || result->isOnBoard()) {
    result = resultOf(replayMainLine(tree).position);
  }
}

}  // namespace gomoku
