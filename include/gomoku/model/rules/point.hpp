#pragma once

#include <array>
#include <compare>
#include <optional>
#include <string>
#include <string_view>

namespace gomoku {

/// An intersection, counted from zero at the bottom left.
struct Point {
  int column = 0;
  int row = 0;

  friend constexpr auto operator<=>(const Point&, const Point&) = default;
};

struct Step {
  int columns = 0;
  int rows = 0;

  friend constexpr bool operator==(const Step&, const Step&) = default;
};

constexpr Point operator+(Point point, Step step) {
  return {point.column + step.columns, point.row + step.rows};
}

constexpr Step operator-(Point to, Point from) {
  return {to.column - from.column, to.row - from.row};
}

constexpr Step operator*(Step step, int times) {
  return {step.columns * times, step.rows * times};
}

constexpr Step operator-(Step step) {
  return step * -1;
}

inline constexpr Step kLeft{-1, 0};
inline constexpr Step kRight{1, 0};
inline constexpr Step kUp{0, 1};
inline constexpr Step kDown{0, -1};

/// Row, column, rising diagonal and falling diagonal.
inline constexpr std::array<Step, 4> kAxes{kRight, kUp, Step{1, 1}, Step{1, -1}};

/// "H8". The letter I is not skipped.
std::string pointName(Point point);

/// Reads "H8" or "h8". Whether the point is on a board is for that board to say.
std::optional<Point> parsePoint(std::string_view name);

}  // namespace gomoku
