#pragma once

#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

#include "gomoku/model/rules/point.hpp"

/// The pieces of a line of the Gomocup protocol.
namespace gomoku::gomocup {

using Words = std::vector<std::string>;

/// A request that is understood but cannot be met.
class BadRequest : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

/// Split at spaces and commas, and in lower case.
Words wordsOf(std::string_view line);

/// Reads "x" and "y", counted from zero at the top left. Nothing if they are not on the board.
std::optional<Point> pointAt(std::string_view x, std::string_view y, int size);

/// "x,y"
std::string coordinatesOf(Point point, int size);

/// "x,y x,y"
std::string coordinatesOf(const std::vector<Point>& points, int size);

/// Whether the line, which is not empty, asks for the move at once.
bool isStop(const Words& words);

}  // namespace gomoku::gomocup
