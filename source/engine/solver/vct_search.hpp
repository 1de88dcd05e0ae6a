#pragma once

#include <cstdint>
#include <unordered_map>
#include <vector>

#include "engine/solver/vcf_search.hpp"
#include "gomoku/engine/engine.hpp"
#include "gomoku/engine/solver/proof.hpp"

namespace gomoku::engine {

/// Depth-first proof-number search over a graph of positions, for the side to move. The network
/// guesses the proof number of each position that has not been opened.
class VctSearch {
 public:
  VctSearch(Engine& engine, SearchBoard& board, NodeCounter& counter)
      : engine_(engine), board_(board), counter_(counter), attacker_(board.toMove()) {}

  std::optional<Proof> run();

 private:
  /// 0 is proved.
  using ProofNumber = std::uint32_t;
  static constexpr ProofNumber kRefuted = 1U << 30U;
  static constexpr std::uint32_t kUnitWeight = 16;

  struct Node;

  struct Edge {
    Edge(Cell move, ProofNumber firstGuess, std::uint32_t sixteenths = kUnitWeight)
        : cell(static_cast<std::uint16_t>(move)),
          weight(static_cast<std::uint16_t>(sixteenths)),
          guess(firstGuess) {}

    ProofNumber number() const;

    std::uint16_t cell;
    /// Makes a long line or an unlikely move look harder, even once it is opened.
    std::uint16_t weight;
    ProofNumber guess;
    Node* child = nullptr;
  };

  struct Node {
    ProofNumber number = kRefuted;
    bool isAttackers = false;
    /// Whether every point was tried against the threat.
    bool isComplete = false;
    /// Once known: the plies of its longest line, when the attacker takes the shortest proof.
    int plies = 0;
    /// The attacker's VCF: now, or after the defender's pass.
    Vcf vcf;
    std::vector<Edge> edges;
  };

  bool mayGoOn() const;
  Node& nodeHere();
  void openAttack(Node& node);
  void openDefence(Node& node);
  CellSet likelyDefences(const Vcf& threat);
  static void update(Node& node);
  void search(Node& node, ProofNumber limit);
  bool completeDefences(Node& node, std::unordered_map<const Node*, bool>& seen);
  static Edge& shortestWin(Node& node);
  static int pliesOf(Node& node);
  static std::size_t addSteps(Node& node, Proof& proof,
                              std::unordered_map<const Node*, std::size_t>& steps);

  Engine& engine_;
  SearchBoard& board_;
  NodeCounter& counter_;
  Side attacker_;
  VcfSearch fours_{board_, counter_};
  std::unordered_map<std::uint64_t, Node> nodes_;
  /// Stands for all the positions that fail at first sight, which are most.
  Node refuted_;
  std::size_t bytes_ = 0;
};

}  // namespace gomoku::engine
