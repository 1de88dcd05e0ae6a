#include "gomoku/controller/study/text_search.hpp"

#include <utility>

#include "gomoku/model/ascii.hpp"

namespace gomoku {
namespace {

/// One label a line, and then the comment.
std::string searchableTextOf(const Notes& notes) {
  std::string text;
  for (const Label& label : notes.labels) {
    text += label.text + '\n';
  }
  return text + notes.comment;
}

/// A library's comments are often broken into lines by hand, also within a phrase.
std::string withSingleSpaces(std::string_view text) {
  std::string joined;
  for (takeWhile(text, isAsciiSpace); !text.empty(); takeWhile(text, isAsciiSpace)) {
    joined += joined.empty() ? "" : " ";
    joined += takeWhile(text, std::not_fn(isAsciiSpace));
  }
  return joined;
}

}  // namespace

void TextSearch::setText(std::string text) {
  text_ = std::move(text);
  foldedText_ = withSingleSpaces(foldCase_(text_));
  hasNewText_ = true;
}

void TextSearch::foldNotesOf(const GameTree& tree) {
  notes_.clear();
  for (NodeId node = GameTree::kRoot; node != GameTree::kNone; node = tree.nextBelow(node)) {
    if (const std::string text = searchableTextOf(tree.notes(node)); !text.empty()) {
      notes_.push_back({.node = node, .text = withSingleSpaces(foldCase_(text))});
    }
  }
}

void TextSearch::follow(const Document& document) {
  const bool isOutdated = !foldedText_.empty() && foldedRevision_ != document.facts().revision;
  if (isOutdated) {
    foldedRevision_ = document.facts().revision;
    foldNotesOf(document.timeline().tree());
  }
  if (!std::exchange(hasNewText_, false) && !isOutdated) {
    return;
  }
  ++version_;
  matches_.clear();
  if (foldedText_.empty()) {
    return;
  }
  for (const FoldedNotes& notes : notes_) {
    if (notes.text.find(foldedText_) != std::string::npos) {
      matches_.push_back(notes.node);
    }
  }
}

std::string TextSearch::excerptAt(const GameTree& tree, NodeId node) const {
  std::string whole = searchableTextOf(tree.notes(node));
  for (std::string_view rest = whole; !rest.empty();) {
    const std::string_view line = takeLine(rest);
    if (withSingleSpaces(foldCase_(line)).find(foldedText_) != std::string::npos) {
      return std::string(line);
    }
  }
  return whole;
}

std::size_t TextSearch::matchBeside(const GameTree& tree, NodeId node, int offset) const {
  const std::size_t count = matches_.size();
  std::size_t matchesBefore = 0;
  for (NodeId earlier = GameTree::kRoot; earlier != node && matchesBefore < count;
       earlier = tree.nextBelow(earlier)) {
    matchesBefore += matches_[matchesBefore] == earlier ? 1 : 0;
  }
  if (offset < 0) {
    return (matchesBefore + count - 1) % count;
  }
  const bool isMatch = matchesBefore < count && matches_[matchesBefore] == node;
  return (matchesBefore + (isMatch ? 1 : 0)) % count;
}

}  // namespace gomoku
