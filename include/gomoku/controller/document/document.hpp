#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "gomoku/controller/document/document_facts.hpp"
#include "gomoku/controller/document/undo_stack.hpp"
#include "gomoku/model/game/game.hpp"

namespace gomoku {

/// The one owner of a game: every change to it is made here, and counted and undone here. It may be
/// moved only while its game has no observers.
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

  /// What Undo or Redo would act on.
  enum class Reversal : std::uint8_t { Nothing, Move, Edit };

  explicit Document(Timeline timeline = Timeline(), DocumentFacts facts = {})
      : game_(std::move(timeline)), facts_(std::move(facts)) {}

  /// A document of a game that exists elsewhere too, and so needs no keeping until it is changed.
  static Document unchanged(Timeline timeline, Origin origin, DocumentFacts facts = {});

  /// At the same place, but with no file and no history.
  Document copy() const;

  const Game& game() const { return game_; }
  const Timeline& timeline() const { return game_.timeline(); }
  const DocumentFacts& facts() const { return facts_; }
  const SmallEdit& lastEdit() const { return lastEdit_; }

  /// It has a file, which lacks some of its changes.
  bool hasUnsavedEdits() const { return facts_.file && facts_.file->revision != facts_.revision; }

  /// It has no file, and the earlier games lack some of its changes.
  bool hasUnkeptChanges() const { return !facts_.file && facts_.kept.revision != facts_.revision; }

  /// The position on show is the end of its line, or the one to which Undo has led. In any other
  /// the player is only looking back.
  bool isWherePlayGoesOn() const;

  /// What its saved copies are marked with.
  Stamp stamp() const;

  // These do what Game's do.
  void moveCursor(Step step) { game_.moveCursor(step); }
  void setCursor(Point point) { game_.setCursor(point); }
  void goTo(int depth) { game_.goTo(depth); }
  void show(Place place) { game_.show(place); }

  /// Requires a legal action. If it replaces a move that the player made and took back, it goes
  /// before that one among the variations.
  void play(const Action& action, const std::vector<Property>& details = {});

  /// Promotes the line on show as a part of the move just played, with no step of Undo of its own.
  void makeMainLine();

  void setComment(std::string_view text);

  /// Makes any other edit, as one step of Undo, and shows `after`.
  void apply(TreeEdit change, EditKind kind, Place after);

  Reversal nextUndo() const;
  Reversal nextRedo() const;

  /// The move that Undo would take back. Requires that a move is next.
  NodeId moveToUndo() const;

  /// These require that there is something to act on. They return the kind of the edit, or nothing
  /// if it was a move.
  std::optional<EditKind> undo();
  std::optional<EditKind> redo();

  void setDate(std::string date) { facts_.date = std::move(date); }

  /// The present revision has been written to `file`, with or without the collection's other games.
  void markSaved(RecordFile file, bool withCollection);
  void reserveKeptName(std::string name) { facts_.kept.name = std::move(name); }
  void markKept(std::string name, std::uint64_t fingerprint);
  void forgetKept() { facts_.kept = {}; }

  /// As it stands, it need not go among the earlier games.
  void waiveKeeping() { facts_.kept.revision = facts_.revision; }

 private:
  bool nextMoveWasTakenBack() const;
  void showMove(NodeId node);
  void markRestOfLineTakenBack();
  void invert(UndoStack::Edit& entry, Place place);
  void countEdit(SmallEdit summary);

  Game game_;
  DocumentFacts facts_;
  UndoStack history_;
  SmallEdit lastEdit_;
};

}  // namespace gomoku
