#include "gomoku/controller/document/undo_stack.hpp"

#include <algorithm>
#include <utility>

namespace gomoku {

void UndoStack::pushMove() {
  undone_.clear();
  done_.emplace_back();
}

void UndoStack::pushEdit(Edit inverse) {
  const auto commentedNode = [](const Edit& edit) {
    const auto* const comment = std::get_if<SetComment>(&edit.change);
    return comment != nullptr ? std::optional(comment->node) : std::nullopt;
  };
  const bool continues = undone_.empty() && !done_.empty() && done_.back() &&
                         commentedNode(inverse) &&
                         commentedNode(inverse) == commentedNode(*done_.back());
  undone_.clear();
  if (!continues) {
    done_.emplace_back(std::move(inverse));
  }
}

bool UndoStack::editIsNext(const Entries& entries, bool canStep) {
  if (canStep) {
    return !entries.empty() && entries.back();
  }
  return std::ranges::any_of(entries, [](const auto& entry) { return entry.has_value(); });
}

UndoStack::Edit& UndoStack::transferEdit(Entries& from, Entries& to) {
  do {
    to.push_back(std::move(from.back()));
    from.pop_back();
  } while (!to.back());
  return *to.back();
}

void UndoStack::transferMove(Entries& from, Entries& to) {
  // The moves of a record, or from before a resume, have no entry.
  if (!from.empty() && !from.back()) {
    from.pop_back();
  }
  to.emplace_back();
}

}  // namespace gomoku
