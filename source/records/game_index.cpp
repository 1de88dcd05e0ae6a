#include "gomoku/records/game_index.hpp"

#include <algorithm>
#include <array>
#include <bitset>
#include <random>

#include "gomoku/model/rules/symmetry.hpp"

namespace gomoku {
namespace {

constexpr int kStride = Board::kMaxSize;
constexpr std::size_t kIndexedPoints = std::size_t{kStride} * kStride;
constexpr std::uint64_t kMoveBits = 0x1FF;

std::size_t slotOf(Point point) {
  return point.row * kStride + point.column;
}

/// A position's Zobrist keys in all eight orientations. The least stands for them all.
class OrientedKeys {
 public:
  explicit OrientedKeys(int size) : size_(size) {
    keys_.fill(numbers()[2 * kIndexedPoints + size]);
  }

  std::size_t stoneCount() const { return stones_[0].count() + stones_[1].count(); }
  bool contains(Point point) const {
    return std::min(point.column, point.row) >= 0 && std::max(point.column, point.row) < size_;
  }
  bool isFree(Point point) const {
    return contains(point) && !stones_[0][slotOf(point)] && !stones_[1][slotOf(point)];
  }

  void set(Point point, Stone stone) {
    for (const std::size_t side : {0U, 1U}) {
      if (stones_[side][slotOf(point)] != (stone == (side == 0 ? Stone::Black : Stone::White))) {
        stones_[side].flip(slotOf(point));
        for (std::size_t way = 0; way < keys_.size(); ++way) {
          keys_[way] ^= numbers()[side * kIndexedPoints + slotOf(kSymmetries[way](point, size_))];
        }
      }
    }
  }

  std::uint64_t keyWith(std::optional<Point> next) const {
    const std::uint64_t least = std::ranges::min(keys_);
    std::uint64_t move = kMoveBits;
    for (std::size_t way = 0; next && way < keys_.size(); ++way) {
      if (keys_[way] == least) {
        move = std::min<std::uint64_t>(move, slotOf(kSymmetries[way](*next, size_)));
      }
    }
    return (least & ~kMoveBits) | move;
  }

  std::optional<Point> moveIn(std::uint64_t key) const {
    const auto slot = static_cast<int>(key & kMoveBits);
    const Symmetry back = kSymmetries[std::ranges::min_element(keys_) - keys_.begin()].inverse();
    return slot == kMoveBits ? std::nullopt
                             : std::optional(back({slot % kStride, slot / kStride}, size_));
  }

 private:
  static const std::vector<std::uint64_t>& numbers() {
    static const std::vector<std::uint64_t> all = [] {
      std::vector<std::uint64_t> drawn(2 * kIndexedPoints + kStride + 1);
      std::ranges::generate(drawn, std::mt19937_64());
      return drawn;
    }();
    return all;
  }

  int size_;
  std::array<std::uint64_t, kSymmetries.size()> keys_{};
  std::array<std::bitset<kIndexedPoints>, 2> stones_;
};

/// For each node, the lines that end at or below it.
std::vector<int> lineCountsOf(const GameTree& tree) {
  std::vector<int> lines(tree.nodeCount());
  // A node is younger than its parent, so it is counted first.
  for (NodeId node = tree.nodeCount() - 1; node != GameTree::kRoot; --node) {
    lines[node] = std::max(lines[node], 1);
    lines[tree.parent(node)] += lines[node];
  }
  return lines;
}

std::optional<Point> stoneAt(const GameTree& tree, NodeId node) {
  const auto move = tree.move(node);
  return move ? move->point : std::nullopt;
}

/// False if the move cannot be played.
bool follow(OrientedKeys& keys, const GameTree& tree, NodeId node) {
  for (const auto& [stone, point] : tree.notes(node).setup) {
    if (keys.contains(point)) {
      keys.set(point, stone);
    }
  }
  const auto point = stoneAt(tree, node);
  if (point && keys.isFree(*point)) {
    keys.set(*point, tree.move(node)->stone);
    return true;
  }
  return !point;
}

}  // namespace

void GameIndex::add(const GameTree& tree) {
  const std::uint32_t game = gameCount_++;
  const std::vector<int> lines = lineCountsOf(tree);
  std::vector<std::pair<NodeId, OrientedKeys>> open{
      {GameTree::kRoot, OrientedKeys(tree.variant().size)}};
  while (!open.empty()) {
    auto [node, keys] = open.back();
    // A later sibling waits with the keys of the parent.
    if (open.back().first = tree.nextSibling(node); open.back().first == GameTree::kNone) {
      open.pop_back();
    }
    if (!follow(keys, tree, node)) {
      continue;
    }
    entries_.resize(std::max(entries_.size(), keys.stoneCount() + 1));
    NodeId child = tree.firstChild(node);
    if (child != GameTree::kNone) {
      open.emplace_back(child, keys);
    }
    do {
      const auto next = child == GameTree::kNone ? std::nullopt : stoneAt(tree, child);
      const std::uint64_t keyAndMove =
          keys.keyWith(next && keys.isFree(*next) ? next : std::nullopt);
      entries_[keys.stoneCount()].push_back({keyAndMove, game, node});
      if (child != GameTree::kNone) {
        addBranch(tree, child, lines[child], keyAndMove);
        child = tree.nextSibling(child);
      }
    } while (child != GameTree::kNone);
    if (const std::string& comment = tree.notes(node).comment; !comment.empty()) {
      comments_[{game, node}] = comment;
    }
  }
}

void GameIndex::addBranch(const GameTree& tree, NodeId child, int lines, std::uint64_t keyAndMove) {
  const std::string& comment = tree.notes(child).comment;
  if (lines > 1 || !comment.empty()) {
    Branch& branch = branches_[{gameCount_ - 1, tree.parent(child), keyAndMove & kMoveBits}];
    branch.lines += lines;
    if (branch.comment.empty()) {
      branch.comment = comment;
    }
  }
}

GameIndex::Branch GameIndex::branchAt(const Hit& hit) const {
  const auto found = branches_.find({hit.game, hit.node, hit.moveKey});
  return found != branches_.end() ? found->second : Branch{.lines = 1};
}

void GameIndex::shrink() {
  for (std::vector<Entry>& list : entries_) {
    list.shrink_to_fit();
  }
}

std::vector<GameIndex::Hit> GameIndex::find(const Position& position) const {
  const Board& board = position.board();
  OrientedKeys keys(board.size());
  for (const Point point : board.points()) {
    keys.set(point, board.at(point));
  }
  std::vector<Hit> hits;
  if (keys.stoneCount() < entries_.size()) {
    const std::uint64_t wanted = keys.keyWith(std::nullopt);
    for (const auto& [keyAndMove, game, node] : entries_[keys.stoneCount()]) {
      if ((keyAndMove | kMoveBits) == wanted) {
        hits.push_back({game, node, keys.moveIn(keyAndMove),
                        static_cast<std::uint16_t>(keyAndMove & kMoveBits)});
      }
    }
  }
  return hits;
}

std::string_view GameIndex::commentAt(const Hit& hit) const {
  const auto found = comments_.find({hit.game, hit.node});
  return found == comments_.end() ? std::string_view() : found->second;
}

}  // namespace gomoku
