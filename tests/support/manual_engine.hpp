#pragma once

#include <utility>
#include <vector>

#include "gomoku/controller/ports/engine_port.hpp"

namespace gomoku::test {

/// Keeps every request, so that a test can answer any of them at any time.
struct ManualEngine final : EnginePort {
  void findMove(const Position& /*position*/, const ComputerPlayer& player,
                MoveHandler done) override {
    moves.push_back(std::move(done));
    lastPlayer = player;
    busy = true;
  }

  void findHint(const Position& /*position*/, HintHandler done) override {
    hints.push_back(std::move(done));
    busy = true;
  }

  void analyse(const Position& /*position*/, int /*lines*/, AnalysisHandler /*update*/) override {
    busy = true;
  }

  void stop() override { busy = false; }

  /// Answers the newest request for a move.
  void reply(std::optional<Point> point) {
    busy = false;
    const MoveHandler done = moves.at(moves.size() - 1);
    done(point);
  }

  std::vector<MoveHandler> moves;
  std::vector<HintHandler> hints;
  ComputerPlayer lastPlayer;
  bool busy = false;
};

}  // namespace gomoku::test
