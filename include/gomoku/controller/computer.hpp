#pragma once

#include <cstdint>
#include <functional>

#include "gomoku/controller/engine_port.hpp"
#include "gomoku/controller/history.hpp"

namespace gomoku {

/// Decides when the engine thinks, and passes on only answers that are still wanted.
class Computer final : private GameObserver {
 public:
  struct Listener {
    /// These are given legal points only.
    std::function<void(Point)> onMove;
    std::function<void(const Hint&)> onHint;
    std::function<void()> onNoAnswer;
  };

  Computer(const Game& game, const History& history, EnginePort& engine, Listener listener);
  Computer(const Computer&) = delete;
  Computer& operator=(const Computer&) = delete;
  ~Computer() override { rest(); }

  bool hasTurn() const;

  /// It has the turn and means to use it. At an earlier position it waits for playOn(), so that a
  /// game can be looked through.
  bool isDue() const;
  void playOn() { willingness_ = Willingness::Invited; }

  /// Holds back a move that is due, until playOn().
  void hold();

  /// Starts to think if its move is due.
  void update();

  /// Moving the cursor withdraws the question, since the answer would take the cursor away.
  void askForHint();
  bool isHinting() const { return awaited_ == hintRequest_; }

  /// Drops what it is thinking about. A move that is due is begun again by update().
  void rest();

 private:
  enum class Willingness : std::uint8_t { AtEndOfLine, Invited, Held };

  void onGameChanged(const Game& game, GameChange change) override;
  int startRequest();
  bool accepts(int request, std::optional<Point> point);

  const Game& game_;
  const History& history_;
  EnginePort& engine_;
  Listener listener_;
  Willingness willingness_ = Willingness::AtEndOfLine;
  int requestCount_ = 0;
  int hintRequest_ = 0;
  std::optional<int> awaited_;
  Subscription subscription_;
};

}  // namespace gomoku
