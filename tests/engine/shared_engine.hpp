#pragma once

#include "gomoku/engine/levels.hpp"
#include "support/positions.hpp"

namespace gomoku::test {

inline engine::Engine& sharedEngine() {
  static engine::Engine player;
  return player;
}

inline engine::SearchResult searched(const Position& position, std::uint64_t nodes = 20'000) {
  sharedEngine().resetFor(nodes);
  return sharedEngine().bestMove(position, {.nodes = nodes});
}

inline Player atLevel(engine::Level level, int seed) {
  return [=](const Position& position) {
    return engine::moveAtLevel(sharedEngine(), position, level, seed);
  };
}

}  // namespace gomoku::test
