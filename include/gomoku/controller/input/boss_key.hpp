#pragma once

#include <chrono>
#include <cstdint>
#include <optional>

#include "gomoku/controller/ports/clock.hpp"

namespace gomoku {

/// What the keyboard reports. A held key repeats its down and ends with one up.
enum class KeyStroke : std::uint8_t { EscapeDown, EscapeUp, OtherDown };

/// Recognises two presses of Escape in quick succession.
class BossKey {
 public:
  static constexpr std::chrono::milliseconds kWindow{500};

  /// After the gesture, presses this close together still belong to it.
  static constexpr std::chrono::milliseconds kBurst{300};

  explicit BossKey(Clock clock) : clock_(std::move(clock)) {}

  /// True when `stroke` completes the gesture.
  bool completes(KeyStroke stroke);

 private:
  Clock clock_;
  std::optional<Instant> firstPress_;
  std::optional<Instant> lastOfGesture_;
  bool held_ = false;
};

}  // namespace gomoku
