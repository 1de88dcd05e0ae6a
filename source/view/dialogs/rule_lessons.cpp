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

Lesson freestyleLesson() {
  constexpr Rule kRule = Rule::Freestyle;
  return {{_("Five or more in an unbroken line win, for both sides, and any empty point may be "
             "played. This is the classic game.")},
          {{sceneAfter(kRule, "b2 c3 d4 e5", "c4 d3 e4 f3", "f6"), _("Five wins")},
           {sceneAfter(kRule, "b5 c5 d5 f5 g5", "c4 d4 e6 f3 f6", "e5"), _("Six wins too")}}};
}

Lesson standardLesson() {
  constexpr Rule kRule = Rule::Standard;
  return {{_("Exactly five in an unbroken line wins, for both sides. An overline, six or more, is "
             "allowed but wins nothing.")},
          {{sceneAfter(kRule, "b2 c3 d4 e5", "c4 d3 e4 f3", "f6"), _("Five wins")},
           {sceneAfter(kRule, "b5 c5 d5 f5 g5", "c4 d4 e6 f3 f6", "e5"), _("Six does not win")}}};
}

Lesson renjuLesson() {
  constexpr Rule kRule = Rule::Renju;
  return {
      {_("White wins with five or more. Black wins with exactly five, and may not make an "
         "overline, two fours or two threes with one stone. Such points are marked with a cross."),
       _("A four is one stone short of five. A three is one stone short of a four that is open at "
         "both ends, and counts only if that stone would itself be allowed."),
       _("A stone that makes five wins, whatever else it makes. If Black has no legal point left, "
         "the game is drawn.")},
      {{sceneAfter(kRule, "c5 d5 e3 e4", "d4", "e5"), _("Double three")},
       {sceneAfter(kRule, "b5 c5 d5 e2 e3 e4", "a5 e1", "e5"), _("Double four")},
       {sceneAfter(kRule, "b5 c5 d5 f5 g5", "d4", "e5"), _("Overline")},
       {sceneAfter(kRule, "c5 d5 e3 e4", "b5 d4", "e5"), _("Allowed: one is blocked")}}};
}

}  // namespace

Lesson lessonOn(Rule rule) {
  if (rule == Rule::Freestyle) {
    return freestyleLesson();
  }
  return rule == Rule::Standard ? standardLesson() : renjuLesson();
}

}  // namespace gomoku
