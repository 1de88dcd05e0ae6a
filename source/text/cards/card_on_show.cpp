#include "gomoku/text/cards.hpp"

namespace gomoku {

std::optional<Card> cardOnShow(const Display& display) {
  if (const auto* const game = display.activityAs<Play>()) {
    return cardOf(*game);
  }
  if (const auto* const learn = display.activityAs<Learn>()) {
    return cardOf(*learn);
  }
  if (const auto* const review = display.activityAs<Review>()) {
    return cardOf(*review);
  }
  if (const auto* const study = display.activityAs<Study>()) {
    return cardOf(*study);
  }
  return std::nullopt;
}

}  // namespace gomoku
