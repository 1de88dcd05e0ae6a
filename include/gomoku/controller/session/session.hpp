#pragma once

#include <cstdint>
#include <functional>
#include <optional>

#include "gomoku/coach/threats.hpp"
#include "gomoku/controller/document/document.hpp"
#include "gomoku/controller/play/scores.hpp"
#include "gomoku/controller/ports/services.hpp"
#include "gomoku/controller/session/engine_requests.hpp"

namespace gomoku {

/// All that it takes to bring a game back.
struct SavedGame {
  DocumentContent document;
  MatchState match;
};

/// What becomes of the unsaved edits of a game that leaves the board.
enum class Edits : std::uint8_t { Kept, Discarded };

/// Decides who may act on the document, and which game is on the board.
class Session final : private GameObserver {
 public:
  enum class Actor : std::uint8_t { Person, Computer };

  struct Hooks {
    /// The game on the board is about to leave it.
    std::function<void()> leaving;
    std::function<void()> finished;
    /// The engine's answer has had all its effects.
    std::function<void()> answered;
    std::function<void(Sound)> sound;
  };

  Session(Document& document, Scores& scores, NoticeBoard& notices, const Services& services,
          Hooks hooks);

  const MatchState& match() const { return match_; }
  const Timeline& timeline() const { return document_.timeline(); }

  /// With the colours that they hold in the position on show.
  Seats seats() const { return match_.seats.swappedIf(timeline().opening().isSwapped()); }
  SeatIndex actingSeat() const { return seats().indexOf(timeline().actor()); }

  /// Rises whenever another game comes on the board.
  int gameNumber() const { return gameNumber_; }

  /// The coach has had a part in this game.
  void markAssisted() { match_.assisted = true; }

  /// No person has put anything into the game.
  bool isUnplayed() const;

  /// Puts another game on the board. Undo brings the present one back.
  void start(SavedGame game, Edits edits);

  /// Puts a game on the board with nothing before it.
  void resume(SavedGame game) { exchange(std::move(game)); }

  /// The one way in which anything is played. A refusal is posted as a notice.
  void submit(Actor actor, const Action& action);

  /// Places a stone, or offers one where the opening asks for that.
  void submit(Actor actor, Point point) {
    submit(actor, timeline().opening().actionAt(point, timeline().position()));
  }

  /// What the opening lets a person choose from.
  std::vector<Action> choices() const;

  bool canPass() const;
  void pass();

  /// These ask first. Against the computer they are the player's, whoever has the turn.
  void resign();
  void offerDraw();

  /// The opponent's threes and fours, if the seat to act is to be warned of them.
  std::vector<LineThreat> warnings() const;

  void setComment(std::string_view text);

  /// Against the computer, a take-back goes from one of the player's turns to the one before.
  void undo();
  void redo();
  bool canUndo() const { return nextUndo() != Reversal::None; }
  bool canRedo() const { return nextRedo() != Reversal::None; }

  bool isComputersTurn() const;

  /// It has the turn and means to use it.
  bool isComputerDue() const { return isComputersTurn() && mode_ == Mode::Playing && !paused_; }

  /// Asking again gives more of the same hint away.
  /// Moving the cursor withdraws the question, since the answer would take the cursor away.
  void askForHint();
  bool isHinting() const { return requests_.awaited() == EngineRequests::Kind::Hint; }

  /// The game has clocks, has begun, and is not over.
  bool isTimed() const;
  bool isPaused() const { return paused_; }
  void togglePause();

  /// Ends the game if the running clock has run out.
  void checkClock();

  /// Runs the clock and has the computer think, as they are due; `resting` stops both.
  void update(bool resting);

  /// What the computer is doing or waiting for, or the pause.
  const Signal<>& changed() const { return changed_; }

 private:
  /// While the player reviews, the computer waits to be asked for its move.
  enum class Mode : std::uint8_t { Playing, Reviewing };
  enum class Reversal : std::uint8_t { None, Move, Edit, Game };

  void onGameChanged(const Game& game, GameChange change) override;
  void setMode(Mode mode);
  std::optional<Notice> refusalOf(const Action& action) const;
  void play(Actor actor, const Action& action);
  void handOverClock(SeatIndex from);
  bool refusesAfterEnd();
  Stone personsColour() const;

  // In session_undo.cpp.
  int firstOwnDepth() const;
  SavedGame exchange(SavedGame game);
  void takeBack();
  Reversal nextUndo() const;
  Reversal nextRedo() const;

  // In session_engine.cpp.
  void askForMove();
  void askForOpeningAction(EngineRequests::Kind kind, std::function<void(Action)> done);
  void askOutsideForMove();
  void giveHint(const Hint& hint, HintStage stage);
  void askComputerForDraw();
  bool acceptsAnswer(std::optional<Point> point);

  Document& document_;
  Scores& scores_;
  NoticeBoard& notices_;
  WindowPort& window_;
  const OutsideEngine& outside_;
  EngineRequests requests_;
  Timekeeper timekeeper_;
  Hooks hooks_;
  MatchState match_;
  int gameNumber_ = 0;
  /// The last proof that a hint has rested on.
  std::optional<KnownWin> hintedWin_;
  Mode mode_ = Mode::Playing;
  bool paused_ = false;
  /// The seat to act has been told that its time is short.
  bool toldOfLowTime_ = false;
  std::optional<SavedGame> previous_;
  /// The game that Undo last put away, and the revision of the one that it brought back.
  std::optional<SavedGame> next_;
  Revision revisionBroughtBack_ = kNoRevision;
  /// Only the cursor has moved since this game came on the board.
  bool untouched_ = true;
  Signal<> changed_;
  Subscription subscription_;
};

}  // namespace gomoku
