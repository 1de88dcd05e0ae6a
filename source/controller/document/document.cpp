#include "gomoku/controller/document/document.hpp"

#include <algorithm>
#include <utility>

namespace gomoku {
namespace {

/// What lies between the start and the end that the two texts share, in whole characters.
Document::CommentTyped difference(NodeId node, std::string_view before, std::string_view after) {
  const auto continuesCharacter = [&](std::size_t index) {
    return index < after.size() && (after[index] & 0xC0) == 0x80;
  };
  std::size_t head = std::ranges::mismatch(before, after).in1 - before.begin();
  while (continuesCharacter(head)) {
    --head;
  }
  std::size_t tail =
      std::mismatch(before.rbegin(), before.rend() - std::ssize(before.substr(0, head)),
                    after.rbegin(), after.rend() - std::ssize(after.substr(0, head)))
          .first -
      before.rbegin();
  while (continuesCharacter(after.size() - tail)) {
    --tail;
  }
  return {node, head, before.size() - head - tail,
          std::string(after.substr(head, after.size() - head - tail))};
}

}  // namespace

Stamp Document::stamp() const {
  return {"wxgomoku:" GOMOKU_VERSION, facts_.date};
}

DocumentContent Document::exchange(DocumentContent content) {
  std::swap(facts_, content.facts);
  std::swap(history_, content.history);
  const Point cursor = std::exchange(content.cursor, game_.cursor());
  content.timeline = game_.load(std::move(content.timeline), cursor);
  changed_.notify();
  return content;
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
  const NodeId next = game_.tree().nodeCount();
  const GameInfo& info = game_.tree().info();
  const bool isOnlyStone = action.kind == ActionKind::Place && details.empty() &&
                           (info.opening == OpeningRule::Free || timeline().isAtEnd()) &&
                           (!info.result || info.result->isOnBoard());
  history_.pushMove();
  if (game_.play(action, nextMoveWasTakenBack(), details)) {
    facts_.takenBack.reset();
    if (facts_.firstOwnNode == 0 && facts_.date.empty()) {
      facts_.date = calendar_().substr(0, std::string_view("2026-12-25").size());
    }
    countEdit(isOnlyStone && timeline().node() == next ? SmallEdit(MoveAdded{next}) : SmallEdit());
  }
}

void Document::setComment(std::string_view text) {
  // As a file would give it back.
  std::string plain = withPlainLines(text);
  if (const std::string& old = timeline().notes().comment; plain != old) {
    CommentTyped typed = difference(timeline().node(), old, plain);
    edit(SetComment{timeline().node(), std::move(plain)}, timeline().place(), std::move(typed));
  }
}

void Document::apply(TreeEdit change, Place after) {
  facts_.takenBack.reset();
  edit(std::move(change), after, {});
}

void Document::takeBack() {
  facts_.takenBack = timeline().node();
  history_.undoMove();
  goTo(timeline().depth() - 1);
}

void Document::playAgain() {
  history_.redoMove();
  goTo(timeline().depth() + 1);
}

EditKind Document::undoEdit() {
  UndoStack::Edit& entry = history_.undoEdit();
  return revert(entry, entry.before);
}

EditKind Document::redoEdit() {
  UndoStack::Edit& entry = history_.redoEdit();
  return revert(entry, entry.after);
}

void Document::markSaved(RecordFile file, bool withCollection) {
  file.revision = facts_.revision;
  facts_.file = std::move(file);
  if (!withCollection) {
    facts_.collection.reset();
    facts_.indexInCollection = 0;
  }
  changed_.notify();
}

void Document::markKept(std::string name, std::uint64_t fingerprint) {
  facts_.kept = {std::move(name), facts_.revision, fingerprint};
}

void Document::edit(TreeEdit change, Place after, SmallEdit summary) {
  const Place before = timeline().place();
  history_.pushEdit({game_.edit(std::move(change), after), before, after});
  countEdit(std::move(summary));
}

EditKind Document::revert(UndoStack::Edit& entry, Place place) {
  const auto kind = static_cast<EditKind>(entry.change.index());
  if (kind != EditKind::Comment) {
    facts_.takenBack.reset();
  }
  entry.change = game_.edit(std::move(entry.change), place);
  countEdit({});
  return kind;
}

void Document::countEdit(SmallEdit summary) {
  ++facts_.revision;
  lastEdit_ = std::move(summary);
  changed_.notify();
}

}  // namespace gomoku
