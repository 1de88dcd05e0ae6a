#pragma once

#include "gomoku/controller/controller.hpp"
#include "gomoku/platform/config_store.hpp"
#include "gomoku/view/main_frame.hpp"

namespace gomoku {

/// The layers wired together behind one window. It must outlive that window.
class DesktopGame {
 public:
  DesktopGame();

  MainFrame& frame() const { return *frame_; }
  const Controller& controller() const { return controller_; }

 private:
  ConfigStore settings_;
  Game game_;
  Controller controller_;
  MainFrame* frame_ = nullptr;
};

}  // namespace gomoku
