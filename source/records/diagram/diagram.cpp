#include "gomoku/records/diagram.hpp"

#include <utf8.h>

#include <map>

#include "gomoku/records/markup.hpp"

namespace gomoku {
namespace {

using Ink = Drawing::Ink;

constexpr double kGridLeft = 1.4;
constexpr double kGridTop = 0.7;
constexpr double kRimWidth = 0.05;

/// What a point shows besides its stone.
struct Annotation {
  std::string number;
  std::string label;
  std::optional<PointMark> mark;
};

std::map<Point, Annotation> annotationsOf(const Position& position, const Notes& notes) {
  constexpr std::size_t kLongestLabel = 3;
  const Board& board = position.board();
  std::map<Point, Annotation> annotations;
  int number = 0;
  for (const Point move : position.moves()) {
    ++number;
    if (board.at(move) != Stone::None) {
      annotations[move].number = std::to_string(number);
    }
  }
  for (const auto& [point, mark] : pointMarksIn(notes, board.size())) {
    annotations[point].mark = mark;
  }
  for (const auto& [point, text] : notes.labels) {
    const std::u32string characters =
        utf8::utf8to32(utf8::replace_invalid(text.substr(0, text.find('\n'))));
    if (board.contains(point) && !characters.empty()) {
      annotations[point].label = utf8::utf32to8(characters.substr(0, kLongestLabel));
    }
  }
  return annotations;
}

void addGrid(Drawing& diagram, int size) {
  const double last = size - 1;
  for (int index = 0; index < size; ++index) {
    const double width = index == 0 || index == size - 1 ? 0.07 : 0.03;
    const std::string name = pointName({index, index});
    diagram.shapes.insert(
        diagram.shapes.end(),
        {Drawing::Line{kGridLeft, kGridTop + index, kGridLeft + last, kGridTop + index, width},
         Drawing::Line{kGridLeft + index, kGridTop, kGridLeft + index, kGridTop + last, width},
         Drawing::Text{kGridLeft + index, kGridTop + last + 0.9, 0.45, name.substr(0, 1)},
         Drawing::Text{0.48, kGridTop + last - index, 0.45, name.substr(1)}});
  }
}

/// A mark is made of lines, since a font may lack its sign. It lies round the origin, on a stone.
Drawing drawingOfMark(PointMark mark, Ink ink) {
  constexpr double kStroke = 0.07;
  Drawing drawing;
  const auto addOutline = [&](const std::vector<std::pair<double, double>>& corners) {
    for (std::size_t index = 0; index < corners.size(); ++index) {
      const auto [x1, y1] = corners[index];
      const auto [x2, y2] = corners[(index + 1) % corners.size()];
      drawing.shapes.emplace_back(Drawing::Line{x1, y1, x2, y2, kStroke, ink});
    }
  };
  switch (mark) {
    case PointMark::Triangle:
      addOutline({{0, -0.29}, {0.25, 0.15}, {-0.25, 0.15}});
      break;
    case PointMark::Square:
      addOutline({{-0.2, -0.2}, {0.2, -0.2}, {0.2, 0.2}, {-0.2, 0.2}});
      break;
    case PointMark::Circle:
      drawing.shapes.emplace_back(Drawing::Circle{0, 0, 0.23, Ink::None, ink, kStroke});
      break;
    case PointMark::Cross:
      drawing.shapes = {Drawing::Line{-0.2, -0.2, 0.2, 0.2, kStroke, ink},
                        Drawing::Line{-0.2, 0.2, 0.2, -0.2, kStroke, ink}};
      break;
  }
  return drawing;
}

/// As large as fits on a stone round the origin.
Drawing drawingOfText(const std::string& text, Ink ink) {
  constexpr double kRoom = 0.82;
  double size = 0.5;
  while (wrappedLines(text, kRoom / size).size() > 1) {
    size *= 0.92;
  }
  return {.shapes = {Drawing::Text{0, 0, size, text, ink}}};
}

/// The first of the number, the label and the mark takes the middle of the point. Each other one
/// gets a small white disc at a corner.
void addAnnotation(Drawing& diagram, double x, double y, const Annotation& annotation,
                   Stone stone) {
  constexpr double kCorner = 0.38;
  constexpr double kCornerScale = 0.54;
  const Ink middleInk = stone == Stone::Black ? Ink::White : Ink::Black;
  const auto addInCorner = [&](const Drawing& part, double down) {
    diagram.shapes.emplace_back(
        Drawing::Circle{x + kCorner, y + down, 0.24, Ink::White, Ink::Black, 0.02});
    diagram.place(part, x + kCorner, y + down, kCornerScale);
  };

  const std::string& middleText = annotation.number.empty() ? annotation.label : annotation.number;
  if (!middleText.empty()) {
    diagram.place(drawingOfText(middleText, middleInk), x, y, 1);
  }
  if (!annotation.number.empty() && !annotation.label.empty()) {
    addInCorner(drawingOfText(annotation.label, Ink::Black), kCorner);
  }
  if (annotation.mark && middleText.empty()) {
    diagram.place(drawingOfMark(*annotation.mark, middleInk), x, y, 1);
  } else if (annotation.mark) {
    addInCorner(drawingOfMark(*annotation.mark, Ink::Black), -kCorner);
  }
}

void addCaption(Drawing& diagram, const std::string& caption) {
  constexpr double kCaptionSize = 0.45;
  constexpr double kCaptionPitch = 0.65;
  constexpr std::size_t kMostCaptionLines = 4;
  std::vector<std::string> lines = wrappedLines(caption, (diagram.width - 1) / kCaptionSize);
  lines.resize(std::min(lines.size(), kMostCaptionLines));
  diagram.height += 0.3;
  for (const std::string& line : lines) {
    diagram.shapes.emplace_back(
        Drawing::Text{diagram.width / 2, diagram.height + 0.2, kCaptionSize, line});
    diagram.height += kCaptionPitch;
  }
}

std::string captionOf(const GameInfo& info) {
  const bool hasBothNames = !info.black.empty() && !info.white.empty();
  const std::string players = info.black + (hasBothNames ? " – " : "") + info.white;
  return players + (players.empty() || info.date.empty() ? "" : ", ") + info.date;
}

}  // namespace

Drawing diagramOf(const Position& position, const Notes& notes, const std::string& caption) {
  const Board& board = position.board();
  const double last = board.size() - 1;
  Drawing diagram{.width = kGridLeft + last + kGridTop, .height = kGridTop + last + kGridLeft};
  addGrid(diagram, board.size());

  const std::map<Point, Annotation> annotations = annotationsOf(position, notes);
  for (const Point point : board.points()) {
    const double x = kGridLeft + point.column;
    const double y = kGridTop + last - point.row;
    if (const Stone stone = board.at(point); stone != Stone::None) {
      const Ink fill = stone == Stone::Black ? Ink::Black : Ink::White;
      diagram.shapes.emplace_back(Drawing::Circle{x, y, 0.46, fill, Ink::Black, kRimWidth});
    } else if (annotations.contains(point)) {
      // Lines through a label would make it hard to read.
      diagram.shapes.emplace_back(Drawing::Circle{x, y, 0.38, Ink::White});
    } else if (point == board.centre()) {
      diagram.shapes.emplace_back(Drawing::Circle{x, y, 0.1, Ink::Black});
    }
  }
  for (const auto& [point, annotation] : annotations) {
    addAnnotation(diagram, kGridLeft + point.column, kGridTop + last - point.row, annotation,
                  board.at(point));
  }
  if (!caption.empty()) {
    addCaption(diagram, caption);
  }
  return diagram;
}

Drawing diagramOf(const Timeline& timeline) {
  return diagramOf(timeline.position(), timeline.notes(), captionOf(timeline.tree().info()));
}

}  // namespace gomoku
