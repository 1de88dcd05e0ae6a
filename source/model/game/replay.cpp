#include "gomoku/model/game/replay.hpp"

namespace gomoku {
namespace {

std::optional<Refusal> refusalAfterSetup(const Position& position, const Notes& notes,
                                         Point point) {
  if (position.isOver()) {
    return Refusal::GameOver;
  }
  if (!position.board().contains(point)) {
    return Refusal::OffBoard;
  }
  Stone there = position.board().at(point);
  for (const Placement& placement : notes.setup) {
    there = placement.point == point ? placement.stone : there;
  }
  return there == Stone::None ? std::nullopt : std::optional(Refusal::Occupied);
}

}  // namespace

std::optional<IllegalMove> applyNode(const GameTree& tree, NodeId node, Position& position) {
  const Notes& notes = tree.notes(node);
  const auto move = tree.move(node);
  if (const auto refusal = move ? refusalAfterSetup(position, notes, move->point) : std::nullopt) {
    return IllegalMove{position.moveCount() + 1, move->point, *refusal};
  }
  int blackSurplus = 0;
  for (const auto& [stone, point] : notes.setup) {
    if (position.board().contains(point)) {
      position.arrange(point, stone);
      blackSurplus +=
          static_cast<int>(stone == Stone::Black) - static_cast<int>(stone == Stone::White);
    }
  }
  if (node == GameTree::kRoot && blackSurplus > 0) {
    position.giveTurnTo(Stone::White);
  }
  if (move) {
    position.giveTurnTo(move->stone);
    position.play(move->point);
  }
  if (notes.turn != Stone::None) {
    position.giveTurnTo(notes.turn);
  }
  return std::nullopt;
}

MainLine replayMainLine(const GameTree& tree, Variant variant) {
  MainLine line{Position(variant), std::nullopt};
  for (NodeId node = GameTree::kRoot; node != GameTree::kNone && !line.stop;
       node = tree.firstChild(node)) {
    line.stop = applyNode(tree, node, line.position);
  }
  return line;
}

}  // namespace gomoku
