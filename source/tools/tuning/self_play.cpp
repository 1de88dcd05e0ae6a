#include "tools/tuning/self_play.hpp"

#include <algorithm>
#include <cstdlib>
#include <istream>
#include <sstream>
#include <stdexcept>

namespace gomoku::tuning {
namespace {

using namespace engine;

/// A few stones close together, mostly near the centre and sometimes by an edge.
TrainingGame randomOpening(Position& position, Random& random) {
  const int spread = random.below(3) == 0 ? 7 : 3;
  const auto near = [&](Point point, int reach) {
    return point + Step{random.below(2 * reach + 1) - reach, random.below(2 * reach + 1) - reach};
  };
  const Point centre = near(position.board().centre(), spread);
  const int reach = 2 + random.below(3);
  TrainingGame game;
  for (const int stones = 2 + random.below(7); position.moveCount() < stones;) {
    if (const Point point = near(centre, reach); !position.refusalAt(point)) {
      position.play(point);
      game.push_back({point, std::nullopt, point});
    }
  }
  return game;
}

/// A search meets many poor moves, so the evaluation has to see what follows them.
Point plausibleMove(const Position& position, const Policy& policy, Point best, Random& random) {
  const SearchBoard board(position);
  MoveList moves;
  addSensibleMoves(board, moves);
  if (moves.empty() || board.has(otherSide(board.toMove()), Threat::Five)) {
    return best;
  }
  policy.rate(board, moves);
  std::ranges::stable_sort(moves, std::greater(), &RatedMove::rating);
  return pointOf(moves[random.below(std::min(moves.size(), 12))].cell);
}

Point requirePoint(const std::string& name) {
  const auto point = parsePoint(name);
  if (!point || !Board().contains(*point)) {
    throw std::runtime_error("not a point: " + name);
  }
  return *point;
}

}  // namespace

TrainingGame playAgainstItself(Engine& engine, std::uint64_t nodes, Random& random) {
  constexpr int kLongest = 120;
  constexpr Score kLopsided = 2 * kScorePerLogit;
  constexpr int kMovesPerSlip = 14;
  Position position;
  TrainingGame game = randomOpening(position, random);
  const std::size_t openingLength = game.size();
  while (!position.isOver() && position.moveCount() < kLongest) {
    const SearchResult choice = engine.bestMove(position, {.nodes = nodes});
    const bool slips = !isDecided(choice.score) && random.below(kMovesPerSlip) == 0;
    const Point move =
        slips ? plausibleMove(position, engine.policy, *choice.move, random) : *choice.move;
    game.push_back({move, choice.score, *choice.move});
    position.play(move);
    if (choice.score >= winIn(5) ||
        (game.size() == openingLength + 1 && std::abs(choice.score) > kLopsided)) {
      break;
    }
  }
  return game;
}

void writeGame(std::ostream& out, const TrainingGame& game) {
  for (const auto& [point, score, best] : game) {
    out << pointName(point);
    if (score) {
      out << ':' << *score << ':' << pointName(best);
    }
    out << ' ';
  }
  out << std::endl;
}

std::vector<TrainingGame> readGames(std::istream& in) {
  std::vector<TrainingGame> games;
  for (std::string line; std::getline(in, line);) {
    TrainingGame& game = games.emplace_back();
    std::istringstream words(line);
    for (std::string word; words >> word;) {
      const std::size_t colon = word.find(':');
      game.push_back({requirePoint(word.substr(0, colon)),
                      colon == std::string::npos ? std::nullopt
                                                 : std::optional(std::stoi(word.substr(colon + 1))),
                      requirePoint(word.substr(word.rfind(':') + 1))});
    }
  }
  return games;
}

}  // namespace gomoku::tuning
