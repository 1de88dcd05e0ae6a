#pragma once

#include "gomoku/controller/coach/coach_parts.hpp"
#include "gomoku/controller/settings/preferences.hpp"

namespace gomoku {

/// While it is on, keeps an engine searching the position on show.
class LiveAnalysis {
 public:
  LiveAnalysis(CoachParts parts, const Preferences& preferences)
      : parts_(std::move(parts)), preferences_(preferences) {}

  bool isOn() const { return on_; }
  void toggle() { on_ = !on_; }

  /// Of the position on show. It has no lines while there is nothing to tell.
  const engine::Analysis& latest() const { return latest_; }
  double nodesASecond() const { return speed_; }

  void update(bool resting);
  const Signal<>& changed() const { return changed_; }

 private:
  void begin();
  void take(engine::Analysis analysis);

  CoachParts parts_;
  const Preferences& preferences_;
  bool on_ = false;
  std::optional<Position> analysed_;
  std::string program_;
  Instant began_;
  engine::Analysis latest_;
  double speed_ = 0;
  Signal<> changed_;
};

}  // namespace gomoku
