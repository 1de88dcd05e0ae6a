#pragma once

#include <span>
#include <string_view>

#include "gomoku/model/rules/position.hpp"

namespace gomoku {

/// One of the 26 ways to begin within the central 5x5.
struct NamedOpening {
  /// "D4" or "I7", for direct and indirect.
  std::string_view code;
  /// Translatable English.
  const char* name;
  /// After H8, and then H9 for a direct opening or I9 for an indirect one.
  std::string_view third;
};

std::span<const NamedOpening> namedOpenings();

/// The opening of the first three moves, in any orientation, or null.
const NamedOpening* openingOf(std::span<const Point> moves, int size);

/// Null too where stones were set up, or a colour has moved twice.
const NamedOpening* openingOf(const Position& position);

}  // namespace gomoku
