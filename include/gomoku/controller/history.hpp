#pragma once

#include <optional>

#include "gomoku/controller/notice_board.hpp"
#include "gomoku/controller/saved_game.hpp"
#include "gomoku/model/game/game.hpp"

namespace gomoku {

/// Moves through a game's past and its variations, and keeps the game before it for Undo.
class History final : private GameObserver {
 public:
  History(Game& game, NoticeBoard& notices);

  const GameFacts& facts() const { return facts_; }
  GameFacts& facts() { return facts_; }

  /// Puts another game on the board. Undo brings the present one back.
  void replace(SavedGame game);

  /// Puts a game on the board with nothing before it.
  void resume(SavedGame game);

  /// Against the computer, these go from one of the player's turns to the next.
  void undo();
  void redo();

  void goTo(int depth);

  /// Goes `offset` places along the alternatives at the last branch, round and round.
  void cycleVariation(int offset);
  void chooseVariation(int index);
  void promoteVariation();
  void deleteVariation();

  /// Says which move is on show, and which variation it is.
  void announcePlace();

 private:
  void onGameChanged(const Game& game, GameChange change) override;
  SavedGame exchange(SavedGame game);
  void takeBack();

  Game& game_;
  NoticeBoard& notices_;
  GameFacts facts_;
  std::optional<SavedGame> previous_;
  /// The game that Undo last put away.
  std::optional<SavedGame> next_;
  /// Only the cursor has moved since this game came on the board.
  bool untouched_ = true;
  Subscription subscription_;
};

}  // namespace gomoku
