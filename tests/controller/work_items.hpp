#pragma once

#include <algorithm>
#include <set>
#include <string>
#include <unordered_map>

#include "gomoku/model/game/game_tree.hpp"
#include "gomoku/model/rules/symmetry.hpp"

/// The player's work as a set of texts, which can be compared between documents and files.
namespace gomoku::test {

/// A line is its actions from the root, each a letter for its kind and any point: "aH8aI9". A
/// paragraph of a comment follows its line after a '#'.
using Items = std::set<std::string>;

inline std::string lineTo(const GameTree& tree, NodeId last, Symmetry symmetry) {
  std::string line;
  for (NodeId node = last; node != GameTree::kRoot; node = tree.parent(node)) {
    if (const auto action = tree.action(node)) {
      const char kind = static_cast<char>('a' + static_cast<int>(action->kind));
      const Point point = symmetry(action->point, tree.variant().size);
      line.insert(0, kind + (action->hasPoint() ? pointName(point) : ""));
    }
  }
  return line;
}

/// The least of the line's eight rotations and reflections, so that turning a record keeps it.
inline std::string lineTo(const GameTree& tree, NodeId last) {
  static std::unordered_map<std::string, std::string> known;
  const auto [least, isNew] = known.try_emplace(lineTo(tree, last, Symmetry()));
  if (isNew) {
    least->second = least->first;
    for (const Symmetry symmetry : kSymmetries) {
      least->second = std::min(least->second, lineTo(tree, last, symmetry));
    }
  }
  return least->second;
}

inline bool isComment(const std::string& item) {
  return item.find('#') != std::string::npos;
}

inline Items itemsAt(const GameTree& tree, NodeId node) {
  const std::string line = lineTo(tree, node);
  Items items;
  if (!line.empty()) {
    items.insert(line);
  }
  const std::string& comment = tree.notes(node).comment;
  for (std::size_t start = 0; start < comment.size();) {
    const std::size_t end = std::min(comment.find("\n\n", start), comment.size());
    items.insert(line + '#' + comment.substr(start, end - start));
    start = end + 2;
  }
  return items;
}

inline Items itemsBelow(const GameTree& tree, NodeId top = GameTree::kRoot) {
  Items items;
  for (NodeId node = top; node != GameTree::kNone; node = tree.nextBelow(node, top)) {
    items.merge(itemsAt(tree, node));
  }
  return items;
}

inline Items operator-(Items items, const Items& taken) {
  std::erase_if(items, [&](const std::string& item) { return taken.contains(item); });
  return items;
}

inline Items& operator+=(Items& items, const Items& more) {
  items.insert(more.begin(), more.end());
  return items;
}

}  // namespace gomoku::test
