#include "gomoku/view/board_scene.hpp"

namespace gomoku {

BoardScene sceneOf(const Position& position, bool moveNumbers) {
  BoardScene scene;
  for (const Point point : position.board().points()) {
    if (const Stone stone = position.board().at(point); stone != Stone::None) {
      scene[point].stone = stone;
    }
  }
  for (const Point point : position.winningStones()) {
    scene[point].winning = true;
  }
  if (const auto last = position.lastMove()) {
    scene[*last].lastMove = true;
  }
  if (moveNumbers) {
    int number = 0;
    for (const Point move : position.moves()) {
      scene[move].number = ++number;
    }
  }
  return scene;
}

void addGhost(BoardScene& scene, const Position& position, Point point) {
  if (!position.refusalAt(point)) {
    scene[point].ghost = position.toMove();
  }
}

}  // namespace gomoku
