#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <variant>

#include "gomoku/controller/document/undo_stack.hpp"
#include "gomoku/controller/ports/clock.hpp"
#include "gomoku/model/game/game.hpp"
#include "gomoku/records/record.hpp"

namespace gomoku {

/// Rises with every change to a game's tree, Undo included.
using Revision = std::int64_t;

/// Stands for a copy that is missing, or was never brought up to date.
inline constexpr Revision kNoRevision = -1;

/// A copy of the game on the disk.
struct StoredCopy {
  /// A path, or a name among the earlier games. UTF-8.
  std::string name;
  Revision revision = kNoRevision;
  /// Of the bytes last read or written; it shows whether something else has written since.
  std::optional<std::uint64_t> fingerprint;
};

/// The file that a game was opened from or saved to.
struct RecordFile : StoredCopy {
  const Format* format = &fullFormat();
  /// It holds something that saving over it would drop.
  bool hasOtherText = false;
};

/// What is known of a game besides its tree.
struct DocumentFacts {
  Revision revision = 0;
  std::optional<RecordFile> file;
  /// Its entry among the earlier games.
  StoredCopy kept;
  /// The record that it came from, if that has other games, and its number there.
  std::shared_ptr<const Record> collection;
  int indexInCollection = 0;
  /// The nodes before this one are a record's, and keep their order. 0 for a game begun here.
  NodeId firstOwnNode = 0;
  /// The earliest of the moves that Undo has taken back since the last new one.
  std::optional<NodeId> takenBack;
  /// The day of the first move, for a game begun here.
  std::string date;
  /// It was opened in a window that was started for a file, beside the game in progress.
  bool isVisit = false;
  /// A lesson or a puzzle, which is not worth keeping.
  bool isExercise = false;
};

/// A document that is not on the board.
struct DocumentContent {
  Timeline timeline{Variant()};
  Point cursor = timeline.position().board().centre();
  DocumentFacts facts;
  UndoStack history;
};

/// The one owner of the game: every change to it is made here, and counted and undone here.
class Document {
 public:
  /// A stone, and nothing besides what follows from the stones.
  struct MoveAdded {
    NodeId node;
  };

  /// `removed` bytes of the comment, from `offset` on, have become `inserted`.
  struct CommentTyped {
    NodeId node;
    std::size_t offset;
    std::size_t removed;
    std::string inserted;
  };

  /// The edits that come often enough to be worth storing singly, or nothing for any other.
  using SmallEdit = std::variant<std::monostate, MoveAdded, CommentTyped>;

  explicit Document(Calendar calendar) : calendar_(std::move(calendar)) {}

  const Game& game() const { return game_; }
  const Timeline& timeline() const { return game_.timeline(); }
  const DocumentFacts& facts() const { return facts_; }
  const UndoStack& history() const { return history_; }
  const SmallEdit& lastEdit() const { return lastEdit_; }
  bool hasUnsavedEdits() const { return facts_.file && facts_.file->revision != facts_.revision; }

  /// What its saved copies are marked with.
  Stamp stamp() const;

  /// Returns what it held.
  DocumentContent exchange(DocumentContent content);

  // As in Game.
  void moveCursor(Step step) { game_.moveCursor(step); }
  void setCursor(Point point) { game_.setCursor(point); }
  void goTo(int depth) { game_.goTo(depth); }
  void show(Place place) { game_.show(place); }

  /// Requires a legal action. One in place of a move that the player made and took back goes first.
  void play(const Action& action, const std::vector<Property>& details);

  void setComment(std::string_view text);
  /// Any other edit, as one step of Undo.
  void apply(TreeEdit change, Place after);

  /// One step each, as Undo and Redo.
  void takeBack();
  void playAgain();

  /// These require that history() has an edit next, and return its kind.
  EditKind undoEdit();
  EditKind redoEdit();

  /// The present revision has been written there.
  void markSaved(RecordFile file, bool withCollection);
  void reserveKeptName(std::string name) { facts_.kept.name = std::move(name); }
  void markKept(std::string name, std::uint64_t fingerprint);

  /// The revision or the file.
  const Signal<>& changed() const { return changed_; }

 private:
  bool nextMoveWasTakenBack() const;
  void edit(TreeEdit change, Place after, SmallEdit summary);
  EditKind revert(UndoStack::Edit& entry, Place place);
  void countEdit(SmallEdit summary);

  Calendar calendar_;
  Game game_;
  DocumentFacts facts_;
  UndoStack history_;
  SmallEdit lastEdit_;
  Signal<> changed_;
};

}  // namespace gomoku
