#include <algorithm>
#include <utility>

#include "records/renlib/renlib.hpp"
#include "records/sgf/sgf_values.hpp"

namespace gomoku::renlib {
namespace {

/// A node to be written: a move, or a label on a point that no move has.
struct Entry {
  NodeId node = GameTree::kNone;
  std::optional<Point> point;
  std::string label;
  bool hasSibling = false;
};

class LibraryWriter {
 public:
  using Encoder = std::function<std::optional<std::string>(const std::string&)>;

  LibraryWriter(const GameTree& game, Encoder encode) : game_(game), encode_(std::move(encode)) {}

  /// Nothing if the character set cannot hold all the text.
  std::optional<std::string> write() {
    out_ = std::string(kMagic) + "\x03\x04" + std::string(10, '\xFF');
    for (std::vector<Entry> awaited{{GameTree::kRoot}}; !awaited.empty() && fits_;) {
      const Entry entry = std::move(awaited.back());
      awaited.pop_back();
      std::string comment;
      std::vector<Entry> children;
      if (entry.node != GameTree::kNone) {
        children = below(entry.node, comment);
        comment = storedComment(comment, game_.notes(entry.node));
      }
      writeEntry(entry, comment, children.empty());
      awaited.insert(awaited.end(), children.rbegin(), children.rend());
    }
    return fits_ ? std::optional(std::move(out_)) : std::nullopt;
  }

 private:
  /// A step that is no move has no node here, so its comment and labels go to the move before it.
  std::vector<Entry> below(NodeId top, std::string& comment) const {
    std::vector<Entry> entries;
    std::vector<Label> labels;
    for (std::vector<NodeId> open{top}; !open.empty();) {
      const NodeId node = open.back();
      open.pop_back();
      if (const auto move = game_.move(node); move && node != top) {
        entries.push_back({node, move->point});
        continue;
      }
      const Notes& notes = game_.notes(node);
      comment += (comment.empty() || notes.comment.empty() ? "" : "\n") + notes.comment;
      labels.insert(labels.end(), notes.labels.begin(), notes.labels.end());
      const std::vector<NodeId> children = game_.children(node);
      open.insert(open.end(), children.rbegin(), children.rend());
    }
    for (auto& [point, text] : labels) {
      const auto owner = std::ranges::find(entries, point, &Entry::point);
      (owner != entries.end() ? *owner : entries.emplace_back(Entry{.point = point})).label =
          std::move(text);
    }
    for (Entry& entry : entries) {
      entry.hasSibling = &entry != &entries.back();
    }
    return entries;
  }

  void writeEntry(const Entry& entry, const std::string& comment, bool isLeaf) {
    if (entry.point && !Board(kLines).contains(*entry.point)) {
      throw RecordError(RecordFault::OnlyFifteenLines);
    }
    const auto has = [&](std::string_view name) {
      return entry.node != GameTree::kNone &&
             std::ranges::count(game_.notes(entry.node).others, name, &Property::name) > 0;
    };
    unsigned flags = 0;
    for (const auto& [flag, applies] : {std::pair{kHasSibling, entry.hasSibling},
                                        {kHasNoChild, isLeaf},
                                        {kMarked, has(kMarkProperty)},
                                        {kComment, !comment.empty()},
                                        {kStart, has(kStartProperty)},
                                        {kNoMove, entry.node == GameTree::kNone},
                                        {kExtended, !entry.label.empty()}}) {
      flags |= applies ? flag : 0;
    }
    out_ += static_cast<char>(
        entry.point ? 16 * (kLines - 1 - entry.point->row) + entry.point->column + 1 : 0);
    out_ += static_cast<char>(flags);
    if (!entry.label.empty()) {
      out_ += {'\0', static_cast<char>(kBoardText)};
    }
    writeString(comment);
    writeString(entry.label);
  }

  void writeString(const std::string& text) {
    if (text.empty()) {
      return;
    }
    const auto bytes = encode_(text);
    fits_ = fits_ && bytes;
    out_ += bytes.value_or("");
    out_.append(2 - out_.size() % 2, '\0');
  }

  const GameTree& game_;
  Encoder encode_;
  std::string out_;
  bool fits_ = true;
};

}  // namespace

/// RenLib reads its own computer's code page, so a library keeps the one that it came in.
std::string write(const GameTree& game, const Stamp& stamp) {
  const std::vector<Property>& others = game.notes(GameTree::kRoot).others;
  if (const auto page = std::ranges::find(others, kCodePageProperty, &Property::name);
      page != others.end() && !page->values.empty() && stamp.encode) {
    if (auto bytes = LibraryWriter(game, [&](const std::string& text) {
                       return stamp.encode(text, page->values[0]);
                     }).write()) {
      return std::move(*bytes);
    }
  }
  return *LibraryWriter(game, [](const std::string& text) { return text; }).write();
}

}  // namespace gomoku::renlib
