#include "gomoku/view/board_scene.hpp"

namespace gomoku {

BoardScene sceneOf(const Game& game) {
  const Position& position = game.position();
  BoardScene scene;
  for (const Point point : game.board().points()) {
    if (const Stone stone = game.board().at(point); stone != Stone::None) {
      scene[point].stone = stone;
    }
  }
  for (const Point point : position.winningStones()) {
    scene[point].winning = true;
  }
  if (const auto last = position.lastMove()) {
    scene[*last].lastMove = true;
  }
  scene[game.cursor()].cursor = true;
  if (!position.refusalAt(game.cursor())) {
    scene[game.cursor()].ghost = position.toMove();
  }
  return scene;
}

}  // namespace gomoku
