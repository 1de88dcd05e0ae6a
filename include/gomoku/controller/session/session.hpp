#pragma once

#include <cstdint>
#include <functional>
#include <optional>

#include "gomoku/controller/document/document.hpp"
#include "gomoku/controller/session/engine_requests.hpp"
#include "gomoku/controller/session/scores.hpp"

namespace gomoku {

/// All that it takes to bring a game back.
struct SavedGame {
  DocumentContent document;
  Standing standing;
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
  };

  Session(Document& document, Scores& scores, NoticeBoard& notices, EnginePort& engine,
          Hooks hooks);

  const Standing& standing() const { return standing_; }
  const Seats& seats() const { return standing_.seats; }

  /// No person has put anything into the game.
  bool isUnplayed() const;

  /// Puts another game on the board. Undo brings the present one back.
  void start(SavedGame game, Edits edits);

  /// Puts a game on the board with nothing before it.
  void resume(SavedGame game) { exchange(std::move(game)); }

  /// The one way in which a stone is placed. A refusal is posted as a notice.
  void submit(Actor actor, Point point);

  void setComment(std::string_view text);

  /// Against the computer, a take-back goes from one of the player's turns to the one before.
  void undo();
  void redo();
  bool canUndo() const { return nextUndo() != Reversal::None; }
  bool canRedo() const { return nextRedo() != Reversal::None; }

  bool isComputersTurn() const;

  /// It has the turn and means to use it.
  bool isComputerDue() const { return isComputersTurn() && mode_ == Mode::Playing; }

  /// Moving the cursor withdraws the question, since the answer would take the cursor away.
  void askForHint();
  bool isHinting() const { return requests_.awaited() == EngineRequests::Kind::Hint; }

  /// Has the computer think if it is due, or with `resting` drops whatever it is thinking about.
  void updateEngine(bool resting);

  /// What the computer is doing or waiting for.
  const Signal<>& changed() const { return changed_; }

 private:
  /// While the player reviews, the computer waits to be asked for its move.
  enum class Mode : std::uint8_t { Playing, Reviewing };
  enum class Reversal : std::uint8_t { None, Move, Edit, Game };

  void onGameChanged(const Game& game, GameChange change) override;
  const Timeline& timeline() const { return document_.timeline(); }
  int firstOwnDepth() const { return seats().of(Stone::Black).computer ? 1 : 0; }
  SavedGame exchange(SavedGame game);
  void setMode(Mode mode);
  void finish(Result result);
  void takeBack();
  Reversal nextUndo() const;
  Reversal nextRedo() const;
  bool acceptsAnswer(std::optional<Point> point);

  Document& document_;
  Scores& scores_;
  NoticeBoard& notices_;
  EngineRequests requests_;
  Hooks hooks_;
  Standing standing_;
  Mode mode_ = Mode::Playing;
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
