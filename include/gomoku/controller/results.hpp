#pragma once

#include "gomoku/controller/best_result.hpp"
#include "gomoku/controller/notice_board.hpp"
#include "gomoku/controller/saved_game.hpp"

namespace gomoku {

struct ResultBooks {
  BestResult& best;
  SettingsStore& settings;
  NoticeBoard& notices;
};

/// After a stone has been placed: enters a win where it counts, and posts what came of that.
void recordResult(const Position& position, GameFacts& facts, const ResultBooks& books);

}  // namespace gomoku
