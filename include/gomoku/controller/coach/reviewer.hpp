#pragma once

#include <optional>

#include "gomoku/controller/coach/coach_parts.hpp"

namespace gomoku {

/// Has the line on show reviewed in the background, and shows what the review finds.
class Reviewer {
 public:
  explicit Reviewer(CoachParts parts) : parts_(std::move(parts)) {}

  /// Nothing unless it is of the game on the board.
  const std::optional<GameReview>& review() const { return review_; }
  bool isRunning() const { return running_; }

  /// Begins or resumes the review, and goes to the turning point once that is known.
  void findTurningPoint();
  void stop();

  /// A faulty move is shown from the position before it, and any other as played.
  void show(std::size_t index);

  /// The move that the position on show stands for.
  std::optional<std::size_t> shownMove() const;

  void update(bool resting);

 private:
  bool isCutOff() const;
  void take(GameReview review);
  void showTurningPoint();

  CoachParts parts_;
  std::optional<GameReview> review_;
  int gameNumber_ = 0;
  Revision revision_ = kNoRevision;
  NodeId end_ = GameTree::kRoot;
  Stone computer_ = Stone::None;
  bool running_ = false;
};

}  // namespace gomoku
