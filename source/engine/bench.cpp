#include "gomoku/engine/bench.hpp"

#include <array>
#include <sstream>

namespace gomoku::engine {

std::uint64_t bench(Engine& engine, int depth) {
  const std::array<std::pair<Variant, const char*>, 7> games{{
      {{}, "h8 i9 k11 g9"},
      {{}, "c3 d5 f4 g7 e8"},
      {{}, "h2 h4 j3 g5 k6 i7 f3"},
      {{}, "h8 h9 h6 i10 i6 i9 g9 g8 j11 i7"},
      {{Rule::Freestyle, 20}, "b17 e16 d14 g17 f13"},
      {{Rule::Standard}, "m3 k4 l6 i5 j8"},
      {{Rule::Renju}, "h8 i9 f6 g9 h9 h10"},
  }};
  std::uint64_t nodes = 0;
  for (const auto& [variant, moves] : games) {
    Position position(variant);
    std::istringstream names(moves);
    for (std::string name; names >> name;) {
      position.play(parsePoint(name).value());
    }
    engine.resetFor(1'000'000);
    nodes += engine.bestMove(position, {.depth = depth}).nodes;
  }
  return nodes;
}

}  // namespace gomoku::engine
