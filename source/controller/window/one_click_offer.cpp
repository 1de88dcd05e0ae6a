#include "gomoku/controller/window/one_click_offer.hpp"

namespace gomoku {

void OneClickOffer::countStone() {
  constexpr int kStonesBeforeOffer = 3;
  Preferences preferences = workspace_.context().preferences;
  const Activity& activity = workspace_.onShow();
  ++stones_;
  const bool isDue = stones_ >= kStonesBeforeOffer && !preferences.oneClickPlaces &&
                     !preferences.oneClickWasOffered;
  if (!isDue || !workspace_.isGameOnShow() || activity.position().isOver()) {
    return;
  }
  game_ = activity.weak_from_this();
  offeredAtMove_ = activity.position().moveCount();
  preferences.oneClickWasOffered = true;
  change_(preferences);
}

void OneClickOffer::withdrawIfPassedOver() {
  constexpr int kMovesOnShow = 4;
  const Activity& activity = workspace_.onShow();
  const int movesSince = activity.position().moveCount() - offeredAtMove_;
  if (game_.lock().get() != &activity || movesSince < 0 || movesSince >= kMovesOnShow ||
      activity.position().isOver() || workspace_.context().preferences.oneClickPlaces) {
    game_.reset();
  }
}

void OneClickOffer::answer(bool accepts) {
  game_.reset();
  if (accepts) {
    Preferences preferences = workspace_.context().preferences;
    preferences.oneClickPlaces = true;
    workspace_.context().notices.post(notice::Plain::OneClickPlaces);
    change_(preferences);
  }
}

}  // namespace gomoku
