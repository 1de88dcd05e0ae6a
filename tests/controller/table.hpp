#pragma once

#include "gomoku/controller/controller.hpp"
#include "support/games.hpp"
#include "support/memory_settings.hpp"

namespace gomoku::test {

/// A controller whose settings and time are in the test's hands.
struct Table {
  void enter(const std::vector<Point>& moves) {
    for (const Point move : moves) {
      controller.select(move);
      controller.execute(Command::Place);
    }
  }

  void enter(const std::string& moves) { enter(points(moves)); }

  template <typename Kind>
  const Kind* noticeOf() const {
    return controller.notices().currentAs<Kind>();
  }

  bool says(notice::Plain plain) const {
    return noticeOf<notice::Plain>() != nullptr && *noticeOf<notice::Plain>() == plain;
  }

  MemorySettings settings;
  Instant now;
  Game game;
  Controller controller{game, settings, [this] { return now; }};
};

}  // namespace gomoku::test
