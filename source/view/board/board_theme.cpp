#include "gomoku/view/board/board_theme.hpp"

namespace gomoku {

BoardTheme themeFor(BoardStyle style) {
  if (style == BoardStyle::Dark) {
    return {.lightGrain = {92, 76, 66},
            .darkGrain = {52, 41, 36},
            .edge = {30, 24, 21},
            .lines = {196, 180, 160},
            .cursor = {110, 205, 255},
            .cursorHalo = {16, 20, 28},
            .blackRim = {168, 170, 178},
            .whiteRim = {120, 116, 108}};
  }
  if (style == BoardStyle::HighContrast) {
    const wxColour paper(255, 255, 255);
    const wxColour ink(0, 0, 0);
    return {.lightGrain = paper,
            .darkGrain = paper,
            .edge = ink,
            .lines = ink,
            .cursor = {0, 40, 230},
            .cursorHalo = {255, 235, 0},
            .blackRim = ink,
            .whiteRim = ink,
            .flat = true};
  }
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
