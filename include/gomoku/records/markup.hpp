#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>

#include "gomoku/model/game/timeline.hpp"
#include "gomoku/model/rules/symmetry.hpp"

/// What a tree keeps as SGF properties, as values.
namespace gomoku {

enum class PointMark : std::uint8_t { Triangle, Square, Circle, Cross };

std::map<Point, PointMark> pointMarksIn(const Notes& notes, int size);

/// Nothing clears the point.
void setPointMark(Notes& notes, int size, Point point, std::optional<PointMark> mark);

/// Marked is RenLib's only mark, which says neither good nor bad.
enum class MoveMark : std::uint8_t {
  None,
  VeryGood,
  Good,
  Interesting,
  Doubtful,
  Bad,
  VeryBad,
  Marked
};

MoveMark moveMarkIn(const Notes& notes);
void setMoveMark(Notes& notes, MoveMark mark);

/// The fifth moves on offer in the position on show, also those that a record names in 5A.
std::vector<Point> offersOnShow(const Timeline& timeline);

/// All that the player can edit of a game's header.
struct GameHeader {
  GameInfo info;
  std::string event;
  Rule rule = Rule::Freestyle;

  friend bool operator==(const GameHeader&, const GameHeader&) = default;
};

GameHeader headerOf(const GameTree& tree);

/// The edit that gives the tree this header. A result that the moves give stands, whatever the
/// header says.
TreeEdit headerEdit(const GameTree& tree, const GameHeader& header);

/// Turns or mirrors the node's move, stones, labels and marks alike.
void transformNode(GameTree& tree, NodeId node, Symmetry symmetry);

/// The edit that does so to every node.
TreeEdit symmetryEdit(Symmetry symmetry);

}  // namespace gomoku
