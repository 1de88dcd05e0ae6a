#include "gomoku/controller/document/document.hpp"

#include <algorithm>
#include <utility>

#include "gomoku/controller/document/utf8_text.hpp"

namespace gomoku {
namespace {

/// What lies between the start and the end that the two texts share, in whole characters.
Document::CommentTyped difference(NodeId node, std::string_view before, std::string_view after) {
  const std::size_t sameBytesAtStart = std::ranges::mismatch(before, after).in1 - before.begin();
  const std::size_t head = characterStart(after, sameBytesAtStart);
  before.remove_prefix(head);
  after.remove_prefix(head);
  const std::size_t sameBytesAtEnd =
      std::mismatch(before.rbegin(), before.rend(), after.rbegin(), after.rend()).first -
      before.rbegin();
  const std::size_t inserted = characterEnd(after, after.size() - sameBytesAtEnd);
  const std::size_t tail = after.size() - inserted;
  return {.node = node,
          .offset = head,
          .removed = before.size() - tail,
          .inserted = std::string(after.substr(0, inserted))};
}

Document::Reversal reversalOf(const UndoStack::Entry& entry) {
  return std::holds_alternative<UndoStack::Edit>(entry) ? Document::Reversal::Edit
                                                        : Document::Reversal::Move;
}

}  // namespace

Document Document::unchanged(Timeline timeline, Origin origin, DocumentFacts facts) {
  facts.origin = origin;
  facts.kept.revision = facts.revision;
  facts.firstOwnNode = timeline.tree().nodeCount();
  return Document(std::move(timeline), std::move(facts));
}

Document Document::copy() const {
  Document other = unchanged(timeline(), Origin::Copy, {.date = facts_.date});
  other.setCursor(game_.cursor());
  return other;
}

bool Document::isWherePlayGoesOn() const {
  return timeline().isAtEnd() || timeline().nodeAt(timeline().depth() + 1) == facts_.takenBack;
}

Stamp Document::stamp() const {
  return {.application = "wxgomoku:" GOMOKU_VERSION, .date = facts_.date};
}

bool Document::nextMoveWasTakenBack() const {
  if (!facts_.takenBack || timeline().isAtEnd() ||
      timeline().nodeAt(timeline().depth() + 1) < facts_.firstOwnNode) {
    return false;
  }
  for (int depth = timeline().depth() + 1; depth > 0; --depth) {
    if (timeline().nodeAt(depth) == facts_.takenBack) {
      return true;
    }
  }
  return false;
}

void Document::play(const Action& action, const std::vector<Property>& details) {
  const NodeId newNode = game_.tree().nodeCount();
  const GameInfo& info = game_.tree().info();
  // A swap that is left behind changes the names, and a stated result does not follow from stones.
  const bool keepsNames = info.opening == OpeningRule::Free || timeline().isAtEnd();
  const bool isOnlyStone = action.kind == ActionKind::Place && details.empty() && keepsNames &&
                           (!info.result || info.result->isOnBoard());
  const bool followsTakenBackMove = isWherePlayGoesOn() && !timeline().isAtEnd();
  const bool changesTree = game_.play(action, nextMoveWasTakenBack(), details);
  history_.push(UndoStack::PlayedMove{timeline().node()});
  if (changesTree) {
    facts_.takenBack.reset();
    const bool isNewStone = isOnlyStone && timeline().node() == newNode;
    countEdit(isNewStone ? SmallEdit(MoveAdded{newNode}) : SmallEdit());
  } else if (followsTakenBackMove) {
    markRestOfLineTakenBack();
  }
}

void Document::markRestOfLineTakenBack() {
  facts_.takenBack.reset();
  if (!timeline().isAtEnd()) {
    facts_.takenBack = timeline().nodeAt(timeline().depth() + 1);
  }
}

void Document::makeMainLine() {
  if (!timeline().isOnMainLine()) {
    game_.edit(promotionOf(game_.tree(), timeline().place().end), timeline().place());
    countEdit({});
  }
}

void Document::setComment(std::string_view text) {
  // Line ends are made plain now, so that the comment is the same after it has been saved.
  std::string plain = withPlainLines(text);
  const std::string& old = timeline().notes().comment;
  if (plain != old) {
    CommentTyped typed = difference(timeline().node(), old, plain);
    apply({SetComment{timeline().node(), std::move(plain)}}, EditKind::Comment, timeline().place());
    lastEdit_ = std::move(typed);
  }
}

void Document::apply(TreeEdit change, EditKind kind, Place after) {
  UndoStack::Edit entry{
      .change = std::move(change), .kind = kind, .before = timeline().place(), .after = after};
  invert(entry, after);
  history_.push(std::move(entry));
}

Document::Reversal Document::nextUndo() const {
  if (const UndoStack::Entry* const entry = history_.nextUndo()) {
    return reversalOf(*entry);
  }
  const bool canStepBack = facts_.origin != Origin::Copy && timeline().depth() > 0;
  return canStepBack ? Reversal::Move : Reversal::Nothing;
}

Document::Reversal Document::nextRedo() const {
  if (const UndoStack::Entry* const entry = history_.nextRedo()) {
    return reversalOf(*entry);
  }
  return timeline().isAtEnd() ? Reversal::Nothing : Reversal::Move;
}

NodeId Document::moveToUndo() const {
  const UndoStack::Entry* const entry = history_.nextUndo();
  return entry != nullptr ? std::get<UndoStack::PlayedMove>(*entry).node : timeline().node();
}

std::optional<EditKind> Document::undo() {
  UndoStack::Entry& entry = history_.undo({timeline().node()});
  if (auto* const edit = std::get_if<UndoStack::Edit>(&entry)) {
    invert(*edit, edit->before);
    return edit->kind;
  }
  showMove(std::get<UndoStack::PlayedMove>(entry).node);
  goTo(timeline().depth() - 1);
  markRestOfLineTakenBack();
  return std::nullopt;
}

std::optional<EditKind> Document::redo() {
  const int nextDepth = std::min(timeline().depth() + 1, timeline().length());
  UndoStack::Entry& entry = history_.redo({timeline().nodeAt(nextDepth)});
  if (auto* const edit = std::get_if<UndoStack::Edit>(&entry)) {
    invert(*edit, edit->after);
    return edit->kind;
  }
  showMove(std::get<UndoStack::PlayedMove>(entry).node);
  if (facts_.takenBack) {
    markRestOfLineTakenBack();
  }
  return std::nullopt;
}

/// Stays on the line that is being followed, if the move is on it.
void Document::showMove(NodeId node) {
  if (timeline().node() != node) {
    show({.shown = node, .end = timeline().passesThrough(node) ? timeline().place().end : node});
  }
}

void Document::markSaved(RecordFile file, bool withCollection) {
  file.revision = facts_.revision;
  facts_.file = std::move(file);
  if (!withCollection) {
    facts_.collection.reset();
  }
}

void Document::markKept(std::string name, std::uint64_t fingerprint) {
  facts_.kept = {.name = std::move(name), .revision = facts_.revision, .fingerprint = fingerprint};
}

/// Applies the entry's change, leaves its inverse in the entry, and shows `place`.
void Document::invert(UndoStack::Edit& entry, Place place) {
  entry.change = game_.edit(std::move(entry.change), place);
  if (facts_.takenBack && !game_.tree().isAttached(*facts_.takenBack)) {
    facts_.takenBack.reset();
  }
  countEdit({});
}

void Document::countEdit(SmallEdit summary) {
  ++facts_.revision;
  lastEdit_ = std::move(summary);
}

}  // namespace gomoku
