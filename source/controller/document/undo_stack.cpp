#include "gomoku/controller/document/undo_stack.hpp"

#include <optional>
#include <utility>

namespace gomoku {
namespace {

std::optional<NodeId> commentedNode(const UndoStack::Entry& entry) {
  const auto* const edit = std::get_if<UndoStack::Edit>(&entry);
  if (edit == nullptr || edit->kind != EditKind::Comment) {
    return std::nullopt;
  }
  return edit->after.shown;
}

UndoStack::Entry& transferEntry(std::vector<UndoStack::Entry>& from,
                                std::vector<UndoStack::Entry>& to, UndoStack::PlayedMove unlisted) {
  if (from.empty()) {
    return to.emplace_back(unlisted);
  }
  to.push_back(std::move(from.back()));
  from.pop_back();
  return to.back();
}

}  // namespace

void UndoStack::push(Entry entry) {
  const std::optional<NodeId> commented = commentedNode(entry);
  const bool continuesComment =
      commented && undone_.empty() && !done_.empty() && commented == commentedNode(done_.back());
  undone_.clear();
  if (!continuesComment) {
    done_.push_back(std::move(entry));
  }
}

UndoStack::Entry& UndoStack::undo(PlayedMove unlisted) {
  return transferEntry(done_, undone_, unlisted);
}

UndoStack::Entry& UndoStack::redo(PlayedMove unlisted) {
  return transferEntry(undone_, done_, unlisted);
}

}  // namespace gomoku
