#pragma once

#include "gomoku/controller/play/game_starter.hpp"

namespace gomoku {

/// What the review, the live analysis and the puzzles work with. They share one engine, which
/// judges a puzzle's move first, then reviews, and analyses only when it is free.
struct CoachParts {
  Document& document;
  Session& session;
  NoticeBoard& notices;
  EngineRequests& requests;
  const Services& services;
  /// An answer has had all its effects.
  std::function<void()> answered;
};

}  // namespace gomoku
