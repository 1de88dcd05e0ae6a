#pragma once

#include <chrono>
#include <functional>
#include <optional>
#include <string>

namespace gomoku {

using Instant = std::chrono::steady_clock::time_point;

/// Injected, so that tests need not wait.
using Clock = std::function<Instant()>;

using Milliseconds = std::chrono::milliseconds;

/// Has Controller::tick called once, after that long, in place of any earlier request; or never.
using Alarm = std::function<void(std::optional<Milliseconds>)>;

/// The local date and time, as "2026-12-25 17:04:05".
using Calendar = std::function<std::string()>;

/// "2026-12-25", from what a Calendar gives.
inline std::string dateOf(const std::string& dateAndTime) {
  return dateAndTime.substr(0, dateAndTime.find(' '));
}

}  // namespace gomoku
