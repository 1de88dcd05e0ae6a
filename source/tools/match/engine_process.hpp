#pragma once

#include <cstdint>
#include <memory>
#include <variant>

#include "tools/match/match_options.hpp"

namespace gomoku::match {

using Clock = std::chrono::steady_clock;

enum class Fault : std::uint8_t { IllegalMove, Crash, Time };

/// The manager's side of the protocol, towards one of the two programs.
class EngineProcess {
 public:
  EngineProcess(const MatchOptions& options, int seat);
  ~EngineProcess();

  /// Throws std::runtime_error if the program cannot be started.
  void startGame();

  /// A legal move, or the fault by which the program loses.
  std::variant<Point, Fault> move(const Position& position);

  /// How long the last reply took.
  Clock::duration replyTime() const { return replied_ - asked_; }

 private:
  struct Child;

  /// The next line that is not a remark.
  std::optional<std::string> ask(const std::string& request, Clock::duration patience);
  bool agreesTo(const std::string& request);

  const MatchOptions& options_;
  int seat_;
  std::unique_ptr<Child> child_;
  bool knowsBoard_ = false;
  /// It may fall below zero, so that the tolerance counts only once in a game.
  Clock::duration timeLeft_{};
  Clock::time_point asked_;
  Clock::time_point replied_;
};

}  // namespace gomoku::match
