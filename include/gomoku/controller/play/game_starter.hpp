#pragma once

#include <optional>

#include "gomoku/controller/activity/workspace.hpp"
#include "gomoku/controller/settings/game_setup.hpp"

namespace gomoku {

/// Begins games: the same again, the next of a match, or one that the player sets up. Each takes
/// the place of the game in progress, whichever activity is on show.
class GameStarter {
 public:
  GameStarter(Workspace& workspace, Scores& scores);

  /// Begins a game with the same players, colours, terms and score.
  void restart();

  bool canRematch() const { return workspace_.game().match().winner.has_value(); }
  void rematch();

  /// Nothing if there is no next level to play now.
  std::optional<engine::Level> nextLevel() const;
  void playNextLevel();

  /// Begins a game against the computer at the player's step of the ladder, with no question.
  void playComputer();

  void newGame();

 private:
  MatchState nextMatchState() const;

  /// These return false if the player keeps what is open.
  bool beginWithSameRules(MatchState match);
  bool begin(Variant variant, OpeningRule opening, MatchState match);

  GameSetup storedSetup() const;
  void store(const GameSetup& setup);

  Workspace& workspace_;
  Scores& scores_;
  const Services& services_;
  NoticeBoard& notices_;
  /// This window's last choices in New game, which stand in while none are stored.
  GameSetup setup_;
};

}  // namespace gomoku
