#pragma once

#include "gomoku/controller/activity/engine_requests.hpp"
#include "gomoku/controller/notice_board.hpp"
#include "gomoku/controller/ports/services.hpp"
#include "gomoku/controller/settings/preferences.hpp"

namespace gomoku {

/// What the window lends to the activity on show. No other activity has a request with a worker.
struct ActivityContext {
  void playSound(Sound sound) const {
    if (preferences.sounds) {
      services.play(sound);
    }
  }

  const Services& services;
  const Preferences& preferences;
  NoticeBoard& notices;
  /// The worker that plays for the computer and finds hints.
  EngineRequests& player;
  /// The worker that reviews, analyses and judges puzzles.
  EngineRequests& analyst;
};

}  // namespace gomoku
