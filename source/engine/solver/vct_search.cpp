#include "engine/solver/vct_search.hpp"

#include <algorithm>
#include <utility>

namespace gomoku::engine {
namespace {

/// The attacker's likeliest moves; the others are left out.
constexpr int kMostAttacks = 36;

/// 16 times 2 to the power of `sixteenths` / 16, roughly.
std::uint32_t powerOfTwo(int sixteenths) {
  const auto exponent = static_cast<unsigned>(std::clamp(sixteenths, 0, 20 * 16));
  return (16 + exponent % 16) << (exponent / 16);
}

/// The effort doubles with each logit that the attacker is short of a sure win.
int doubtOf(Score forAttacker) {
  constexpr Score kSure = 4 * kScorePerLogit;
  return (kSure - std::clamp(forAttacker, -kSure, kSure)) * 16 / kScorePerLogit;
}

/// And with every two logits by which a move is less likely than the likeliest.
int doubtOfGap(int ratingGap) {
  return ratingGap * 8 / kRatingPerLogit;
}

/// The policy rates moves for a game, in which a move need not force a reply.
int forceOf(Shape shape) {
  if (shape >= Shape::OpenThree) {
    return shape >= Shape::Four ? 200 : 0;
  }
  return shape >= Shape::Three ? -300 : -600;
}

}  // namespace

VctSearch::ProofNumber VctSearch::Edge::number() const {
  const std::uint64_t own = child != nullptr ? child->number : guess;
  return static_cast<ProofNumber>(
      own == kRefuted ? own : std::min<std::uint64_t>(own * weight / kUnitWeight, kRefuted - 1));
}

std::optional<Proof> VctSearch::run() {
  Node& root = nodeHere();
  while (mayGoOn() && root.number != kRefuted) {
    search(root, kRefuted);
    if (std::unordered_map<const Node*, bool> seen;
        root.number == 0 && completeDefences(root, seen)) {
      Proof proof;
      std::unordered_map<const Node*, std::size_t> steps;
      addSteps(root, proof, steps);
      return proof;
    }
  }
  return std::nullopt;
}

bool VctSearch::mayGoOn() const {
  constexpr std::size_t kMostBytes = std::size_t{64} << 20U;
  return !counter_.isStopped() && bytes_ < kMostBytes;
}

VctSearch::Node& VctSearch::nodeHere() {
  if (const auto known = nodes_.find(board_.hash()); known != nodes_.end()) {
    return known->second;
  }
  counter_.add(1);
  Node node{.isAttackers = board_.toMove() == attacker_};
  node.isAttackers ? openAttack(node) : openDefence(node);
  if (node.number == kRefuted) {
    return refuted_;
  }
  constexpr std::size_t kUpkeep = 64;
  bytes_ += sizeof(Node) + kUpkeep + node.edges.capacity() * sizeof(Edge) +
            node.vcf.capacity() * sizeof(Cell);
  return nodes_[board_.hash()] = std::move(node);
}

void VctSearch::openAttack(Node& node) {
  node.vcf = fours_.quick();
  if (!node.vcf.empty()) {
    node.number = 0;
    return;
  }
  MoveList moves;
  if (const CellSet& fives = board_.cells(otherSide(attacker_), Threat::Five); fives.empty()) {
    addSensibleMoves(board_, moves);
    // A stone that joins no other cannot make a threat, but a block may restore one.
    if (pressureOn(board_) != Pressure::OpenThree) {
      moves.keepIf([&](Cell cell) { return board_.longestShape(cell, attacker_) >= Shape::Two; });
    }
  } else if (!fives.hasSeveral() && !board_.isForbidden(fives.first())) {
    moves.add(fives.first());
  }
  engine_.evaluator.rateMoves(board_, moves);
  for (RatedMove& move : moves) {
    move.rating += forceOf(board_.longestShape(move.cell, attacker_));
  }
  const int doubt = doubtOf(engine_.evaluator.evaluate(board_));
  const int count = std::min(moves.size(), kMostAttacks);
  node.edges.reserve(count);
  for (int index = 0; index < count; ++index) {
    const auto [cell, rating] = moves.pick(index);
    // Each further move about doubles the effort, which keeps the search from plunging.
    constexpr int kDoubtOfMove = 18;
    const int unlikely = doubtOfGap(moves[0].rating - rating);
    node.edges.emplace_back(cell, powerOfTwo(doubt + unlikely),
                            powerOfTwo(std::min(kDoubtOfMove + unlikely, 11 * 16)));
  }
  update(node);
}

void VctSearch::openDefence(Node& node) {
  if (board_.has(board_.toMove(), Threat::Five)) {
    return;
  }
  board_.pass();
  Vcf threat = fours_.quick();
  board_.undo();
  if (threat.empty() || (threat.size() > 1 && !fours_.quick().empty())) {
    return;
  }
  MoveList moves;
  likelyDefences(threat).forEach([&](Cell cell) {
    if (!board_.isForbidden(cell)) {
      moves.add(cell);
    }
  });
  if (moves.empty()) {
    // Every block is a foul, but the line needs some reply.
    const Cell any = fours_.firstLegalPoint();
    if (any == kNoCell) {
      return;
    }
    moves.add(any);
  }
  node.vcf = std::move(threat);
  engine_.evaluator.rateMoves(board_, moves);
  const int doubt = doubtOf(-engine_.evaluator.evaluate(board_));
  node.edges.reserve(moves.size());
  for (int index = 0; index < moves.size(); ++index) {
    const auto [cell, rating] = moves.pick(index);
    node.edges.emplace_back(cell, powerOfTwo(doubt - doubtOfGap(moves[0].rating - rating)));
  }
  update(node);
}

/// The threat's own points, and those that would give the defender a four on its way. Rarer
/// defences, such as lifting a foul, are found by completeDefences.
CellSet VctSearch::likelyDefences(const Vcf& threat) {
  const Side defender = board_.toMove();
  CellSet defences;
  if (threat.size() > 1) {
    const int start = board_.turnCount();
    board_.pass();
    for (std::size_t ply = 0; ply + 2 < threat.size(); ply += 2) {
      for (const Threat four : {Threat::Four, Threat::FourThree, Threat::OpenFour}) {
        board_.cells(defender, four).forEach([&](Cell cell) { defences.insert(cell); });
      }
      board_.play(threat[ply]);
      board_.play(threat[ply + 1]);
    }
    while (board_.turnCount() > start) {
      board_.undo();
    }
  }
  for (const Cell cell : threat) {
    defences.insert(cell);
  }
  return defences;
}

void VctSearch::update(Node& node) {
  std::uint64_t least = kRefuted;
  std::uint64_t most = 0;
  std::uint64_t sum = 0;
  for (const Edge& edge : node.edges) {
    const std::uint64_t number = edge.number();
    least = std::min(least, number);
    most = std::max(most, number);
    sum += number;
  }
  const std::uint64_t all = most == kRefuted ? most : std::min<std::uint64_t>(sum, kRefuted - 1);
  node.number = static_cast<ProofNumber>(node.isAttackers ? least : all);
}

void VctSearch::search(Node& node, ProofNumber limit) {
  // Another line may have changed a child since this node was last visited.
  if (!node.edges.empty()) {
    update(node);
  }
  for (; node.number != 0 && node.number < limit && mayGoOn(); update(node)) {
    // The attacker's easiest move, or the defence that is likeliest to hold.
    Edge& edge = node.isAttackers ? *std::ranges::min_element(node.edges, {}, &Edge::number)
                                  : *std::ranges::max_element(node.edges, {}, &Edge::number);
    ProofNumber childLimit = limit - (node.number - std::min(edge.number(), node.number));
    for (const Edge& other : node.edges) {
      if (node.isAttackers && &other != &edge) {
        // Some slack saves going to and fro between two moves.
        childLimit = std::min(childLimit, 2 * other.number() + 1);
      }
    }
    if (childLimit < kRefuted - 1) {
      childLimit = static_cast<ProofNumber>(
          (std::uint64_t{childLimit} * kUnitWeight + edge.weight - 1) / edge.weight);
    }
    counter_.add(1);
    board_.play(edge.cell);
    if (edge.child == nullptr) {
      edge.child = &nodeHere();
    }
    search(*edge.child, childLimit);
    board_.undo();
  }
  if (node.number == kRefuted) {
    bytes_ -= std::exchange(node.edges, {}).size() * sizeof(Edge);
  }
}

/// Tries every point against each threat of a proof. False if that has reopened the proof.
bool VctSearch::completeDefences(Node& node, std::unordered_map<const Node*, bool>& seen) {
  if (const auto known = seen.find(&node); known != seen.end()) {
    return known->second;
  }
  if (node.isAttackers && node.edges.empty()) {
    return node.number == 0;
  }
  bool holds = node.number == 0 && !counter_.isStopped();
  const auto descend = [&](const Edge& edge) {
    board_.play(edge.cell);
    holds = edge.child != nullptr && completeDefences(*edge.child, seen) && holds;
    board_.undo();
  };
  if (holds && node.isAttackers) {
    update(node);
    holds = node.number == 0;
    if (holds) {
      descend(shortestWin(node));
    }
  } else if (holds) {
    if (!std::exchange(node.isComplete, true)) {
      for (const Cell cell : fours_.spoilersOf(node.vcf)) {
        if (std::ranges::count(node.edges, cell, &Edge::cell) == 0) {
          node.edges.emplace_back(cell, powerOfTwo(0));
          bytes_ += sizeof(Edge);
        }
      }
    }
    std::ranges::for_each(node.edges, descend);
  }
  if (!holds && !node.edges.empty()) {
    update(node);
  }
  return seen[&node] = holds;
}

VctSearch::Edge& VctSearch::shortestWin(Node& node) {
  return *std::ranges::min_element(node.edges, {}, [](const Edge& edge) {
    return edge.number() == 0 ? pliesOf(*edge.child) : kCells;
  });
}

int VctSearch::pliesOf(Node& node) {
  if (node.plies == 0) {
    int plies = static_cast<int>(node.vcf.size()) + (node.isAttackers ? 0 : 1);
    if (node.isAttackers && plies == 0) {
      const Edge& edge = shortestWin(node);
      plies = edge.number() == 0 ? 1 + pliesOf(*edge.child) : kCells / 2;
    }
    for (const Edge& edge : node.edges) {
      if (!node.isAttackers && edge.number() == 0) {
        plies = std::max(plies, 1 + pliesOf(*edge.child));
      }
    }
    node.plies = plies;
  }
  return node.plies;
}

std::size_t VctSearch::addSteps(Node& node, Proof& proof,
                                std::unordered_map<const Node*, std::size_t>& steps) {
  const auto [place, isNew] = steps.try_emplace(&node, proof.steps.size());
  const std::size_t number = place->second;
  if (!isNew) {
    return number;
  }
  proof.steps.push_back({pointsOf(node.vcf)});
  if (node.vcf.empty()) {
    const Edge& move = shortestWin(node);
    ProofStep step{{pointOf(move.cell)}, pointsOf(move.child->vcf)};
    std::ranges::stable_sort(move.child->edges, std::greater(),
                             [](const Edge& edge) { return pliesOf(*edge.child); });
    for (const Edge& defence : move.child->edges) {
      step.defences.push_back({pointOf(defence.cell), addSteps(*defence.child, proof, steps)});
    }
    proof.steps[number] = std::move(step);
  }
  return number;
}

}  // namespace gomoku::engine
