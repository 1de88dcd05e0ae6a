#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>

#include "gomoku/model/rules/board.hpp"

namespace gomoku {

enum class Rule : std::uint8_t { Freestyle, Standard, Renju };

inline constexpr std::array kRules{Rule::Freestyle, Rule::Standard, Rule::Renju};

/// The kind of game. The default is the classic one.
struct Variant {
  static constexpr int kMinSize = 9;

  Rule rule = Rule::Freestyle;
  int size = Board::kClassicSize;

  constexpr bool isOffered() const {
    return rule == Rule::Renju ? size == Board::kClassicSize
                               : size >= kMinSize && size <= Board::kMaxSize;
  }

  friend constexpr bool operator==(const Variant&, const Variant&) = default;
};

/// The untranslated name used in files and on command lines.
constexpr std::string_view ruleKeyword(Rule rule) {
  constexpr std::array<std::string_view, kRules.size()> kKeywords{"freestyle", "standard", "renju"};
  return kKeywords[static_cast<std::size_t>(rule)];
}

constexpr std::optional<Rule> ruleWithKeyword(std::string_view keyword) {
  for (const Rule rule : kRules) {
    if (ruleKeyword(rule) == keyword) {
      return rule;
    }
  }
  return std::nullopt;
}

}  // namespace gomoku
