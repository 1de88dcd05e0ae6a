#include "gomoku/model/rules/point.hpp"

#include <charconv>

namespace gomoku {

std::string pointName(Point point) {
  return static_cast<char>('A' + point.column) + std::to_string(point.row + 1);
}

std::optional<Point> parsePoint(std::string_view name) {
  if (name.size() < 2) {
    return std::nullopt;
  }
  const int column = name.front() - (name.front() >= 'a' ? 'a' : 'A');
  const char* const end = name.data() + name.size();
  int number = 0;
  const auto [stop, error] = std::from_chars(name.data() + 1, end, number);
  if (column < 0 || column > 'Z' - 'A' || error != std::errc{} || stop != end || number < 1) {
    return std::nullopt;
  }
  return Point{column, number - 1};
}

}  // namespace gomoku
