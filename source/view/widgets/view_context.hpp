#pragma once

#include <functional>

#include "gomoku/controller/window/board_input.hpp"
#include "gomoku/controller/window/display.hpp"
#include "gomoku/controller/window/window_input.hpp"

namespace gomoku {

/// What every part of the window that has buttons needs.
struct ViewContext {
  const Display& display;
  CommandInput& commands;
  BoardInput& board;
  /// Hands the keyboard back to the board.
  std::function<void()> leave;
};

}  // namespace gomoku
