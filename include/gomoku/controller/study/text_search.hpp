#pragma once

#include <optional>
#include <string>
#include <vector>

#include "gomoku/controller/document/document.hpp"
#include "gomoku/controller/ports/services.hpp"

namespace gomoku {

/// Finds the nodes of a document whose comment or labels hold a text, without regard to case.
class TextSearch {
 public:
  explicit TextSearch(FoldCase foldCase) : foldCase_(std::move(foldCase)) {}

  /// UTF-8, as it was typed. While it is empty nothing is searched.
  const std::string& text() const { return text_; }
  void setText(std::string text);

  /// Brings the matches up to date.
  void follow(const Document& document);

  /// In the order of the tree.
  const std::vector<NodeId>& matches() const { return matches_; }

  /// Rises whenever they may have changed.
  int version() const { return version_; }

  /// The label, or the line of the comment, by which a node matches.
  std::string excerptAt(const GameTree& tree, NodeId node) const;

  /// The index of the first match after `node` in the tree or, with an offset of -1, of the last
  /// one before it. It goes round at the ends. Requires a match.
  std::size_t matchBeside(const GameTree& tree, NodeId node, int offset) const;

 private:
  struct FoldedNotes {
    NodeId node;
    std::string text;
  };

  void foldNotesOf(const GameTree& tree);

  FoldCase foldCase_;
  std::string text_;
  std::string foldedText_;
  bool hasNewText_ = false;

  /// Kept for one revision, so that a key typed in the search does not fold them all again.
  std::vector<FoldedNotes> notes_;
  Revision foldedRevision_ = kNoRevision;

  std::vector<NodeId> matches_;
  int version_ = 0;
};

}  // namespace gomoku
