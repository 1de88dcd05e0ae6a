#include "records/sgf/go_signs.hpp"

#include <algorithm>

#include "gomoku/model/game/replay.hpp"

namespace gomoku {
namespace {

bool hasLiberty(Board board, Point start) {
  const Stone stone = board.at(start);
  std::vector<Point> group{start};
  while (!group.empty()) {
    const Point point = group.back();
    group.pop_back();
    for (const Step step : {kLeft, kRight, kUp, kDown}) {
      if (board.holds(point + step, Stone::None)) {
        return true;
      }
      if (board.holds(point + step, stone)) {
        board.set(point + step, opponentOf(stone));  // So that it is visited once.
        group.push_back(point + step);
      }
    }
  }
  return false;
}

/// Whether the main line returns to a point whose stone, in Go, would have been captured.
bool playsOnCapturedPoint(const GameTree& game) {
  const auto [position, moves, stop, isSwapped] = replayMainLine(game);
  return stop && stop->reason == Refusal::Occupied &&
         position.board().at(stop->point) != Stone::None &&
         !hasLiberty(position.board(), stop->point);
}

/// The corner of a Go board in whose usual opening points a move lies. It is counted from the top
/// left as in the file, since a Go record may leave its 19 lines unsaid.
std::optional<Point> openingCorner(Point move, int boardSize) {
  constexpr int kLastLine = 18;
  const auto isOpeningLine = [](int line) {
    const int fromEdge = std::min(line, kLastLine - line);
    return fromEdge >= 2 && fromEdge <= 4;
  };
  const int fromTop = boardSize - 1 - move.row;
  if (!isOpeningLine(move.column) || !isOpeningLine(fromTop)) {
    return std::nullopt;
  }
  return Point{2 * move.column / kLastLine, 2 * fromTop / kLastLine};
}

bool opensInTwoCorners(const GameTree& game) {
  std::vector<std::optional<Point>> corners;
  for (NodeId node = GameTree::kRoot; node != GameTree::kNone && corners.size() < 2;
       node = game.firstChild(node)) {
    if (const auto move = game.move(node); move && move->point) {
      corners.push_back(openingCorner(*move->point, game.variant().size));
    }
  }
  return corners.size() == 2 && corners[0] && corners[1] && corners[0] != corners[1];
}

}  // namespace

bool isPlayedLikeGo(const GameTree& game) {
  return opensInTwoCorners(game) || playsOnCapturedPoint(game);
}

}  // namespace gomoku
