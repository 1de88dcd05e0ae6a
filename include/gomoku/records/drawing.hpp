#pragma once

#include <cstdint>
#include <string>
#include <variant>
#include <vector>

namespace gomoku {

/// Shapes in black and white, for any surface. It settles all that a picture shows, so a surface
/// only has to know the three shapes. Its units are its own, and y runs downwards.
struct Drawing {
  enum class Ink : std::uint8_t { None, Black, White };

  struct Line {
    double x1, y1, x2, y2, width;
    Ink ink = Ink::Black;
  };

  struct Circle {
    double x, y, radius;
    Ink fill;
    Ink rim = Ink::None;
    double rimWidth = 0;
  };

  /// One line of text. `y` is the middle of its capitals, and `size` that of its font.
  struct Text {
    double baseline() const { return y + 0.36 * size; }

    double x, y, size;
    std::string utf8;
    Ink ink = Ink::Black;
    /// Otherwise it begins at `x`.
    bool isCentred = true;
  };

  using Shape = std::variant<Line, Circle, Text>;

  /// Adds another drawing, with its top left corner at that place.
  void place(const Drawing& part, double left, double top, double scale);

  double width = 0;
  double height = 0;
  /// Later ones cover earlier ones.
  std::vector<Shape> shapes;
};

/// Breaks UTF-8 text into lines that are at most so many times as wide as their font is high. The
/// widths are estimated on the safe side, so that every surface has the same lines.
std::vector<std::string> wrappedLines(const std::string& text, double width);

std::string svgOf(const Drawing& drawing);

}  // namespace gomoku
