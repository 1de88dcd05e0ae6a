#include "gomoku/gomocup/game_limits.hpp"

#include <algorithm>
#include <limits>

namespace gomoku::gomocup {
namespace {

constexpr std::int64_t kMegabyte = 1 << 20;

/// The clock is shared out as if so many more moves needed thought. A close game is long, and a
/// doubtful move takes up to three shares.
constexpr int kMovesAhead = 24;

}  // namespace

using namespace std::chrono_literals;

void GameLimits::set(std::string_view key, std::int64_t value) {
  constexpr std::int64_t kMostMilliseconds = 2'147'483'647;
  const Duration time =
      std::chrono::milliseconds(std::clamp<std::int64_t>(value, 0, kMostMilliseconds));
  if (key == "timeout_turn") {
    turn_ = time;
  } else if (key == "timeout_match") {
    unlimited_ = value <= 0;
    left_ = match_ = unlimited_ ? std::nullopt : std::optional(time);
  } else if (key == "time_left" && !unlimited_) {
    left_ = time;
  } else if (key == "max_memory") {
    memory_ = value > 0 ? std::optional(value) : std::nullopt;
  } else if (key == "hash_size") {
    hashBytes_ = value > 0
                     ? std::optional(std::clamp<std::int64_t>(value, 64, 1 << kMostHashBits) * 1024)
                     : std::nullopt;
  }
}

void GameLimits::spend(std::chrono::nanoseconds time) {
  if (left_) {
    left_ = std::max(*left_ - std::chrono::ceil<Duration>(time), Duration::zero());
  }
}

std::optional<GameLimits::Duration> GameLimits::usualTimeForMove() const {
  if (!left_) {
    return std::nullopt;
  }
  const Duration reserve = 100ms;
  return std::max(*left_ - reserve, Duration::zero()) / kMovesAhead;
}

GameLimits::Duration GameLimits::mostTimeForMove() const {
  constexpr int kMostTimesUsual = 3;
  const auto usual = usualTimeForMove();
  const Duration share = usual ? std::min(turn_, kMostTimesUsual * *usual) : turn_;
  return std::max(share - std::clamp<Duration>(share / 10, 8ms, 200ms), Duration::zero());
}

std::size_t GameLimits::usefulTableBytes() const {
  // A table that a short search cannot fill only costs time to clear and to reach.
  constexpr std::int64_t kBytesPerMicrosecond = 48;
  const Duration usual = match_ ? std::min(turn_, *match_ / kMovesAhead) : turn_;
  return static_cast<std::size_t>(hashBytes_.value_or(std::clamp<std::int64_t>(
      usual.count() * kBytesPerMicrosecond, kMegabyte / 4, 64 * kMegabyte)));
}

std::size_t GameLimits::mostTableBytes() const {
  constexpr std::int64_t kRestOfProgram = 16 * kMegabyte;
  return memory_ ? static_cast<std::size_t>(std::max(*memory_ - kRestOfProgram, kMegabyte / 16))
                 : std::numeric_limits<std::size_t>::max();
}

}  // namespace gomoku::gomocup
