#pragma once

#include <functional>
#include <optional>
#include <string>

#include "gomoku/engine/levels.hpp"
#include "gomoku/engine/random.hpp"
#include "gomoku/gomocup/game_limits.hpp"
#include "gomoku/gomocup/search_settings.hpp"
#include "gomoku/gomocup/stones.hpp"
#include "gomoku/gomocup/unknown_commands.hpp"
#include "gomoku/gomocup/words.hpp"

namespace gomoku::gomocup {

struct BrainOptions {
  engine::Weights weights = engine::shippedWeights();
  engine::Margins margins;
  /// Plays as a level of the game does, and ignores the clock.
  std::optional<engine::Level> level;
  /// Without one, a level plays as with 0, and Swap2 openings differ from run to run.
  std::optional<int> seed;
};

/// The engine's side of the Gomocup protocol. A refused request changes nothing.
class Brain {
 public:
  /// What joins a search to the manager while it runs.
  struct Channel {
    /// Setting it makes the brain move at once.
    const engine::StopFlag* stop = nullptr;
    std::function<void(const std::string&)> print;
  };

  explicit Brain(const BrainOptions& options = {});

  /// Empty where the protocol has no reply.
  std::string answer(std::string_view line, const Channel& channel);

  /// Thinks on the opponent's time, if the manager has asked for that, until `stop` is set.
  void ponder(const engine::StopFlag& stop);

  std::size_t tableBytes() const { return engine_.transpositions.bytes(); }

 private:
  /// The lines between a command and its DONE.
  struct Listing {
    std::string command;
    Stones stones;
    std::optional<std::string> fault;
  };

  std::string runCommand(const Words& words, const Channel& channel);
  void list(const Words& words);
  std::string finishListing(const Channel& channel);
  std::string start(const Words& words);
  std::string restart();
  std::string take(const std::string& key, std::int64_t value);
  std::string move(Stones stones, int lines, const Channel& channel);
  std::string playSwap2(const Stones& listed, const Channel& channel);
  engine::SearchLimits limitsForMove(const Channel& channel);
  std::string forbiddenPoints() const;
  Variant variant() const;
  int size() const;
  Point pointIn(const Words& words) const;

  engine::Engine engine_;
  std::optional<engine::Level> level_;
  int seed_;
  engine::Random openingRandom_;
  std::optional<int> size_;
  /// Nothing after a rule that the engine does not know.
  std::optional<Rule> rule_ = Rule::Freestyle;
  SearchSettings settings_;
  GameLimits gameLimits_;
  Stones stones_;
  std::optional<Listing> listing_;
  UnknownCommands unknown_;
  /// The position after the brain's move, while nothing but settings has come since.
  std::optional<Position> awaitingReply_;
};

}  // namespace gomoku::gomocup
