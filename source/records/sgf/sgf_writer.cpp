#include <algorithm>

#include "gomoku/records/record.hpp"
#include "records/sgf/sgf_values.hpp"

namespace gomoku {
namespace {

class SgfWriter {
 public:
  explicit SgfWriter(const GameTree& game) : game_(game), size_(game.variant().size) {}

  std::string write() && {
    out_ = "(;FF[4]GM[4]CA[UTF-8]SZ[" + std::to_string(size_) + "]";
    writeRule();
    writeNotes(game_.notes(GameTree::kRoot));
    for (NodeId node = advance(GameTree::kRoot); node != GameTree::kNone; node = advance(node)) {
      writeNode(node);
    }
    out_ += ")\n";
    return std::move(out_);
  }

 private:
  /// Finds the node to write after `node`, and writes the brackets between the two.
  NodeId advance(NodeId node) {
    if (const NodeId child = game_.firstChild(node); child != GameTree::kNone) {
      out_ += game_.nextSibling(child) == GameTree::kNone ? "" : "\n(";
      return child;
    }
    for (; node != GameTree::kRoot; node = game_.parent(node)) {
      if (game_.nextSibling(node) != GameTree::kNone) {
        out_ += ")\n(";
        return game_.nextSibling(node);
      }
      out_ += game_.firstChild(game_.parent(node)) == node ? "" : ")";
    }
    return GameTree::kNone;
  }

  /// The record's own wording stays, unless it names another rule than the game now has.
  void writeRule() {
    const Rule rule = game_.variant().rule;
    const std::vector<Property>& others = game_.notes(GameTree::kRoot).others;
    const auto own = std::find_if(others.begin(), others.end(), [](const Property& property) {
      return property.name == "RU" && !property.values.empty();
    });
    std::string_view name = "RU";
    if (own != others.end()) {
      const auto meant = ruleCalled(own->values.front());
      if (meant == rule) {
        return;
      }
      if (meant) {
        overruled_ = &*own;
      } else {
        name = kOwnRuleProperty;
      }
    }
    out_ += name;
    writeValue(traitsOf(rule).name, SgfText::Plain);
  }

  void writeNode(NodeId node) {
    out_ += ';';
    if (const auto move = game_.move(node)) {
      std::string point;
      appendSgfPoint(point, move->point, size_);
      out_ += move->stone == Stone::Black ? "B[" : "W[";
      // A move off the board must not turn into a pass.
      out_ += isSgfPass(point, size_) ? "zz" : point;
      out_ += ']';
    }
    writeNotes(game_.notes(node));
  }

  void writeNotes(const Notes& notes) {
    for (const Property& property : notes.others) {
      if (&property != overruled_ && !property.values.empty()) {
        out_ += property.name;
        for (const std::string& value : property.values) {
          writeValue(value, textKindOf(property.name));
        }
      }
    }
    writeSetup(notes.setup);
    if (notes.turn != Stone::None) {
      out_ += notes.turn == Stone::Black ? "PL[B]" : "PL[W]";
    }
    out_ += notes.labels.empty() ? "" : "LB";
    for (const auto& [point, text] : notes.labels) {
      out_ += '[';
      appendSgfPoint(out_, point, size_);
      out_ += ':';
      appendEscapedSgf(out_, text, SgfText::Plain);
      out_ += ']';
    }
    if (!notes.comment.empty()) {
      out_ += 'C';
      writeValue(notes.comment, SgfText::Plain);
    }
  }

  void writeSetup(const std::vector<Placement>& setup) {
    constexpr std::array<std::string_view, 3> kNamesByStone{"AE", "AB", "AW"};
    const Placement* previous = nullptr;
    for (const Placement& placement : setup) {
      if (previous == nullptr || previous->stone != placement.stone) {
        out_ += kNamesByStone[static_cast<std::size_t>(placement.stone)];
      }
      previous = &placement;
      out_ += '[';
      appendSgfPoint(out_, placement.point, size_);
      out_ += ']';
    }
  }

  void writeValue(std::string_view text, SgfText kind) {
    out_ += '[';
    appendEscapedSgf(out_, text, kind);
    out_ += ']';
  }

  const GameTree& game_;
  int size_;
  const Property* overruled_ = nullptr;
  std::string out_;
};

}  // namespace

std::string writeSgf(const GameTree& game) {
  return SgfWriter(game).write();
}

}  // namespace gomoku
