#pragma once

#include <optional>
#include <vector>

#include "gomoku/controller/notice_board.hpp"
#include "gomoku/model/game/game.hpp"

namespace gomoku {

/// What is drawn on the board for the notice on show, so that each drawing has its sentence.
class Demonstration {
 public:
  struct Drawing {
    /// Ghost stones, by turns from the side to move.
    std::vector<Point> line;
    std::optional<Point> better;
    std::vector<LineThreat> threats;
    std::optional<FoulTrap> trap;
  };

  Demonstration(const Game& game, NoticeBoard& notices);

  const Drawing& drawing() const { return drawing_; }

  /// How many of the line's stones are on show.
  int shown() const { return shown_; }
  void step(int offset);

 private:
  void follow();

  const Game& game_;
  NoticeBoard& notices_;
  Drawing drawing_;
  int shown_ = 0;
  Subscription subscription_;
};

}  // namespace gomoku
