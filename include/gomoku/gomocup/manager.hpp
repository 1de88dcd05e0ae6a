#pragma once

#include <chrono>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <variant>

#include "gomoku/engine/engine.hpp"

/// The manager's end of the protocol.
namespace gomoku::gomocup {

/// Sets up the position and asks for a move in that time, or without one for an endless analysis.
std::string requestFor(const Position& position, std::optional<std::chrono::milliseconds> time);

/// The engine has said ERROR, which is how it refuses a size or a rule.
struct Refused {};

/// Makes sense of an engine's output, line by line.
class ReplyReader {
 public:
  /// A point may be off the board.
  using Reply = std::variant<std::monostate, Point, engine::Analysis, Refused>;

  explicit ReplyReader(int size) : size_(size) {}

  Reply read(std::string_view line);

 private:
  int size_;
  engine::Analysis analysis_;
  engine::Line line_;
  std::size_t rank_ = 0;
};

}  // namespace gomoku::gomocup
