#pragma once

#include <set>
#include <span>

#include "gomoku/engine/solver/proof.hpp"
#include "gomoku/model/rules/lines.hpp"
#include "support/positions.hpp"

/// Judges the solver by the rules alone: it shares no code with the engine.
namespace gomoku::test {

inline std::vector<Point> linesAround(Point centre) {
  std::vector<Point> around;
  for (const Step axis : kAxes) {
    for (int distance = -4; distance <= 4; ++distance) {
      around.push_back(
          {centre.column + distance * axis.columns, centre.row + distance * axis.rows});
    }
  }
  return around;
}

/// Those of `among` at which `stone` would win.
inline std::vector<Point> fivesOf(const Position& position, Stone stone, std::vector<Point> among) {
  Board board = position.board();
  std::erase_if(among, [&](Point point) {
    if (!board.contains(point) || board.at(point) != Stone::None) {
      return true;
    }
    board.set(point, stone);
    const bool wins = !winningStonesThrough(board, point, position.variant().rule).empty();
    board.set(point, Stone::None);
    return !wins;
  });
  return among;
}

inline Position withMove(Position position, Point move) {
  position.play(move);
  return position;
}

/// The defender can have a five nowhere but among `dangers`.
inline bool vcfWins(const Position& start, std::span<const Point> line,
                    const std::vector<Point>& dangers) {
  if (line.empty() || start.refusalAt(line[0])) {
    return false;
  }
  const Position four = withMove(start, line[0]);
  if (four.isOver()) {
    return four.isWon();
  }
  if (line.size() < 2 || fivesOf(four, start.toMove(), {line[1]}).empty() ||
      !fivesOf(four, four.toMove(), dangers).empty()) {
    return false;
  }
  // A reply anywhere else leaves the five.
  return four.refusalAt(line[1]) ||
         vcfWins(withMove(four, line[1]), line.subspan(2), linesAround(line[1]));
}

/// Tries every four. A five counts one ply, and a forced foul two.
inline bool hasVcfWithin(const Position& start, int plies) {
  const std::vector<Point> all = start.board().points();
  if (plies < 1 || start.isOver() || !fivesOf(start, start.toMove(), all).empty()) {
    return plies >= 1 && !start.isOver();
  }
  return plies >= 2 && std::ranges::any_of(all, [&](Point move) {
           if (start.refusalAt(move)) {
             return false;
           }
           const Position four = withMove(start, move);
           const auto fives = fivesOf(four, start.toMove(), linesAround(move));
           return !fives.empty() && !four.isOver() && fivesOf(four, four.toMove(), all).empty() &&
                  std::ranges::all_of(fives, [&](Point block) {
                    return four.refusalAt(block) || hasVcfWithin(withMove(four, block), plies - 2);
                  });
         });
}

class ProofChecker {
 public:
  explicit ProofChecker(const engine::Proof& proof) : proof_(proof) {}

  /// Against every legal reply.
  bool wins(const Position& start, std::size_t number = 0) {
    const std::vector<Point> all = start.board().points();
    std::vector<Stone> stones(all.size());
    std::ranges::transform(all, stones.begin(),
                           [&](Point point) { return start.board().at(point); });
    if (!seen_.emplace(number, stones).second) {
      return true;
    }
    const auto& [moves, threat, defences] = proof_.steps.at(number);
    if (threat.empty()) {
      return vcfWins(start, moves, all);
    }
    if (start.refusalAt(moves.at(0))) {
      return false;
    }
    const Position attacked = withMove(start, moves[0]);
    if (attacked.isOver() || !fivesOf(attacked, attacked.toMove(), all).empty()) {
      return false;
    }
    return std::ranges::all_of(all, [&, &step = proof_.steps[number]](Point reply) {
      if (attacked.refusalAt(reply)) {
        return true;
      }
      const auto listed =
          std::ranges::find(step.defences, reply, &engine::ProofStep::Defence::point);
      return listed == step.defences.end()
                 ? vcfWins(withMove(attacked, reply), step.threat, linesAround(reply))
                 : wins(withMove(attacked, reply), listed->step);
    });
  }

 private:
  const engine::Proof& proof_;
  std::set<std::pair<std::size_t, std::vector<Stone>>> seen_;
};

/// Whether the line can be played, and ends with the first mover's win by five or by a foul.
inline bool endsInWin(Position position, const std::vector<Point>& line) {
  const Outcome win = position.toMove() == Stone::Black ? Outcome::BlackWins : Outcome::WhiteWins;
  for (const Point point : line) {
    if (position.refusalAt(point).value_or(Refusal::Forbidden) != Refusal::Forbidden) {
      return false;
    }
    position.play(point);
  }
  return position.outcome() == win;
}

}  // namespace gomoku::test
