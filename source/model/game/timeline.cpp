#include "gomoku/model/game/timeline.hpp"

#include <algorithm>
#include <utility>

#include "gomoku/model/game/replay.hpp"

namespace gomoku {

Timeline::Timeline(GameTree tree) : tree_(std::move(tree)) {
  show({});
  int depth = 0;
  while (depth < length() && stepsAfter(tree_, nodeAt(depth)).front() == nodeAt(depth + 1)) {
    ++depth;
  }
  goTo(depth);
}

Position Timeline::positionAt(int depth) const {
  Position position(tree_.variant());
  for (int step = 0; step <= depth; ++step) {
    applyNode(tree_, nodeAt(step), position);
  }
  return position;
}

Opening Timeline::openingAt(int depth) const {
  Opening opening(tree_.info().opening);
  for (int step = 0; step <= depth; ++step) {
    if (!tree_.notes(nodeAt(step)).setup.empty()) {
      opening.abandon();
    }
    if (const auto action = tree_.action(nodeAt(step))) {
      opening.apply(*action);
    }
  }
  return opening;
}

bool Timeline::setsUpStonesInOpening() const {
  Opening opening(tree_.info().opening);
  for (int step = 0; step <= length() && opening.turn(); ++step) {
    if (!tree_.notes(nodeAt(step)).setup.empty()) {
      return true;
    }
    if (const auto action = tree_.action(nodeAt(step))) {
      opening.apply(*action);
    }
  }
  return false;
}

std::optional<Result> Timeline::result() const {
  const auto& stated = tree_.info().result;
  const bool onlyHeaderStatesIt = !position_.isOver() && stated && !stated->isOnBoard();
  if (onlyHeaderStatesIt && isAtEnd() && isOnMainLine()) {
    return stated;
  }
  return resultOf(position_);
}

bool Timeline::isOnMainLine() const {
  return promotionOf(tree_, place().end).empty();
}

bool Timeline::passesThrough(NodeId node) const {
  return std::ranges::find(line_, node, &LineStep::node) != line_.end();
}

bool Timeline::isBlank() const {
  return tree_.firstChild(GameTree::kRoot) == GameTree::kNone && tree_.isEmpty(GameTree::kRoot);
}

std::vector<NodeId> Timeline::alternativesAt(int depth) const {
  if (!branchesAt(depth)) {
    return {nodeAt(depth)};
  }
  return legalStepsAfter(nodeAt(depth - 1), positionAt(depth - 1));
}

std::optional<int> Timeline::lastBranch() const {
  for (int depth = depth_; depth > 0; --depth) {
    if (branchesAt(depth)) {
      return depth;
    }
  }
  return std::nullopt;
}

NodeId Timeline::entryTo(int depth) const {
  NodeId entry = nodeAt(depth);
  while (tree_.parent(entry) != nodeAt(depth - 1)) {
    entry = tree_.parent(entry);
  }
  return entry;
}

void Timeline::goTo(int depth) {
  depth_ = std::clamp(depth, 0, length());
  position_ = positionAt(depth_);
  opening_ = openingAt(depth_);
}

void Timeline::show(Place place) {
  // A node whose comment was just cleared stays a step while it is on show.
  std::vector<NodeId> ahead;
  for (NodeId node = place.end; node != GameTree::kRoot; node = tree_.parent(node)) {
    if (node == place.shown || !tree_.isEmpty(node)) {
      ahead.push_back(node);
    }
  }
  line_.assign(1, {});
  Position position = positionAt(0);
  int depth = 0;
  bool reached = place.shown == GameTree::kRoot;
  while (true) {
    const std::vector<NodeId> steps = legalStepsAfter(line_.back().node, position);
    if (!ahead.empty() && illegalMoveIn(tree_, ahead.back(), position)) {
      ahead.clear();
    }
    if (ahead.empty() && steps.empty()) {
      break;
    }
    const NodeId next = ahead.empty() ? steps.front() : ahead.back();
    line_.push_back({next, steps.size() > 1 && !tree_.isEmpty(next)});
    applyNode(tree_, next, position);
    if (!ahead.empty()) {
      ahead.pop_back();
      depth = reached ? depth : length();
      reached = reached || next == place.shown;
    }
  }
  goTo(depth);
}

void Timeline::addStep(const Action& action, bool hasAlternatives,
                       const std::vector<Property>& details) {
  const NodeId added = tree_.addChild(node());
  tree_.setAction(added, action);
  if (!details.empty()) {
    tree_.editNotes(added).others = details;
  }
  if (!hasAlternatives) {
    tree_.setChildIndex(added, 0);  // Before any illegal move.
  }
  line_.resize(++depth_);
  line_.push_back({added, hasAlternatives});
  applyNode(tree_, added, position_);
  opening_.apply(action);
}

bool Timeline::play(const Action& action, bool ahead, const std::vector<Property>& details) {
  const NodeId followed = ahead && !isAtEnd() ? entryTo(depth_ + 1) : GameTree::kNone;
  const std::vector<NodeId> steps = legalStepsAfter(node(), position_);
  const auto known = std::ranges::find_if(steps, [&](NodeId step) {
    return tree_.action(step) == action && tree_.notes(step).setup.empty();
  });
  bool changed = known == steps.end();
  changeMainLine(tree_, [&] {
    if (changed) {
      addStep(action, !steps.empty(), details);
    } else if (!isAtEnd() && nodeAt(depth_ + 1) == *known) {
      goTo(depth_ + 1);
    } else {
      show({*known, *known});
    }
    if (followed != GameTree::kNone &&
        tree_.childIndex(followed) < tree_.childIndex(entryTo(depth_))) {
      tree_.setChildIndex(entryTo(depth_), tree_.childIndex(followed));
      changed = true;
    }
  });
  return changed;
}

TreeEdit Timeline::edit(TreeEdit edit, Place place) {
  const bool keepsLine = changesOnlyComments(edit) && place == this->place();
  TreeEdit inverse = applyEdit(tree_, std::move(edit));
  if (!keepsLine) {
    show(place);
  }
  return inverse;
}

std::vector<NodeId> Timeline::legalStepsAfter(NodeId node, const Position& position) const {
  std::vector<NodeId> steps = stepsAfter(tree_, node);
  std::erase_if(steps,
                [&](NodeId step) { return illegalMoveIn(tree_, step, position).has_value(); });
  return steps;
}

}  // namespace gomoku
