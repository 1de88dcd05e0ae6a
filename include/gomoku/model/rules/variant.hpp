#pragma once

#include "gomoku/model/rules/rule.hpp"

namespace gomoku {

/// The kind of game. The default is the classic one.
struct Variant {
  static constexpr int kMinSize = 9;

  Rule rule = Rule::Freestyle;
  int size = Board::kClassicSize;

  bool isOffered() const {
    return size >= kMinSize && size <= Board::kMaxSize &&
           traitsOf(rule).onlySize.value_or(size) == size;
  }

  friend constexpr bool operator==(const Variant&, const Variant&) = default;
};

}  // namespace gomoku
