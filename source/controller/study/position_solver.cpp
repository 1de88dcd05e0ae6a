#include "gomoku/controller/study/position_solver.hpp"

namespace gomoku {

bool PositionSolver::isSearching() const {
  return std::holds_alternative<SearchingWin>(state_) ||
         std::holds_alternative<SearchingDefences>(state_);
}

void PositionSolver::findWin(const Position& position) {
  // `wxgomoku-analyse solve` takes 5 s. This leaves room for a machine that is busy otherwise.
  static constexpr std::chrono::seconds kLongestSearch{20};
  using Answer = std::optional<WinningLine>;
  const auto think = [position](const EnginePort::Worker& worker) {
    return provedWinIn(
        worker.engine, position,
        {.deadline = std::chrono::steady_clock::now() + kLongestSearch, .stop = worker.stop});
  };
  const auto done = [this](const Answer& win) {
    if (win) {
      state_ = *win;
      onWin_(*win);
    } else {
      state_ = NoWin();
    }
  };
  state_ = SearchingWin();
  context_.analyst.ask<Answer>(EngineRequests::Kind::Solving, think, done, [this] { clear(); });
}

void PositionSolver::findDefences(const Position& position) {
  const auto think = [position](const EnginePort::Worker& worker,
                                const std::function<void(SearchingDefences)>& tell) {
    return gomoku::findDefences(worker.engine, position, worker.stop, [&](int tried, int count) {
      tell({.tried = tried, .count = count});
    });
  };
  state_ = SearchingDefences();
  context_.analyst.askWithProgress<Defences, SearchingDefences>(
      EngineRequests::Kind::Solving, think, [this](SearchingDefences step) { state_ = step; },
      [this](const Defences& defences) { state_ = defences; }, [this] { clear(); });
}

void PositionSolver::clear() {
  context_.analyst.cancel(EngineRequests::Kind::Solving);
  state_ = {};
}

}  // namespace gomoku
