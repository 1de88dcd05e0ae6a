#pragma once

#include <wx/menu.h>

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "gomoku/controller/controller.hpp"

namespace gomoku {

/// The menu bar, made from the command table.
class GameMenus final : public wxMenuBar {
 public:
  explicit GameMenus(const Controller& controller);

  /// The index among the recent files that the item with this id stands for.
  static std::optional<std::size_t> recentFileWithId(int id);

 private:
  void update();
  void listRecentFiles();

  const Controller& controller_;
  wxMenu* recent_ = new wxMenu;
  std::vector<std::string> listed_;
  Subscription subscription_;
};

}  // namespace gomoku
