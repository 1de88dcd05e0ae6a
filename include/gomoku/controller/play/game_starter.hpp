#pragma once

#include "gomoku/controller/storage/file_saver.hpp"

namespace gomoku {

/// Begins games: the same again, the next of a match, or one that the player sets up.
class GameStarter {
 public:
  GameStarter(Session& session, FileSaver& saver, NoticeBoard& notices, const Services& services)
      : session_(session), saver_(saver), notices_(notices), services_(services) {}

  /// The first release stored no choices, so its game in progress speaks for them.
  void adoptGameOnBoard();

  /// With the same players, colours, terms and score.
  void restart();

  bool canRematch() const { return session_.match().winner.has_value(); }
  void rematch();

  /// The level above the computer's, where the player is the one to choose it.
  std::optional<engine::Level> nextLevel() const;
  void playNextLevel();

  void newGame();

  /// A game against the computer from the position on show, with the player as `own`.
  void playFromHere(Stone own);

  /// False if the game on the board has to stay.
  bool beginExercise(GameTree tree);

 private:
  MatchState nextMatchState() const;
  bool beginAnother(MatchState match);
  bool begin(Variant variant, OpeningRule opening, MatchState match);
  GameSetup storedSetup() const;
  void store(const GameSetup& setup);

  Session& session_;
  FileSaver& saver_;
  NoticeBoard& notices_;
  const Services& services_;
  /// This window's last choices in New game, which stand in while none can be stored.
  GameSetup setup_;
};

}  // namespace gomoku
