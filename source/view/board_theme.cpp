#include "gomoku/view/board_theme.hpp"

namespace gomoku {

BoardTheme woodTheme() {
  return {.lightGrain = {238, 200, 134},
          .darkGrain = {206, 156, 86},
          .edge = {146, 102, 48},
          .lines = {74, 50, 22},
          .cursor = {10, 76, 190},
          .cursorHalo = {255, 246, 224},
          .blackRim = {8, 8, 10},
          .whiteRim = {150, 140, 122}};
}

}  // namespace gomoku
