#include "gomoku/controller/study/editor.hpp"

#include <algorithm>
#include <utility>

#include "gomoku/model/game/merge.hpp"
#include "gomoku/model/game/replay.hpp"
#include "gomoku/records/alignment.hpp"

namespace gomoku {
namespace {

bool isPlayedBelow(const GameTree& tree, NodeId top, Point point) {
  for (NodeId node = top; node != GameTree::kNone; node = tree.nextBelow(node, top)) {
    if (const auto move = tree.move(node); move && move->point == point) {
      return true;
    }
  }
  return false;
}

/// The node that these stones lead to from `start`, or kNone if the tree lacks one of them.
NodeId endOfLine(const GameTree& tree, NodeId start, const std::vector<Point>& line) {
  NodeId node = start;
  for (const Point point : line) {
    node = tree.firstChild(node);
    while (node != GameTree::kNone && tree.move(node).value_or(Move()).point != point) {
      node = tree.nextSibling(node);
    }
    if (node == GameTree::kNone) {
      break;
    }
  }
  return node;
}

/// A tree that holds only `line`, played by turns from the position on show.
GameTree treeOfLine(const Timeline& timeline, const std::vector<Point>& line,
                    bool repeatsLastMove) {
  GameTree tree(timeline.tree().variant());
  NodeId last = GameTree::kRoot;
  if (repeatsLastMove) {
    last = tree.addChild(last);
    tree.setAction(last, *timeline.tree().action(timeline.node()));
  }
  Stone colour = timeline.position().toMove();
  for (const Point point : line) {
    last = tree.addChild(last);
    tree.setMove(last, {colour, point});
    colour = opponentOf(colour);
  }
  return tree;
}

/// All the games of a record as one tree, which lies as the tree `into` does and whose root has
/// that one's set-up stones. Nothing if a game has a board of another size.
std::optional<GameTree> allGamesAsOneTree(const Record& record, const GameTree& into) {
  GameTree all(into.variant());
  all.editNotes(GameTree::kRoot).setup = into.notes(GameTree::kRoot).setup;
  for (int index = 0; index < record.gameCount(); ++index) {
    GameTree game = record.game(index).tree;
    if (game.variant().size != into.variant().size) {
      return std::nullopt;
    }
    // A line that leaves our tree may still meet one of the record's earlier games.
    merge(all, alignedWith(all, alignedWith(into, std::move(game))));
    if (std::cmp_greater(all.nodeCount(), GameSizeLimits().nodes)) {
      throw RecordError(RecordFault::TooManyNodes);
    }
  }
  return all;
}

}  // namespace

void Editor::apply(TreeEdit edit, Place after) {
  document_.apply(std::move(edit), EditKind::Record, after);
  notices_.post(notice::Plain::Edited);
}

void Editor::setShownNotes(Notes notes) {
  const Timeline& timeline = document_.timeline();
  apply({SetNotes{timeline.node(), std::move(notes)}}, timeline.place());
}

bool Editor::refusesSetUp() {
  const bool isOver = document_.timeline().position().isOver();
  if (isOver) {
    notices_.post(notice::Plain::LineIsOver);
  }
  return isOver;
}

/// A problem's position is changed where it is set up, so that its answer stays under it. Within a
/// game, set-up stones would change the moves that follow, and so they get a step of their own.
bool Editor::canSetUpInShownNode() const {
  const Timeline& timeline = document_.timeline();
  const GameTree& tree = timeline.tree();
  const bool isLastNode = tree.firstChild(timeline.node()) == GameTree::kNone;
  return !tree.action(timeline.node()) && (isLastNode || !timeline.notes().setup.empty());
}

void Editor::setUpInNewStep(Notes notes) {
  const NodeId added = document_.timeline().tree().nodeCount();
  apply({AddStep{document_.timeline().node(), std::move(notes)}}, {.shown = added, .end = added});
}

void Editor::toggleStone(Point point, Stone stone) {
  const Timeline& timeline = document_.timeline();
  const Stone there = timeline.position().board().at(point);
  const Stone wanted = there == stone ? Stone::None : stone;
  if (wanted == there || refusesSetUp()) {
    return;
  }
  onStonesChanged_();
  const bool blocksLaterMove =
      wanted != Stone::None && isPlayedBelow(timeline.tree(), timeline.node(), point);
  if (!canSetUpInShownNode() || blocksLaterMove) {
    setUpInNewStep({.setup = {{wanted, point}}});
    return;
  }
  Notes notes = timeline.notes();
  std::erase_if(notes.setup, [&](const Placement& each) { return each.point == point; });
  const Stone inherited = timeline.depth() == 0
                              ? Stone::None
                              : timeline.positionAt(timeline.depth() - 1).board().at(point);
  if (wanted != inherited) {
    // SGF has each colour's stones in one property, so they are kept together.
    notes.setup.insert(std::ranges::find(notes.setup, wanted, &Placement::stone), {wanted, point});
  }
  if (!timeline.isAtEnd() && notes.turn == Stone::None) {
    // Otherwise the count of stones would decide the turn, and might take it from the answer.
    notes.turn = timeline.position().toMove();
  }
  setShownNotes(std::move(notes));
}

void Editor::switchSideToMove() {
  if (refusesSetUp()) {
    return;
  }
  onStonesChanged_();
  const Timeline& timeline = document_.timeline();
  const Stone other = opponentOf(timeline.position().toMove());
  if (canSetUpInShownNode()) {
    Notes notes = timeline.notes();
    notes.turn = other;
    setShownNotes(std::move(notes));
  } else {
    setUpInNewStep({.turn = other});
  }
}

void Editor::toggleLabel(Point point, const std::string& text) {
  Notes notes = document_.timeline().notes();
  const bool wasLabelled =
      std::erase_if(notes.labels, [&](const Label& label) { return label.point == point; }) > 0;
  if (!wasLabelled) {
    std::string letter = "A";
    while (letter < "Z" && std::ranges::count(notes.labels, letter, &Label::text) > 0) {
      ++letter[0];
    }
    notes.labels.push_back({point, text.empty() ? letter : text});
  }
  setShownNotes(std::move(notes));
}

void Editor::toggleMark(Point point, PointMark mark) {
  Notes notes = document_.timeline().notes();
  const int size = document_.game().board().size();
  const auto marks = pointMarksIn(notes, size);
  const bool isThere = marks.contains(point) && marks.at(point) == mark;
  setPointMark(notes, size, point, isThere ? std::nullopt : std::optional(mark));
  setShownNotes(std::move(notes));
}

void Editor::markMove(MoveMark mark) {
  const Timeline& timeline = document_.timeline();
  if (!timeline.tree().move(timeline.node())) {
    notices_.post(notice::Plain::NoMoveToMark);
    return;
  }
  Notes notes = timeline.notes();
  setMoveMark(notes, mark);
  setShownNotes(std::move(notes));
}

void Editor::setHeader(const GameHeader& header) {
  const Timeline& timeline = document_.timeline();
  if (header != headerOf(timeline.tree())) {
    apply(headerEdit(timeline.tree(), header), timeline.place());
  }
}

void Editor::transform(Symmetry symmetry) {
  apply(symmetryEdit(symmetry), document_.timeline().place());
  document_.setCursor(symmetry(document_.game().cursor(), document_.game().board().size()));
}

void Editor::addLine(const std::vector<Point>& line) {
  const Timeline& timeline = document_.timeline();
  const GameTree& tree = timeline.tree();
  const NodeId shown = timeline.node();
  if (timeline.opening().turn()) {
    notices_.post(notice::Plain::OpeningNotOver);
    return;
  }

  // A game that has a result must not grow, so there the line repeats the last move as a variation.
  const bool endsGame = tree.info().result && timeline.isAtEnd() && timeline.isOnMainLine() &&
                        tree.action(shown) && timeline.notes().setup.empty();
  const NodeId known = endsGame ? GameTree::kNone : endOfLine(tree, shown, line);
  if (known != GameTree::kNone) {
    document_.show({.shown = shown, .end = known});
    notices_.post(notice::Plain::LineIsInTree);
    return;
  }
  onStonesChanged_();
  const NodeId under = endsGame ? tree.parent(shown) : shown;
  GameTree added = treeOfLine(timeline, line, endsGame);
  TreeEdit edit;
  edit.emplace_back(
      Merge{std::move(added), endsGame ? MainLineEnd::Stays : MainLineEnd::MayGrow, under});
  apply(std::move(edit), timeline.place());

  // Stepping forward is to follow the new line.
  for (const NodeId start : endsGame ? tree.children(under) : std::vector{shown}) {
    const NodeId end = endOfLine(tree, start, line);
    if (end != GameTree::kNone && tree.action(start) == tree.action(shown)) {
      document_.show({.shown = start, .end = end});
    }
  }
  notices_.post(notice::Plain::LineAdded);
}

void Editor::merge(const Record& record) {
  const GameTree& tree = document_.timeline().tree();
  std::optional<GameTree> lines = allGamesAsOneTree(record, tree);
  if (!lines) {
    notices_.post(notice::Plain::OtherSize);
    return;
  }
  // A library has no game whose length matters, so its lines may simply grow.
  const auto& file = document_.facts().file;
  const bool isLibrary = file && file->format == formatWithKeyword("lib");
  const MainLineEnd end = isLibrary ? MainLineEnd::MayGrow : MainLineEnd::Stays;
  GameTree trial = tree;
  gomoku::merge(trial, *lines, end);
  if (std::cmp_greater(trial.nodeCount(), GameSizeLimits().nodes)) {
    throw RecordError(RecordFault::TooManyNodes);
  }
  onStonesChanged_();
  TreeEdit edit;
  edit.emplace_back(Merge{std::move(*lines), end});
  apply(std::move(edit), document_.timeline().place());
  notices_.post(notice::Merged{record.remarks()});
}

}  // namespace gomoku
