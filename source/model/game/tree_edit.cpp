#include "gomoku/model/game/tree_edit.hpp"

#include <algorithm>
#include <utility>

#include "gomoku/model/game/replay.hpp"

namespace gomoku {

TreeEdit applyEdit(GameTree& tree, TreeEdit edit) {
  if (auto* const comment = std::get_if<SetComment>(&edit)) {
    std::swap(tree.editNotes(comment->node).comment, comment->text);
    return edit;
  }
  auto& steps = std::get<Rearrangement>(edit);
  for (auto& [node, index] : steps) {
    tree.setChildIndex(node, std::exchange(index, tree.childIndex(node)));
  }
  std::ranges::reverse(steps);
  updateResult(tree);
  return edit;
}

Rearrangement promotionOf(const GameTree& tree, NodeId node) {
  Rearrangement steps;
  for (; node != GameTree::kRoot; node = tree.parent(node)) {
    if (tree.firstChild(tree.parent(node)) != node) {
      steps.push_back({node, 0});
    }
  }
  return steps;
}

void updateResult(GameTree& tree) {
  if (auto& result = tree.editInfo().result; !result || result->isOnBoard()) {
    result = resultOf(replayMainLine(tree).position);
  }
}

}  // namespace gomoku
