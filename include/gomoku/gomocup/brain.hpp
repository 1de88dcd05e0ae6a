#pragma once

#include <chrono>
#include <optional>
#include <string>

#include "gomoku/engine/engine.hpp"
#include "gomoku/gomocup/game_limits.hpp"
#include "gomoku/gomocup/stones.hpp"
#include "gomoku/gomocup/words.hpp"

namespace gomoku::gomocup {

struct BrainOptions {
  engine::Weights weights = engine::shippedWeights();
  /// Plays as a level of the game does, and ignores the clock.
  std::optional<int> level;
  int seed = 0;
};

/// The engine's side of the Gomocup protocol. A refused request changes nothing.
class Brain {
 public:
  explicit Brain(const BrainOptions& options = {});

  /// Empty where the protocol has no reply. Setting `stop` makes it move at once.
  std::string answer(std::string_view line, const engine::StopFlag* stop = nullptr);

 private:
  /// The lines between BOARD and DONE.
  struct Listing {
    bool thenMove = true;
    Stones stones;
    std::optional<std::string> fault;
  };

  std::string runCommand(const Words& words, const engine::StopFlag* stop);
  std::string list(const Words& words, const engine::StopFlag* stop);
  std::string start(const Words& words);
  std::string restart();
  void take(const std::string& key, std::int64_t value);
  std::string move(Stones stones, const engine::StopFlag* stop);
  std::string forbiddenPoints() const;
  int size() const;
  Point pointIn(const Words& words) const;

  engine::Engine engine_;
  std::optional<int> level_;
  int seed_;
  std::optional<int> size_;
  /// Nothing after a rule that the engine does not know.
  std::optional<Rule> rule_ = Rule::Freestyle;
  engine::SearchLimits limits_;
  GameLimits gameLimits_;
  Stones stones_;
  std::optional<Listing> listing_;
};

}  // namespace gomoku::gomocup
