#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "gomoku/coach/forced_win.hpp"

namespace gomoku {

/// The share of the points that people go on to get from such a score.
double chanceOf(engine::Score score);

/// A move saves the game only if it leaves this chance. With less, a deeper search often finds a
/// forced loss.
inline constexpr double kLeastSavingChance = 0.15;

/// The loser's costliest move is the turning point if it gave away this much of the chance, and
/// another move would have saved the game.
inline constexpr double kTurningCost = 0.1;

/// What a position is worth to the side to move.
struct Assessment {
  double chance() const { return chanceOf(score); }

  /// A move that leaves less is not called better than any other.
  bool savesGame() const;

  engine::Score score = 0;
  /// The play that is expected. It is empty where the game is over.
  std::vector<Point> line;
  /// Only a win that is proved.
  std::optional<WinningLine> win;
};

/// The position before `point`, as far as the one after it tells.
Assessment throughMove(Point point, const Assessment& later);

/// Rates positions and moves with the solver and the search. It counts nodes and keeps nothing from
/// one search to the next, so the same question always gets the same answer.
class Examiner {
 public:
  /// The effort for one position, unless another is asked for.
  static constexpr std::uint64_t kUsualNodes = 200'000;

  Examiner(engine::Engine& engine, std::uint64_t nodes, const engine::StopFlag* stop)
      : engine_(engine), nodes_(nodes), stop_(stop) {}

  Assessment assess(const Position& position) const;
  std::optional<Assessment> prove(const Position& position) const;

  /// What `point` is worth to the side that plays it.
  Assessment rate(const Position& position, Point point) const;

  /// The solver refutes every defence of the side to move.
  bool isProvedLost(const Position& position, std::optional<Point> likelyDefence) const;

  /// The best move other than the one that `played` begins with, or a proved win that begins with
  /// any move. If it gains `worthShowing` or more over `played` and saves the game, the solver and
  /// a much longer search have checked it. Nothing if every other move loses at once.
  std::optional<Assessment> bestAlternative(const Position& position, const Assessment& played,
                                            double worthShowing) const;

 private:
  enum class Effort : std::uint8_t { Usual, Hard };

  engine::SearchLimits limits(double share) const;
  Assessment assessHard(const Position& position) const;
  std::optional<Assessment> prove(const Position& position, double share) const;
  Assessment search(const Position& position, Effort effort,
                    const std::vector<Point>& excluded = {}) const;
  Assessment bestChecked(const Position& position, const Assessment& played, Assessment candidate,
                         double worthShowing) const;

  engine::Engine& engine_;
  std::uint64_t nodes_;
  const engine::StopFlag* stop_;
};

}  // namespace gomoku
