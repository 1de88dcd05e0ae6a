#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "gomoku/model/game/game_tree.hpp"
#include "gomoku/model/rules/opening_names.hpp"

namespace gomoku {

/// Finds the games that reach a position, under any rotation, reflection or order of moves. Games
/// are counted in the order in which they are added, and all their variations count.
class GameIndex {
 public:
  struct Game {
    /// In lower case, for searching.
    std::string black;
    std::string white;
    std::string date;
    /// Stone::None for a draw.
    std::optional<Stone> winner;
    const NamedOpening* opening = nullptr;
  };

  struct Hit {
    std::uint32_t game = 0;
    NodeId node = GameTree::kRoot;
    /// As it lies in the position that was asked for. Of symmetric points, always the same.
    std::optional<Point> next;
  };

  void add(const GameTree& tree);

  /// Keeps the count of games in step with a file's.
  void addUnreadable() { games_.emplace_back(); }

  /// Gives back the room that was kept for growing.
  void shrink();

  const std::vector<Game>& games() const { return games_; }

  /// One for each move that follows the position, or line that ends there, in the games' order.
  std::vector<Hit> find(const Position& position) const;

  /// Empty if it has none.
  std::string_view commentAt(const Hit& hit) const;

 private:
  struct Entry {
    /// The position's key, with the next move in its lowest bits.
    std::uint64_t keyAndMove;
    std::uint32_t game;
    NodeId node;
  };

  std::vector<Game> games_;
  /// By the number of stones. One such list is short enough to be searched from end to end.
  std::vector<std::vector<Entry>> entries_;
  std::map<std::pair<std::uint32_t, NodeId>, std::string> comments_;
};

}  // namespace gomoku
