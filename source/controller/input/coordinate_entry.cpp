#include "gomoku/controller/input/coordinate_entry.hpp"

namespace gomoku {

std::optional<Point> CoordinateEntry::type(char character, Point cursor) {
  if (character >= 'A' && character <= 'Z') {
    column_ = character - 'A';
    number_ = 0;
    origin_ = cursor;
    return std::nullopt;
  }
  if (!column_ || character < '0' || character > '9') {
    return std::nullopt;
  }
  number_ = number_ * 10 + (character - '0');
  const Point point{*column_, number_ - 1};
  if (number_ >= 10) {
    reset();
  }
  return number_ > 0 ? std::optional(point) : std::nullopt;
}

}  // namespace gomoku
