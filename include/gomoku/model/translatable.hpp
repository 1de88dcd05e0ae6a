#pragma once

namespace gomoku {

/// Puts English text into the catalogues, for a table below the layer that translates it.
constexpr const char* translatable(const char* english) {
  return english;
}

}  // namespace gomoku
