#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>

#include "gomoku/coach/game_review.hpp"
#include "gomoku/controller/activity/demonstration.hpp"

namespace gomoku {

/// A marked move of a review, shown from the position before it. The coach asks for a better move
/// before it tells.
struct Question {
  /// What the board and the card speak of at present.
  enum class Topic : std::uint8_t { Task, Try, Reason, Answer };

  /// A move without an answer is explained at once.
  Question(std::size_t indexOfMove, const MoveReview& move);

  /// The player's next stone is a try.
  bool isOpen() const { return puzzle && !isAnswered; }

  Demonstration::Drawing drawing(const MoveReview& move) const;

  /// Among the moves of the review.
  std::size_t index;
  std::optional<Puzzle> puzzle;
  Topic topic;
  std::optional<JudgedTry> lastTry;
  /// The player has found a better move, or has been shown one.
  bool isAnswered = false;
};

}  // namespace gomoku
