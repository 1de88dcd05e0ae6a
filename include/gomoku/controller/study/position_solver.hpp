#pragma once

#include <functional>
#include <optional>
#include <variant>

#include "gomoku/coach/defences.hpp"
#include "gomoku/controller/activity/activity_context.hpp"

namespace gomoku {

/// Answers Find a win and Defences for the position on show, and keeps the answer while that stays.
class PositionSolver {
 public:
  struct SearchingWin {};

  struct SearchingDefences {
    /// Both are 0 while the threat is being looked for.
    int tried = 0;
    int count = 0;
  };

  struct NoWin {};

  using State =
      std::variant<std::monostate, SearchingWin, WinningLine, NoWin, SearchingDefences, Defences>;

  /// `onWin` is called when a win has been found.
  PositionSolver(const ActivityContext& context, std::function<void(const WinningLine&)> onWin)
      : context_(context), onWin_(std::move(onWin)) {}

  const State& state() const { return state_; }
  bool isSearching() const;

  /// Null unless the answer on show is of that kind.
  const WinningLine* win() const { return std::get_if<WinningLine>(&state_); }
  const Defences* defences() const { return std::get_if<Defences>(&state_); }

  /// These require an unfinished game.
  void findWin(const Position& position);
  void findDefences(const Position& position);

  /// Also ends a search.
  void clear();

 private:
  const ActivityContext& context_;
  std::function<void(const WinningLine&)> onWin_;
  State state_;
};

}  // namespace gomoku
