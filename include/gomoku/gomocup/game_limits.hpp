#pragma once

#include <chrono>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string_view>

namespace gomoku::gomocup {

/// The time and memory that the manager grants.
class GameLimits {
 public:
  using Duration = std::chrono::microseconds;

  /// `hash_size` may be up to 2 to this power, in kilobytes.
  static constexpr int kMostHashBits = 20;

  /// Takes an INFO setting, and ignores those that are not its own.
  void set(std::string_view key, std::int64_t value);

  void startGame() { left_ = match_; }

  /// For a manager that sets a time for the game and does not say how much is left.
  void spend(std::chrono::nanoseconds time);

  /// A move's share of the match's clock. Nothing without one: time that is saved is then lost.
  std::optional<Duration> usualTimeForMove() const;

  /// Leaves a margin for the answer to arrive.
  Duration mostTimeForMove() const;

  /// What `hash_size` asks for, or else what the time for a move can fill.
  std::size_t usefulTableBytes() const;

  /// What `max_memory` leaves for the table.
  std::size_t mostTableBytes() const;

 private:
  Duration turn_ = std::chrono::seconds(1);
  std::optional<Duration> match_;
  std::optional<Duration> left_;
  bool unlimited_ = false;
  std::optional<std::int64_t> memory_;
  std::optional<std::int64_t> hashBytes_;
};

}  // namespace gomoku::gomocup
