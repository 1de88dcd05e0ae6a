#pragma once

#include <optional>
#include <vector>

#include "gomoku/coach/attempt.hpp"
#include "gomoku/controller/notice.hpp"

namespace gomoku {

/// What an activity draws on the board to explain the position on show.
class Demonstration {
 public:
  struct Drawing {
    /// Stones that are not played, by turns from the side to move.
    std::vector<Point> line;
    /// The faulty move that is being spoken of, and the one that should have been played.
    std::optional<Point> played;
    std::optional<Point> better;
    std::vector<Segment> outlines;
    std::optional<FoulTrap> trap;
  };

  const Drawing& drawing() const { return drawing_; }

  /// How many of the line's stones are on show.
  int shown() const { return shown_; }

  /// The foul of the stone that has just been refused at the cursor.
  const std::optional<Foul>& refusedFoul() const { return refusedFoul_; }

  /// The line begins with so many of its stones on show. The rest is left for stepping.
  void show(Drawing drawing, int shownAtFirst = 1);
  void setRefusedFoul(std::optional<Foul> foul) { refusedFoul_ = std::move(foul); }
  void clear() { *this = {}; }

  /// Shows more or less of the line, which `first` begins. Returns what to say of that.
  Notice step(int offset, Stone first);

 private:
  Drawing drawing_;
  int shown_ = 0;
  std::optional<Foul> refusedFoul_;
};

/// A move that the player has tried in answer to a question, and what came of it.
struct JudgedTry {
  /// The try and the reply are to be shown at once. The rest is left for stepping.
  static constexpr int kShownAtFirst = 2;

  /// Why it is not the answer.
  Demonstration::Drawing refutation() const;

  Point point;
  Attempt attempt;
};

/// The line that begins with `first` and goes on with `rest`.
std::vector<Point> lineFrom(Point first, std::vector<Point> rest);

}  // namespace gomoku
