#include "gomoku/view/board/board_scene.hpp"

namespace gomoku {

BoardScene sceneOf(const Position& position, bool moveNumbers) {
  BoardScene scene;
  for (const Point point : position.board().points()) {
    if (const Stone stone = position.board().at(point); stone != Stone::None) {
      scene.cells[point].stone = stone;
    }
  }
  for (const Point point : position.winningStones()) {
    scene.cells[point].winning = true;
  }
  for (const Point point : position.forbiddenPoints()) {
    scene.cells[point].forbidden = true;
  }
  if (const auto& foul = position.losingFoul()) {
    scene.foulLines = foul->lines;
  }
  if (const auto last = position.lastMove()) {
    scene.cells[*last].lastMove = true;
  }
  if (moveNumbers) {
    int number = 0;
    for (const Point move : position.moves()) {
      scene.cells[move].number = ++number;
    }
  }
  return scene;
}

void addLabels(BoardScene& scene, const Timeline& timeline) {
  for (const auto& [point, text] : timeline.notes().labels) {
    if (timeline.position().board().contains(point)) {
      scene.cells[point].label = text;
    }
  }
}

void addGhost(BoardScene& scene, const Position& position, Point point) {
  if (!position.refusalAt(point)) {
    scene.cells[point].ghost = position.toMove();
  }
}

}  // namespace gomoku
