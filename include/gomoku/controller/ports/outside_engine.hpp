#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <variant>

#include "gomoku/controller/ports/clock.hpp"
#include "gomoku/engine/engine.hpp"
#include "gomoku/model/game/signal.hpp"

namespace gomoku {

enum class EngineFault : std::uint8_t {
  NotStarted,
  Crashed,
  Silent,
  Floods,
  Refuses,
  IllegalMove,
  NoAnalysis
};

/// One question for a Gomocup engine of the player's own.
struct OutsideRequest {
  using Answer = std::variant<Point, EngineFault>;

  /// A path, in UTF-8.
  std::string program;
  Position position;
  /// Nothing for an analysis, which need never end.
  std::optional<Milliseconds> time;
  /// Called once and later, with a legal point or the reason for none.
  std::function<void(Answer)> done;
  std::function<void(const engine::Analysis&)> update;
};

/// The program runs until it has answered, or the subscription is dropped.
using OutsideEngine = std::function<Subscription(OutsideRequest)>;

}  // namespace gomoku
