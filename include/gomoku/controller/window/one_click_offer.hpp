#pragma once

#include <functional>
#include <memory>

#include "gomoku/controller/activity/workspace.hpp"

namespace gomoku {

/// Offers placing with one click, once, to a player who has placed a few stones with the pointer.
class OneClickOffer {
 public:
  using ChangePreferences = std::function<void(const Preferences&)>;

  OneClickOffer(const Workspace& workspace, ChangePreferences change)
      : workspace_(workspace), change_(std::move(change)) {}

  /// Called for each stone that is placed on a point that was selected by a click.
  void countStone();

  bool isOnShow() const { return !game_.expired(); }

  /// Called after each command. Withdraws the offer if play has gone on for a few moves without an
  /// answer, or the player has left the game.
  void withdrawIfPassedOver();

  void answer(bool accepts);

 private:
  const Workspace& workspace_;
  ChangePreferences change_;
  int stones_ = 0;
  /// The game in which the offer stands, and its move count when the offer was made.
  std::weak_ptr<const Activity> game_;
  int offeredAtMove_ = 0;
};

}  // namespace gomoku
