#pragma once

#include <wx/menu.h>

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "gomoku/controller/window/display.hpp"
#include "gomoku/controller/window/window_input.hpp"

namespace gomoku {

/// The menu bar, made from the command table.
class GameMenus final : public wxMenuBar {
 public:
  GameMenus(const Display& display, const CommandInput& commands);

  /// The index among the recent files that the item with this id stands for.
  static std::optional<std::size_t> recentFileWithId(int id);

 private:
  void update();
  void listRecentFiles();

  const Display& display_;
  const CommandInput& commands_;
  wxMenu* recent_ = nullptr;
  std::vector<std::string> listed_;
  Subscription subscription_;
};

}  // namespace gomoku
