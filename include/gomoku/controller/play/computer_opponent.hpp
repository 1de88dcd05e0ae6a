#pragma once

#include <functional>

#include "gomoku/controller/activity/activity_context.hpp"
#include "gomoku/controller/play/match_state.hpp"
#include "gomoku/model/game/timeline.hpp"

namespace gomoku {

/// Asks our engine or an outside one for the second seat's actions.
class ComputerOpponent {
 public:
  /// `play` is given each legal action that the computer chooses.
  ComputerOpponent(const ActivityContext& context, const Timeline& timeline,
                   const MatchState& match, std::function<void(const Action&)> play)
      : context_(context), timeline_(timeline), match_(match), play_(std::move(play)) {}

  /// It does not move until the player tells it to.
  bool isWaiting() const { return isWaiting_; }
  void setWaiting(bool isWaiting) { isWaiting_ = isWaiting; }

  /// Begins to think about the position on show, unless its worker is busy.
  void think();
  void stopThinking() { context_.player.cancel(EngineRequests::Kind::Move); }

  /// `colour` is the one that the computer holds.
  void considerDraw(Stone colour, std::function<void(bool accepts)> done);

 private:
  void askOutside(const OutsideEngine& outside);
  void take(std::optional<Point> point);
  std::optional<Milliseconds> timeForMove() const;

  const ActivityContext& context_;
  const Timeline& timeline_;
  const MatchState& match_;
  std::function<void(const Action&)> play_;
  bool isWaiting_ = false;
};

}  // namespace gomoku
