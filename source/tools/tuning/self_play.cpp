#include "tools/tuning/self_play.hpp"

#include <algorithm>
#include <cstdlib>
#include <istream>
#include <sstream>
#include <stdexcept>

#include "gomoku/engine/openings.hpp"

namespace gomoku::tuning {
namespace {

using namespace engine;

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

Point requirePoint(const std::string& name, int size) {
  const auto point = parsePoint(name);
  if (!point || !Board(size).contains(*point)) {
    throw std::runtime_error("not a point: " + name);
  }
  return *point;
}

}  // namespace

Position randomOpening(Engine& engine, Random& random) {
  constexpr std::array<Variant, 6> kVariants{
      {{}, {}, {Rule::Freestyle, Board::kMaxSize}, {Rule::Standard}, {Rule::Renju}, {Rule::Renju}}};
  const Variant variant = kVariants[random.below(kVariants.size())];
  for (;;) {
    Position position = randomStones(variant, 2 + random.below(7), random);
    if (std::abs(engine.evaluator.evaluate(SearchBoard(position))) < kScorePerLogit) {
      return position;
    }
  }
}

TrainingGame playOut(const Players& players, Position position, std::uint64_t nodes,
                     Random* slips) {
  constexpr int kLongest = 120;
  constexpr int kMovesPerSlip = 14;
  TrainingGame game{position.variant()};
  for (const Point point : position.moves()) {
    game.moves.push_back({point, std::nullopt, point});
  }
  for (Engine* const player : players) {
    player->transpositions.resetFor(8 * nodes);
  }
  for (Score score = 0; !position.isOver() && position.moveCount() < kLongest && !isWin(score);) {
    Engine& player = *players[sideOf(position.toMove())];
    const SearchResult choice = player.bestMove(position, {.nodes = nodes});
    score = choice.score;
    const bool slipped = slips != nullptr && !isDecided(score) && slips->below(kMovesPerSlip) == 0;
    position.play(slipped ? plausibleMove(position, player.policy, *choice.move, *slips)
                          : *choice.move);
    game.moves.push_back({position.moves().back(), score, *choice.move});
  }
  return game;
}

void writeGame(std::ostream& out, const TrainingGame& game) {
  out << traitsOf(game.variant.rule).keyword << ' ' << game.variant.size;
  for (const auto& [point, score, best] : game.moves) {
    out << ' ' << pointName(point);
    if (score) {
      out << ':' << *score << ':' << pointName(best);
    }
  }
  out << std::endl;
}

std::vector<TrainingGame> readGames(std::istream& in) {
  std::vector<TrainingGame> games;
  for (std::string line; std::getline(in, line);) {
    auto& [variant, moves] = games.emplace_back();
    std::istringstream words(line);
    for (std::string word; words >> word;) {
      if (const auto rule = ruleWithKeyword(word)) {
        variant.rule = *rule;
        if (!(words >> variant.size) || !variant.isOffered()) {
          throw std::runtime_error("no board size after " + word);
        }
        continue;
      }
      const std::size_t colon = word.find(':');
      moves.push_back({requirePoint(word.substr(0, colon), variant.size),
                       colon == std::string::npos
                           ? std::nullopt
                           : std::optional(std::stoi(word.substr(colon + 1))),
                       requirePoint(word.substr(word.rfind(':') + 1), variant.size)});
    }
  }
  return games;
}

}  // namespace gomoku::tuning
