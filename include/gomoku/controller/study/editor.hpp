#pragma once

#include <cstdint>
#include <string>

#include "gomoku/controller/session/session.hpp"
#include "gomoku/records/markup.hpp"

namespace gomoku {

/// What Space or a click does. The last four are in the order of PointMark.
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

/// Edits the record on the board. Each edit is one step of Undo.
class Editor {
 public:
  Editor(Document& document, Session& session, NoticeBoard& notices)
      : document_(document), session_(session), notices_(notices) {}

  /// Another game brings Play back.
  Tool tool() const { return gameNumber_ == session_.gameNumber() ? tool_ : Tool::Play; }
  void choose(Tool tool);

  /// What the Label tool writes, in UTF-8. If empty, the first letter that is free.
  void setLabelText(std::string text) { labelText_ = std::move(text); }

  /// Where the point has that stone, label or mark already, it is taken off.
  void use(Point point);

  void switchSideToMove();
  void markMove(MoveMark mark);
  void setHeader(const GameHeader& header);
  void transform(Symmetry symmetry);
  void merge(const Record& record);

 private:
  void setUp(const std::function<void(Notes&)>& change);
  void toggleLabel(Notes& notes, Point point) const;
  void apply(TreeEdit edit, Place after);

  Document& document_;
  Session& session_;
  NoticeBoard& notices_;
  Tool tool_ = Tool::Play;
  int gameNumber_ = 0;
  std::string labelText_;
};

}  // namespace gomoku
