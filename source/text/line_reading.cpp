#include "text/line_reading.hpp"

#include <wx/intl.h>

#include <array>

#include "gomoku/model/rules/lines.hpp"
#include "gomoku/text/game_text.hpp"

namespace gomoku {
namespace {

/// "black G8 to I8, white K8": runs are what a player listens for.
wxString lineText(const Board& board, Point point, Step axis) {
  while (board.contains(point + -axis)) {
    point = point + -axis;
  }
  wxString text;
  for (; board.contains(point); point = point + axis) {
    const Stone stone = board.at(point);
    if (stone == Stone::None) {
      continue;
    }
    const Point last = point + axis * (runThrough(board, point, axis, stone).length - 1);
    const wxString span = last == point
                              ? wxString(pointName(point))
                              : wxString::Format(_("%s to %s"), pointName(point), pointName(last));
    text = joined(text, contentText(stone) + " " + span);
    point = last;
  }
  return text.empty() ? contentText(Stone::None) : text;
}

}  // namespace

wxString linesText(const Board& board, Point point) {
  const std::array<wxString, kAxes.size()> patterns{
      _("Row: %s."), _("Column: %s."), _("Rising diagonal: %s."), _("Falling diagonal: %s.")};
  wxString text;
  for (std::size_t axis = 0; axis < kAxes.size(); ++axis) {
    text = sentences(text, wxString::Format(patterns[axis], lineText(board, point, kAxes[axis])));
  }
  return text;
}

}  // namespace gomoku
