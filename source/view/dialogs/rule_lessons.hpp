#pragma once

#include <wx/string.h>

#include <vector>

#include "gomoku/model/rules/variant.hpp"
#include "gomoku/view/board/board_scene.hpp"

namespace gomoku {

struct Diagram {
  static constexpr int kLines = 8;

  BoardScene scene;
  wxString caption;
};

struct Lesson {
  std::vector<wxString> paragraphs;
  std::vector<Diagram> diagrams;
};

Lesson lessonOn(Rule rule);

}  // namespace gomoku
