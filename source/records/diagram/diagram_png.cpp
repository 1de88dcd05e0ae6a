#include <utf8.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <span>

#include "gomoku/records/diagram.hpp"

#define STB_IMAGE_WRITE_IMPLEMENTATION
#define STB_IMAGE_WRITE_STATIC
#define STBI_WRITE_NO_STDIO
#include <stb/stb_easy_font.h>
#include <stb/stb_image_write.h>

namespace gomoku {
namespace {

/// Grey pixels, drawn on in the diagram's units.
class Canvas {
 public:
  explicit Canvas(double side)
      : side_(static_cast<int>(side * kScale)),
        pixels_(static_cast<std::size_t>(side_) * side_, 255) {}

  void fillBox(double left, double top, double right, double bottom, bool isBlack) {
    const auto overlap = [](double at, double from, double to) {
      return std::clamp(
          (std::min(at + 0.5 / kScale, to) - std::max(at - 0.5 / kScale, from)) * kScale, 0.0, 1.0);
    };
    paint(left, top, right, bottom, isBlack,
          [&](double x, double y) { return overlap(x, left, right) * overlap(y, top, bottom); });
  }

  void fillDisc(double middleX, double middleY, double radius, bool isBlack) {
    paint(middleX - radius, middleY - radius, middleX + radius, middleY + radius, isBlack,
          [&](double x, double y) {
            return std::clamp((radius - std::hypot(x - middleX, y - middleY)) * kScale + 0.5, 0.0,
                              1.0);
          });
  }

  void write(const InkDiagram::Text& text) {
    std::string ascii;
    for (const char32_t character : utf8::utf8to32(text.utf8)) {
      ascii += character >= ' ' && character < 0x7F ? static_cast<char>(character) : '*';
    }
    // The font's dots are whole pixels, so that they join without seams.
    const double dot = std::round(text.height * kScale / 10);
    const double left =
        std::round(text.x * kScale - (stb_easy_font_width(ascii.data()) - 1) * dot / 2);
    const double top = std::round(text.y * kScale - 3.5 * dot);
    // Each corner has x, y, z and a colour.
    std::array<std::array<float, 16>, 100> boxes{};
    const int count = stb_easy_font_print(0, 0, ascii.data(), nullptr, boxes.data(), sizeof(boxes));
    for (const auto& box : std::span(boxes).first(count)) {
      fillBox((left + box[0] * dot) / kScale, (top + box[1] * dot) / kScale,
              (left + box[8] * dot) / kScale, (top + box[9] * dot) / kScale, text.isBlack);
    }
  }

  std::string png() const {
    std::string bytes;
    const auto append = [](void* target, void* data, int size) {
      static_cast<std::string*>(target)->append(static_cast<const char*>(data), size);
    };
    stbi_write_png_to_func(append, &bytes, side_, side_, 1, pixels_.data(), side_);
    return bytes;
  }

 private:
  static constexpr double kScale = 56;

  template <typename Coverage>
  void paint(double left, double top, double right, double bottom, bool isBlack,
             const Coverage& coverage) {
    const auto pixel = [this](double at) {
      return std::clamp(static_cast<int>(at * kScale), 0, side_ - 1);
    };
    for (int row = pixel(top); row <= pixel(bottom); ++row) {
      for (int column = pixel(left); column <= pixel(right); ++column) {
        unsigned char& grey = pixels_[static_cast<std::size_t>(row) * side_ + column];
        grey = static_cast<unsigned char>(std::lround(std::lerp(
            grey, isBlack ? 0 : 255, coverage((column + 0.5) / kScale, (row + 0.5) / kScale))));
      }
    }
  }

  int side_;
  std::vector<unsigned char> pixels_;
};

}  // namespace

std::string pngOf(const InkDiagram& diagram) {
  Canvas canvas(diagram.side);
  for (const auto& [x1, y1, x2, y2, width] : diagram.lines) {
    canvas.fillBox(x1 - width / 2, y1 - width / 2, x2 + width / 2, y2 + width / 2, true);
  }
  for (const auto& [x, y, radius, isBlack, hasRim] : diagram.discs) {
    canvas.fillDisc(x, y, radius + InkDiagram::kRimWidth / 2, hasRim);
    canvas.fillDisc(x, y, radius - InkDiagram::kRimWidth / 2, isBlack);
  }
  for (const InkDiagram::Text& text : diagram.texts) {
    canvas.write(text);
  }
  return canvas.png();
}

}  // namespace gomoku
