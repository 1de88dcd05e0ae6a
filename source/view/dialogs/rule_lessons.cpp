#include "view/dialogs/rule_lessons.hpp"

#include <wx/intl.h>

#include <sstream>

namespace gomoku {
namespace {

/// Black tries `move` among the given stones. The marks come from the rules themselves, so a
/// diagram cannot disagree with the game.
BoardScene sceneAfter(Rule rule, const char* black, const char* white, const char* move) {
  Position position({rule, Diagram::kLines});
  for (const auto& [names, stone] : {std::pair{black, Stone::Black}, {white, Stone::White}}) {
    std::istringstream words(names);
    for (std::string name; words >> name;) {
      position.arrange(parsePoint(name).value(), stone);
    }
  }
  const Point point = parsePoint(move).value();
  const auto foul = position.foulAt(point);
  if (!foul) {
    position.play(point);
  }
  BoardScene scene = sceneOf(position, false);
  if (foul) {
    scene.foulLines = foul->lines;
  }
  return scene;
}

}  // namespace

Lesson lessonOn(Rule rule) {
  Lesson lesson;
  for (const char* const paragraph : traitsOf(rule).lesson) {
    lesson.paragraphs.push_back(wxGetTranslation(paragraph));
  }
  for (const auto& [black, white, move, caption] : traitsOf(rule).examples) {
    lesson.diagrams.push_back({sceneAfter(rule, black, white, move), wxGetTranslation(caption)});
  }
  return lesson;
}

}  // namespace gomoku
