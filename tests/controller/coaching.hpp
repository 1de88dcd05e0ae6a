#pragma once

#include "gomoku/controller/learn/learn.hpp"
#include "gomoku/controller/review/review.hpp"
#include "support/program.hpp"

namespace gomoku::test {

/// Black leaves White's open three alone with move 11, where I7 would have kept the lead.
inline constexpr const char* kLostByBlack = "h8 g9 g7 i9 h10 h9 j9 i8 j7 i10 j8 i7 i6 i11";

struct Coaching : Program {
  void review(const std::string& moves) {
    enter(moves);
    run({Command::FindTurningPoint});
    analyst.finishJobs();
  }

  void attempt(const std::string& move) {
    enter(move);
    analyst.finishJobs();
  }

  void ask(Command command) {
    run({command});
    analyst.finishJobs();
  }

  void pose(PuzzleSet set, std::size_t index) {
    links.learn.chooseSet(set);
    links.learn.start(index);
  }

  std::size_t mistakesDue() {
    links.learn.chooseSet(ExtraSet::Mistakes);
    return links.learn.sets().puzzles().size();
  }

  const Demonstration::Drawing& drawing() const { return activity().demonstration().drawing(); }
};

}  // namespace gomoku::test
