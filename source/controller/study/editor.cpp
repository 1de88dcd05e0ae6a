#include "gomoku/controller/study/editor.hpp"

#include <algorithm>
#include <utility>

namespace gomoku {

void Editor::choose(Tool tool) {
  tool_ = tool;
  gameNumber_ = session_.gameNumber();
  notices_.clear();
}

void Editor::apply(TreeEdit edit, Place after) {
  document_.apply(std::move(edit), after);
  notices_.post(notice::Plain::Edited);
}

/// Set-up stones come before a node's move and would change what follows, so after a move, or with
/// moves to follow, they go into a new step.
void Editor::setUp(const std::function<void(Notes&)>& change) {
  const Timeline& timeline = document_.timeline();
  if (timeline.position().isOver()) {
    return notices_.post(notice::Refused{Refusal::GameOver, {}});
  }
  session_.markAssisted();
  const NodeId shown = timeline.node();
  if (!timeline.tree().action(shown) && timeline.tree().firstChild(shown) == GameTree::kNone) {
    SetNotes edit{shown, timeline.notes()};
    change(edit.notes);
    return apply(std::move(edit), timeline.place());
  }
  GameTree tree = timeline.tree();
  const NodeId added = tree.addChild(shown);
  change(tree.editNotes(added));
  apply(std::move(tree), {added, added});
}

void Editor::toggleLabel(Notes& notes, Point point) const {
  if (std::erase_if(notes.labels, [&](const Label& label) { return label.point == point; }) > 0) {
    return;
  }
  std::string letter = "A";
  while (letter < "Z" && std::ranges::count(notes.labels, letter, &Label::text) > 0) {
    ++letter[0];
  }
  notes.labels.push_back({point, labelText_.empty() ? letter : labelText_});
}

void Editor::use(Point point) {
  const Timeline& timeline = document_.timeline();
  if (tool_ >= Tool::Label) {
    SetNotes edit{timeline.node(), timeline.notes()};
    if (const int size = timeline.position().board().size(); tool_ == Tool::Label) {
      toggleLabel(edit.notes, point);
    } else {
      const auto mark =
          static_cast<PointMark>(static_cast<int>(tool_) - static_cast<int>(Tool::Triangle));
      const auto marks = pointMarksIn(edit.notes, size);
      const bool isThere = marks.contains(point) && marks.at(point) == mark;
      setPointMark(edit.notes, size, point, isThere ? std::nullopt : std::optional(mark));
    }
    return apply(std::move(edit), timeline.place());
  }
  const Stone there = timeline.position().board().at(point);
  const Stone chosen = tool_ == Tool::Black ? Stone::Black : Stone::White;
  const Stone wanted = tool_ == Tool::Erase || there == chosen ? Stone::None : chosen;
  if (wanted == there) {
    return;
  }
  setUp([&](Notes& notes) {
    const bool wasSetHere =
        std::erase_if(notes.setup, [&](const Placement& each) { return each.point == point; }) > 0;
    const bool wasEmptyBefore =
        wasSetHere && (timeline.depth() == 0 ||
                       timeline.positionAt(timeline.depth() - 1).board().at(point) == Stone::None);
    if (wanted != Stone::None || !wasEmptyBefore) {
      // SGF has each colour's stones in one property.
      notes.setup.insert(std::ranges::find(notes.setup, wanted, &Placement::stone),
                         {wanted, point});
    }
  });
}

void Editor::switchSideToMove() {
  setUp([other = opponentOf(document_.timeline().position().toMove())](Notes& notes) {
    notes.turn = other;
  });
}

void Editor::markMove(MoveMark mark) {
  const Timeline& timeline = document_.timeline();
  if (!timeline.tree().move(timeline.node())) {
    return notices_.post(notice::Plain::NoMoveToMark);
  }
  SetNotes edit{timeline.node(), timeline.notes()};
  setMoveMark(edit.notes, mark);
  apply(std::move(edit), timeline.place());
}

void Editor::setHeader(const GameHeader& header) {
  if (GameTree tree = document_.timeline().tree(); header != headerOf(tree)) {
    if (header.rule != tree.variant().rule) {
      session_.markAssisted();
    }
    gomoku::setHeader(tree, header);
    apply(std::move(tree), document_.timeline().place());
  }
}

void Editor::transform(Symmetry symmetry) {
  GameTree tree = document_.timeline().tree();
  const int size = tree.variant().size;
  gomoku::transform(tree, symmetry);
  apply(std::move(tree), document_.timeline().place());
  document_.setCursor(symmetry(document_.game().cursor(), size));
}

void Editor::merge(const Record& record) {
  GameTree tree = document_.timeline().tree();
  for (int index = 0; index < record.gameCount(); ++index) {
    const GameTree other = record.game(index).tree;
    if (other.variant().size != tree.variant().size) {
      return notices_.post(notice::Plain::OtherSize);
    }
    changeMainLine(tree, [&] { gomoku::merge(tree, other); });
    if (std::cmp_greater(tree.nodeCount(), GameSizeLimits().nodes)) {
      throw RecordError(RecordFault::TooManyNodes);
    }
  }
  session_.markAssisted();
  apply(std::move(tree), document_.timeline().place());
  notices_.post(notice::Plain::Merged);
}

}  // namespace gomoku
