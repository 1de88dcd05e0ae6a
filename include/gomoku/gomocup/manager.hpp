#pragma once

#include <chrono>
#include <optional>
#include <string>
#include <string_view>
#include <variant>

#include "gomoku/engine/engine.hpp"
#include "gomoku/gomocup/words.hpp"

/// The manager's end of the protocol.
namespace gomoku::gomocup {

/// These two are for an engine whose board is empty.
std::string moveRequest(const Position& position, std::chrono::milliseconds time);
std::string analysisRequest(const Position& position, int lines);

/// For an engine that has the position but for its last move.
std::string turnRequest(const Position& position, std::chrono::milliseconds time);

/// Whether the engine that gave this answer to ABOUT is known to give the stones to the two sides
/// by turns, whatever it is told, and would get this position wrong that way.
bool wouldMisread(std::string_view about, const Position& position);

struct Ok {};
struct Unknown {};

struct Error {
  std::string text;
};

/// The answer to ABOUT.
struct About {
  std::string text;
};

/// Makes sense of an engine's output, line by line.
class ReplyReader {
 public:
  /// A point may be off the board.
  using Reply = std::variant<std::monostate, Point, engine::Analysis, Ok, Unknown, Error, About>;

  /// An analysis is given at most so many lines.
  ReplyReader(int size, int lines) : size_(size), mostLines_(static_cast<std::size_t>(lines)) {}

  Reply read(std::string_view line);

 private:
  Reply readInfo(const Words& words);
  Reply finishLine();

  int size_;
  std::size_t mostLines_;
  engine::Analysis analysis_;
  engine::Line line_;
  std::size_t rank_ = 0;
};

}  // namespace gomoku::gomocup
