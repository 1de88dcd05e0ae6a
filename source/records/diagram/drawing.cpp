#include "gomoku/records/drawing.hpp"

#include <utf8.h>

#include <algorithm>
#include <utility>

namespace gomoku {
namespace {

/// Moves and scales one shape.
struct Placing {
  Drawing::Shape operator()(const Drawing::Line& line) const {
    return Drawing::Line{x(line.x1), y(line.y1),         x(line.x2),
                         y(line.y2), line.width * scale, line.ink};
  }

  Drawing::Shape operator()(const Drawing::Circle& circle) const {
    return Drawing::Circle{x(circle.x), y(circle.y), circle.radius * scale,
                           circle.fill, circle.rim,  circle.rimWidth * scale};
  }

  Drawing::Shape operator()(const Drawing::Text& text) const {
    return Drawing::Text{x(text.x), y(text.y), text.size * scale,
                         text.utf8, text.ink,  text.isCentred};
  }

  double x(double own) const { return left + own * scale; }
  double y(double own) const { return top + own * scale; }

  double left;
  double top;
  double scale;
};

/// Chinese, Japanese and Korean, whose characters are square and may end a line anywhere.
bool isSquareCharacter(char32_t character) {
  return character >= 0x2E80;
}

double estimatedWidthOf(std::u32string_view text) {
  double width = 0;
  for (const char32_t character : text) {
    const bool isNarrow = character < 0x80 && (character < 'A' || character > 'Z') &&
                          character != 'm' && character != 'w';
    const double otherWidth = isSquareCharacter(character) ? 1.0 : 0.8;
    width += isNarrow ? 0.58 : otherWidth;
  }
  return width;
}

}  // namespace

void Drawing::place(const Drawing& part, double left, double top, double scale) {
  for (const Shape& shape : part.shapes) {
    shapes.push_back(std::visit(Placing{left, top, scale}, shape));
  }
}

std::vector<std::string> wrappedLines(const std::string& text, double width) {
  std::vector<std::string> lines;
  std::u32string line;
  double used = 0;
  for (const char32_t character : utf8::utf8to32(utf8::replace_invalid(text) + '\n')) {
    if (character == '\n') {
      lines.push_back(utf8::utf32to8(std::exchange(line, {})));
      used = 0;
      continue;
    }
    const double own = estimatedWidthOf({&character, 1});
    if (used + own > width && !line.empty()) {
      const std::size_t space = line.rfind(' ');
      const bool endsInWord = character != ' ' && !isSquareCharacter(character) &&
                              space != std::u32string::npos && space > line.size() / 2;
      lines.push_back(utf8::utf32to8(line.substr(0, endsInWord ? space : line.size())));
      line.erase(0, endsInWord ? space + 1 : line.size());
      used = estimatedWidthOf(line);
      if (character == ' ') {
        continue;
      }
    }
    line += character < ' ' ? U' ' : character;
    used += own;
  }
  return lines;
}

}  // namespace gomoku
