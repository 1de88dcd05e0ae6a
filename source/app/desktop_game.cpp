#include "gomoku/app/desktop_game.hpp"

#include "gomoku/platform/system.hpp"

namespace gomoku {

DesktopGame::DesktopGame()
    : settings_(os::settingsFolder()),
      controller_(game_, settings_, &std::chrono::steady_clock::now),
      frame_(new MainFrame(controller_)) {
  frame_->Show();
}

}  // namespace gomoku
