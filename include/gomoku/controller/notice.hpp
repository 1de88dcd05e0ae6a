#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "gomoku/coach/hint.hpp"
#include "gomoku/controller/ports/file_store.hpp"
#include "gomoku/controller/settings/level_scores.hpp"
#include "gomoku/model/game/replay.hpp"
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
  std::optional<Move> move;
  bool atStart = false;
  /// Counted from 1.
  int variation = 1;
  int variations = 1;
  std::string comment;
};

struct VariationDeleted {
  /// With those of its own variations.
  int moves = 0;
  bool wasMainLine = false;
};

/// An edit other than a move has been undone or redone.
struct EditReverted {
  bool isComment = false;
  bool isRedone = false;
};

// In these, an empty path stands for the clipboard.
struct Opened {
  std::string path;
  std::optional<Rule> guessedRule;
  std::optional<IllegalMove> stop;
  std::vector<Remark> remarks;
  std::optional<Result> result;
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

/// Nothing was written, since it would not have opened again.
struct NotReadable {
  std::string path;
  RecordError error;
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
  Resumed,
  AutosaveFailed,
  AutosaveRecovered,
  AutosaveDamaged,
  GameNotKept,
  EarlierGameOpened,
  EarlierGameUnreadable,
  EarlierGamesCleared,
  EarlierGamesNotCleared,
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
                            notice::Counted, notice::Hinted, notice::VariationDeleted,
                            notice::EditReverted, notice::NotReadable, notice::Plain>;

}  // namespace gomoku
