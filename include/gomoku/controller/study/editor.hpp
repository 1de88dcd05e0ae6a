#pragma once

#include <cstdint>
#include <functional>
#include <string>

#include "gomoku/controller/document/document.hpp"
#include "gomoku/controller/notice_board.hpp"
#include "gomoku/records/markup.hpp"

namespace gomoku {

/// What Space or a click does in Study.
enum class Tool : std::uint8_t {
  Play,
  Black,
  White,
  Erase,
  Label,
  Triangle,
  Square,
  Circle,
  Cross
};

/// The tool draws one of the shapes, which stand last in the list above.
constexpr bool isMarkTool(Tool tool) {
  return tool >= Tool::Triangle;
}

/// Edits a record. Each edit is one step of Undo.
class Editor {
 public:
  /// `onStonesChanged` is called after each edit that adds or removes stones or lines.
  Editor(Document& document, NoticeBoard& notices, std::function<void()> onStonesChanged)
      : document_(document), notices_(notices), onStonesChanged_(std::move(onStonesChanged)) {}

  /// These take the stone, label or mark off if the point has it already. Stone::None erases.
  void toggleStone(Point point, Stone stone);
  void toggleMark(Point point, PointMark mark);

  /// With an empty `text`, the label is the first letter that is free.
  void toggleLabel(Point point, const std::string& text);

  void switchSideToMove();
  void markMove(MoveMark mark);
  void setHeader(const GameHeader& header);
  void transform(Symmetry symmetry);

  /// Adds stones that are played by turns from the position on show, which stays on show.
  void addLine(const std::vector<Point>& line);

  /// Its lines are turned or mirrored to meet ours. Throws RecordError if a game is broken, or the
  /// result would be too large.
  void merge(const Record& record);

 private:
  bool refusesSetUp();
  bool canSetUpInShownNode() const;
  void setUpInNewStep(Notes notes);
  void setShownNotes(Notes notes);
  void apply(TreeEdit edit, Place after);

  Document& document_;
  NoticeBoard& notices_;
  std::function<void()> onStonesChanged_;
};

}  // namespace gomoku
