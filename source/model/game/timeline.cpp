#include "gomoku/model/game/timeline.hpp"

#include <algorithm>
#include <cassert>
#include <utility>

#include "gomoku/model/game/replay.hpp"

namespace gomoku {

Timeline::Timeline(GameTree tree) : tree_(std::move(tree)) {
  extendLine();
  const Route detours = route();
  goTo(detours.empty() ? length() : detours.begin()->first - 1);
}

Position Timeline::positionAt(int depth) const {
  Position position(tree_.variant());
  for (int step = 0; step <= depth; ++step) {
    applyNode(tree_, line_[step], position);
  }
  return position;
}

bool Timeline::isBlank() const {
  return tree_.firstChild(GameTree::kRoot) == GameTree::kNone &&
         tree_.notes(GameTree::kRoot) == Notes();
}

void Timeline::goTo(int depth) {
  depth_ = std::clamp(depth, 0, length());
  position_ = positionAt(depth_);
}

void Timeline::play(Point point) {
  const Placement move{position_.toMove(), point};
  const std::vector<NodeId> known = legalStepsAfter(line_[depth_], position_);
  for (const NodeId step : known) {
    if (tree_.move(step) == move && tree_.notes(step).setup.empty()) {
      return switchTo(depth_ + 1, step);
    }
  }
  const NodeId added = tree_.addChild(line_[depth_]);
  tree_.setMove(added, move);
  if (known.empty()) {
    tree_.makeFirstChild(added);
  }
  ++editCount_;
  line_.resize(++depth_);
  line_.push_back(added);
  position_.play(point);
}

std::vector<NodeId> Timeline::alternativesAt(int depth) const {
  return depth == 0 ? std::vector{GameTree::kRoot}
                    : legalStepsAfter(line_[depth - 1], positionAt(depth - 1));
}

bool Timeline::branchesAt(int depth) const {
  // The first test spares a replay at nearly every step.
  return depth > 0 && stepsAfter(line_[depth - 1]).size() > 1 && alternativesAt(depth).size() > 1;
}

std::optional<int> Timeline::lastBranch() const {
  for (int depth = depth_; depth > 0; --depth) {
    if (branchesAt(depth)) {
      return depth;
    }
  }
  return std::nullopt;
}

void Timeline::switchTo(int depth, NodeId alternative) {
  if (depth > length() || line_[depth] != alternative) {
    line_.resize(depth);
    line_.push_back(alternative);
    extendLine();
  }
  goTo(depth);
}

void Timeline::promote() {
  for (NodeId node = line_.back(); node != GameTree::kRoot; node = tree_.parent(node)) {
    if (tree_.firstChild(tree_.parent(node)) != node) {
      tree_.makeFirstChild(node);
      ++editCount_;
    }
  }
}

void Timeline::removeFrom(int depth) {
  assert(depth > 0 && depth <= length());
  // Empty nodes that led only here would be left as a variation with nothing in it.
  NodeId top = line_[depth];
  while (tree_.parent(top) != line_[depth - 1] && tree_.children(tree_.parent(top)).size() == 1) {
    top = tree_.parent(top);
  }
  tree_.remove(top);
  ++editCount_;
  line_.resize(depth);
  extendLine();
  goTo(depth - 1);
}

void Timeline::setComment(std::string comment) {
  if (comment != notes().comment) {
    tree_.editNotes(line_[depth_]).comment = std::move(comment);
    ++editCount_;
  }
}

Timeline::Route Timeline::route() const {
  Route route;
  for (int depth = 1; depth <= length(); ++depth) {
    const std::vector<NodeId> steps = stepsAfter(line_[depth - 1]);
    if (const auto taken = std::ranges::find(steps, line_[depth]); taken != steps.begin()) {
      route[depth] = static_cast<int>(taken - steps.begin());
    }
  }
  return route;
}

void Timeline::follow(const Route& route, int depth) {
  line_.resize(1);
  extendLine(route);
  goTo(depth);
}

std::vector<NodeId> Timeline::stepsAfter(NodeId node) const {
  std::vector<NodeId> steps;
  std::vector<NodeId> pending{tree_.firstChild(node)};
  while (!pending.empty()) {
    const NodeId next = pending.back();
    if (next == GameTree::kNone) {
      pending.pop_back();
      continue;
    }
    pending.back() = tree_.nextSibling(next);
    if (tree_.move(next) || tree_.notes(next) != Notes()) {
      steps.push_back(next);
    } else {
      pending.push_back(tree_.firstChild(next));
    }
  }
  return steps;
}

std::vector<NodeId> Timeline::legalStepsAfter(NodeId node, const Position& position) const {
  std::vector<NodeId> steps = stepsAfter(node);
  std::erase_if(steps, [&](NodeId step) {
    Position trial = position;
    return applyNode(tree_, step, trial).has_value();
  });
  return steps;
}

void Timeline::extendLine(const Route& route) {
  Position position = positionAt(length());
  while (true) {
    std::vector<NodeId> steps = stepsAfter(line_.back());
    if (const auto turn = route.find(length() + 1);
        turn != route.end() && std::cmp_less(turn->second, steps.size()) && turn->second > 0) {
      std::swap(steps.front(), steps[turn->second]);
    }
    const auto taken =
        std::ranges::find_if(steps, [&](NodeId step) { return !applyNode(tree_, step, position); });
    if (taken == steps.end()) {
      return;
    }
    line_.push_back(*taken);
  }
}

}  // namespace gomoku
