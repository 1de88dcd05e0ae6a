#include "gomoku/gomocup/words.hpp"

#include <functional>

#include "gomoku/model/ascii.hpp"

namespace gomoku::gomocup {

Words wordsOf(std::string_view line) {
  const auto separates = [](char byte) { return isAsciiSpace(byte) || byte == ','; };
  Words words;
  for (takeWhile(line, separates); !line.empty(); takeWhile(line, separates)) {
    words.push_back(asciiLower(takeWhile(line, std::not_fn(separates))));
  }
  return words;
}

std::optional<Point> pointAt(std::string_view x, std::string_view y, int size) {
  const int column = parseInteger(x).value_or(-1);
  const int fromTop = parseInteger(y).value_or(-1);
  if (column < 0 || column >= size || fromTop < 0 || fromTop >= size) {
    return std::nullopt;
  }
  return Point{column, size - 1 - fromTop};
}

std::string coordinatesOf(Point point, int size) {
  return std::to_string(point.column) + ',' + std::to_string(size - 1 - point.row);
}

std::string coordinatesOf(const std::vector<Point>& points, int size) {
  std::string text;
  for (const Point point : points) {
    text += (text.empty() ? "" : " ") + coordinatesOf(point, size);
  }
  return text;
}

bool isStop(const Words& words) {
  return words[0] == "yxstop" || words[0] == "stop";
}

}  // namespace gomoku::gomocup
