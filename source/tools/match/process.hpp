#pragma once

#include <sys/types.h>

#include <chrono>
#include <optional>
#include <string>

namespace gomoku::match {

using Clock = std::chrono::steady_clock;

/// A shell command with its standard input and output in our hands. It dies with this object.
class Process {
 public:
  explicit Process(const std::string& command);
  ~Process();
  Process(const Process&) = delete;
  Process& operator=(const Process&) = delete;

  void write(const std::string& text);

  /// Nothing if the time runs out or the program has ended.
  std::optional<std::string> readLine(Clock::time_point deadline);

  bool hasEnded() const { return ended_; }

 private:
  pid_t id_ = -1;
  int input_ = -1;
  int output_ = -1;
  std::string unread_;
  bool ended_ = false;
};

}  // namespace gomoku::match
