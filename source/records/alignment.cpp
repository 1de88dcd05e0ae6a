#include "gomoku/records/alignment.hpp"

#include <algorithm>
#include <bitset>
#include <map>

#include "gomoku/records/markup.hpp"

namespace gomoku {
namespace {

/// How a node of the other tree lies in ours.
struct Alignment {
  /// Our node for the same steps, or kNone once the line has left our tree.
  NodeId twin = GameTree::kNone;
  /// Which of kSymmetries turn the steps so far into ours. Several do while those are symmetric.
  std::bitset<kSymmetries.size()> fitting;
  /// The one of them that is used.
  std::uint8_t chosen = 0;
};

std::map<Point, Stone> setUpStonesOf(const GameTree& tree, NodeId node, Symmetry symmetry) {
  std::map<Point, Stone> stones;
  for (const auto& [stone, point] : tree.notes(node).setup) {
    stones[symmetry(point, tree.variant().size)] = stone;
  }
  return stones;
}

class Aligner {
 public:
  Aligner(const GameTree& tree, GameTree other)
      : tree_(tree), other_(std::move(other)), alignments_(other_.nodeCount()) {}

  GameTree run() {
    Alignment start;
    start.fitting.set();
    for (NodeId node = GameTree::kRoot; node != GameTree::kNone; node = other_.nextBelow(node)) {
      const Alignment& before = node == GameTree::kRoot ? start : alignments_[other_.parent(node)];
      const NodeId firstCandidate =
          node == GameTree::kRoot ? GameTree::kRoot : firstChildOf(before.twin);
      alignments_[node] = alignAmong(firstCandidate, node, before);
    }
    for (NodeId node = GameTree::kRoot; node != GameTree::kNone; node = other_.nextBelow(node)) {
      turn(node);
    }
    return std::move(other_);
  }

 private:
  NodeId firstChildOf(NodeId twin) const {
    return twin == GameTree::kNone ? twin : tree_.firstChild(twin);
  }

  /// Whether the symmetry with the index `way` turns their node's step into that of ours.
  bool isImage(NodeId ours, NodeId theirs, std::size_t way) const {
    std::optional<Action> action = other_.action(theirs);
    if (action && action->hasPoint()) {
      action->point = kSymmetries[way](action->point, tree_.variant().size);
    }
    return action == tree_.action(ours) && setUpStonesOf(other_, theirs, kSymmetries[way]) ==
                                               setUpStonesOf(tree_, ours, Symmetry());
  }

  /// Looks through `first` and its later siblings. The symmetry in use is kept where it fits.
  Alignment alignAmong(NodeId first, NodeId node, const Alignment& before) const {
    // No position has more moves than this, and a longer search would make aligning quadratic.
    constexpr int kMostCandidates = 2 * Board::kMaxSize * Board::kMaxSize;
    Alignment best{.chosen = before.chosen};
    NodeId ours = first;
    for (int seen = 0; ours != GameTree::kNone && seen < kMostCandidates;
         ++seen, ours = tree_.nextSibling(ours)) {
      Alignment found{.twin = ours};
      for (std::size_t way = 0; way < kSymmetries.size(); ++way) {
        if (before.fitting[way] && isImage(ours, node, way)) {
          found.chosen = found.fitting.none() ? static_cast<std::uint8_t>(way) : found.chosen;
          found.fitting.set(way);
        }
      }
      if (found.fitting[before.chosen]) {
        found.chosen = before.chosen;
        return found;
      }
      if (found.fitting.any() && best.twin == GameTree::kNone) {
        best = found;
      }
    }
    return best;
  }

  /// Requires that the node's children have not been turned yet.
  void turn(NodeId node) {
    const Alignment& alignment = alignments_[node];
    const std::vector<Label> labels = other_.notes(node).labels;
    transformNode(other_, node, kSymmetries[alignment.chosen]);
    if (alignment.twin != GameTree::kNone && !other_.notes(node).setup.empty()) {
      // A merge compares set-up stones in their order.
      other_.editNotes(node).setup = tree_.notes(alignment.twin).setup;
    }
    if (labels.empty()) {
      return;
    }

    // A label on the point of a next move names that move, and goes where it goes.
    std::map<Point, Point> images;
    for (const NodeId child : other_.children(node)) {
      if (const auto move = other_.move(child); move && move->point) {
        images[*move->point] =
            kSymmetries[alignments_[child].chosen](*move->point, tree_.variant().size);
      }
    }
    for (std::size_t index = 0; index < labels.size(); ++index) {
      if (const auto image = images.find(labels[index].point); image != images.end()) {
        other_.editNotes(node).labels[index].point = image->second;
      }
    }
  }

  const GameTree& tree_;
  GameTree other_;
  std::vector<Alignment> alignments_;
};

}  // namespace

GameTree alignedWith(const GameTree& tree, GameTree other) {
  return Aligner(tree, std::move(other)).run();
}

}  // namespace gomoku
