#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <tuple>
#include <vector>

#include "gomoku/model/game/game_tree.hpp"

namespace gomoku {

/// Finds the games that reach a position, under any rotation, reflection or order of moves. Games
/// are counted in the order in which they are added, and all their variations count.
class GameIndex {
 public:
  struct Hit {
    std::uint32_t game = 0;
    NodeId node = GameTree::kRoot;
    /// As it lies in the position that was asked for. Of symmetric points, always the same.
    std::optional<Point> next;
    /// The code under which the index stores `next`, for branchAt().
    std::uint16_t moveKey = 0;
  };

  /// What a game's tree has below a move.
  struct Branch {
    int lines = 0;
    /// The comment on the move itself.
    std::string comment;
  };

  void add(const GameTree& tree);

  /// Gives back the room that was kept for growing.
  void shrink();

  std::uint32_t gameCount() const { return gameCount_; }

  /// One for each move that follows the position, or line that ends there, in the games' order.
  std::vector<Hit> find(const Position& position) const;

  /// Empty if it has none.
  std::string_view commentAt(const Hit& hit) const;

  /// Requires a hit with a next move.
  Branch branchAt(const Hit& hit) const;

 private:
  struct Entry {
    /// The position's key, with the next move in its lowest bits.
    std::uint64_t keyAndMove;
    std::uint32_t game;
    NodeId node;
  };

  void addBranch(const GameTree& tree, NodeId child, int lines, std::uint64_t keyAndMove);

  std::uint32_t gameCount_ = 0;
  /// By the number of stones. One such list is short enough to be searched from end to end.
  std::vector<std::vector<Entry>> entries_;
  std::map<std::pair<std::uint32_t, NodeId>, std::string> comments_;
  /// By game, node and move. It lacks those that are one line without a comment.
  std::map<std::tuple<std::uint32_t, NodeId, std::uint16_t>, Branch> branches_;
};

}  // namespace gomoku
