#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <variant>

#include "gomoku/coach/hint.hpp"
#include "gomoku/controller/file_store.hpp"
#include "gomoku/controller/level_scores.hpp"
#include "gomoku/model/game/replay.hpp"
#include "gomoku/model/rules/opponent.hpp"
#include "gomoku/records/record.hpp"

/// What the controller has to tell the player. The view finds the words.
namespace gomoku::notice {

struct Refused {
  Refusal reason;
  Point point;
};

struct Forbidden {
  Foul foul;
  Point point;
};

/// What stands on the lines through a point.
struct Lines {
  Board board;
  Point point;
};

struct TakenBack {
  Point point;
  /// The player's move, where `point` was the computer's reply to it.
  std::optional<Point> earlier;
};

struct ComputerMoved {
  Point point;
};

/// A game against the computer has been won or lost.
struct Counted {
  /// Nothing if the player won.
  std::optional<Point> computersMove;
  int level = 1;
  /// Nothing if it could not be saved.
  std::optional<LevelScore> score;
};

struct Hinted {
  Hint hint;
  Stone side;
};

/// The step of the game that is now on show.
struct Reached {
  int number = 0;
  std::optional<Placement> move;
  bool atStart = false;
  /// Counted from 1.
  int variation = 1;
  int variations = 1;
  std::string comment;
};

// In these, an empty path stands for the clipboard.
struct Opened {
  std::string path;
  std::optional<Rule> guessedRule;
  std::optional<IllegalMove> stop;
};

struct NotUnderstood {
  std::string path;
  RecordError error;
};

struct NotRead {
  std::string path;
  FileFault fault;
};

struct Written {
  std::string path;
};

struct NotWritten {
  std::string path;
  FileFault fault;
};

/// News that needs no detail.
enum class Plain : std::uint8_t {
  NewBest,
  BestNotSaved,
  BestReset,
  BestNotReset,
  PreferencesNotSaved,
  NoMoveYet,
  NothingToUndo,
  NothingToRedo,
  PreviousGameBack,
  NextGameBack,
  NoVariation,
  AlreadyMainLine,
  Promoted,
  VariationDeleted,
  Resumed,
  AutosaveFailed,
  AutosaveDamaged,
  Copied,
  NotCopied,
  NothingToPaste,
  ComputerIsThinking,
  ComputerFoundNoMove,
};

}  // namespace gomoku::notice

namespace gomoku {

using Notice = std::variant<notice::Refused, notice::Forbidden, notice::Lines, notice::TakenBack,
                            notice::Reached, notice::Opened, notice::NotUnderstood, notice::NotRead,
                            notice::Written, notice::NotWritten, notice::ComputerMoved,
                            notice::Counted, notice::Hinted, notice::Plain>;

}  // namespace gomoku
