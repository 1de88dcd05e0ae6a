#include "gomoku/records/diagram.hpp"

#include <utf8.h>

#include <algorithm>
#include <array>
#include <locale>
#include <map>
#include <sstream>

#include "gomoku/records/markup.hpp"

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

std::map<Point, std::string> textsOnPoints(const Position& position, const Notes& notes) {
  constexpr std::array kMarkSigns{"△", "□", "○", "×"};
  std::map<Point, std::string> texts;
  int number = 0;
  for (const Point move : position.moves()) {
    const std::string text = std::to_string(++number);
    texts[move] = position.board().at(move) != Stone::None ? text : "";
  }
  for (const auto& [point, mark] : pointMarksIn(notes, position.board().size())) {
    texts[point] = kMarkSigns[static_cast<std::size_t>(mark)];
  }
  for (const auto& [point, text] : notes.labels) {
    texts[point] = utf8::utf32to8(utf8::utf8to32(utf8::replace_invalid(text)).substr(0, 3));
  }
  return texts;
}

}  // namespace

InkDiagram diagramOf(const Position& position, const Notes& notes) {
  const Board& board = position.board();
  const int size = board.size();
  constexpr double kGridLeft = 1.4;
  constexpr double kGridTop = 0.7;
  const double last = size - 1;
  InkDiagram diagram{.side = last + kGridLeft + kGridTop};
  for (int index = 0; index < size; ++index) {
    const double width = index == 0 || index == size - 1 ? 0.07 : 0.03;
    diagram.lines.push_back(
        {kGridLeft, kGridTop + index, kGridLeft + last, kGridTop + index, width});
    diagram.lines.push_back(
        {kGridLeft + index, kGridTop, kGridLeft + index, kGridTop + last, width});
    const std::string name = pointName({index, index});
    diagram.texts.push_back(
        {kGridLeft + index, kGridTop + last + 0.9, 0.45, true, name.substr(0, 1)});
    diagram.texts.push_back({0.48, kGridTop + last - index, 0.45, true, name.substr(1)});
  }
  std::map<Point, std::string> texts = textsOnPoints(position, notes);
  for (const Point point : board.points()) {
    const double x = kGridLeft + point.column;
    const double y = kGridTop + last - point.row;
    const Stone stone = board.at(point);
    const std::string& text = texts[point];
    if (stone != Stone::None || !text.empty()) {
      diagram.discs.push_back(
          {x, y, stone == Stone::None ? 0.36 : 0.46, stone == Stone::Black, stone != Stone::None});
    } else if (point == board.centre()) {
      diagram.discs.push_back({x, y, 0.08, true});
    }
    if (!text.empty()) {
      diagram.texts.push_back({x, y, utf8::distance(text.begin(), text.end()) > 2 ? 0.38 : 0.5,
                               stone != Stone::Black, text});
    }
  }
  return diagram;
}

std::string captionOf(const GameInfo& info) {
  const bool hasBothNames = !info.black.empty() && !info.white.empty();
  const std::string players = info.black + (hasBothNames ? " – " : "") + info.white;
  return players + (players.empty() || info.date.empty() ? "" : ", ") + info.date;
}

std::string svgOf(const InkDiagram& diagram, const std::string& caption) {
  constexpr double kUnit = 40;
  const double width = diagram.side * kUnit;
  const double height = width + (caption.empty() ? 0 : kUnit);
  const auto ink = [](bool isBlack) { return isBlack ? "black" : "white"; };
  std::ostringstream svg;
  svg.imbue(std::locale::classic());
  svg << "<svg xmlns='http://www.w3.org/2000/svg' width='" << width << "' height='" << height
      << "' viewBox='0 0 " << width << ' ' << height
      << "' font-family='sans-serif' text-anchor='middle' stroke-linecap='square'>\n"
      << "<rect width='100%' height='100%' fill='white'/>\n";
  for (const auto& [x1, y1, x2, y2, thickness] : diagram.lines) {
    svg << "<line x1='" << x1 * kUnit << "' y1='" << y1 * kUnit << "' x2='" << x2 * kUnit
        << "' y2='" << y2 * kUnit << "' stroke='black' stroke-width='" << thickness * kUnit
        << "'/>\n";
  }
  for (const auto& [x, y, radius, isBlack, hasRim] : diagram.discs) {
    svg << "<circle cx='" << x * kUnit << "' cy='" << y * kUnit << "' r='" << radius * kUnit
        << "' fill='" << ink(isBlack) << "' stroke='" << ink(hasRim) << "' stroke-width='"
        << InkDiagram::kRimWidth * kUnit << "'/>\n";
  }
  std::vector<InkDiagram::Text> texts = diagram.texts;
  if (!caption.empty()) {
    texts.push_back({diagram.side / 2, diagram.side + 0.4, 0.45, true, caption});
  }
  for (const auto& [x, y, size, isBlack, text] : texts) {
    svg << "<text x='" << x * kUnit << "' y='" << (y + size * 0.36) * kUnit << "' font-size='"
        << size * kUnit << "' fill='" << ink(isBlack) << "'>" << xmlEscaped(text) << "</text>\n";
  }
  return svg.str() + "</svg>\n";
}

}  // namespace gomoku
