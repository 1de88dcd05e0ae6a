#include <utf8.h>

#include <locale>
#include <sstream>

#include "gomoku/records/drawing.hpp"

namespace gomoku {
namespace {

std::string xmlEscaped(const std::string& text) {
  std::u32string escaped;
  for (const char32_t character : utf8::utf8to32(utf8::replace_invalid(text))) {
    if (character == '&') {
      escaped += U"&amp;";
    } else if (character == '<' || character == '>') {
      escaped += character == '<' ? U"&lt;" : U"&gt;";
    } else {
      escaped += character < ' ' || character == 0xFFFE || character == 0xFFFF ? U' ' : character;
    }
  }
  return utf8::utf32to8(escaped);
}

const char* svgColourOf(Drawing::Ink ink) {
  switch (ink) {
    case Drawing::Ink::Black:
      return "black";
    case Drawing::Ink::White:
      return "white";
    case Drawing::Ink::None:
      break;
  }
  return "none";
}

void writeShape(std::ostream& svg, const Drawing::Line& line) {
  svg << "<line x1='" << line.x1 << "' y1='" << line.y1 << "' x2='" << line.x2 << "' y2='"
      << line.y2 << "' stroke='" << svgColourOf(line.ink) << "' stroke-width='" << line.width
      << "'/>\n";
}

void writeShape(std::ostream& svg, const Drawing::Circle& circle) {
  svg << "<circle cx='" << circle.x << "' cy='" << circle.y << "' r='" << circle.radius
      << "' fill='" << svgColourOf(circle.fill) << "' stroke='" << svgColourOf(circle.rim)
      << "' stroke-width='" << circle.rimWidth << "'/>\n";
}

void writeShape(std::ostream& svg, const Drawing::Text& text) {
  svg << "<text x='" << text.x << "' y='" << text.baseline() << "' font-size='" << text.size
      << "' fill='" << svgColourOf(text.ink) << "' text-anchor='"
      << (text.isCentred ? "middle" : "start") << "'>" << xmlEscaped(text.utf8) << "</text>\n";
}

}  // namespace

std::string svgOf(const Drawing& drawing) {
  constexpr double kPixelsPerUnit = 40;
  Drawing pixels{.width = drawing.width * kPixelsPerUnit,
                 .height = drawing.height * kPixelsPerUnit};
  pixels.place(drawing, 0, 0, kPixelsPerUnit);

  std::ostringstream svg;
  svg.imbue(std::locale::classic());
  svg << "<svg xmlns='http://www.w3.org/2000/svg' width='" << pixels.width << "' height='"
      << pixels.height << "' viewBox='0 0 " << pixels.width << ' ' << pixels.height
      << "' font-family='sans-serif' stroke-linecap='round'>\n"
      << "<rect width='100%' height='100%' fill='white'/>\n";
  for (const Drawing::Shape& shape : pixels.shapes) {
    std::visit([&](const auto& each) { writeShape(svg, each); }, shape);
  }
  return svg.str() + "</svg>\n";
}

}  // namespace gomoku
