#include "tools/tuning/games/self_play.hpp"

#include <algorithm>
#include <cstdlib>
#include <memory>
#include <optional>

#include "gomoku/engine/openings.hpp"
#include "gomoku/engine/search/tactics.hpp"

namespace gomoku::tuning {
namespace {

using namespace engine;

class SelfPlay {
 public:
  SelfPlay(Engine& engine, std::uint64_t nodes, Random& random)
      : engine_(engine), nodes_(nodes), random_(random) {
    engine_.resetFor(32 * nodes_);
  }

  TrainingGame playFrom(Position position) {
    TrainingGame game{.variant = position.variant()};
    for (const Point point : position.moves()) {
      game.moves.push_back({.point = point});
    }
    std::vector<std::size_t> onlyMoves;
    for (bool hasVcf = false;
         !hasVcf && !position.isOver() && position.moveCount() < kLongestGame;) {
      const auto board = std::make_unique<SearchBoard>(position);
      const SearchResult result = search(position);
      std::vector<ScoredMove> candidates = candidatesOf(result);
      const Point point =
          result.isOnlyMove ? candidates[0].point : chooseMove(*board, candidates[0]);
      if (result.isOnlyMove) {
        onlyMoves.push_back(game.moves.size());
      }
      hasVcf = isWin(candidates[0].score) && winsByFours(*board);
      position.play(point);
      game.moves.push_back({point, std::move(candidates)});
    }
    // An only move is not searched, so it takes its score from the reply.
    std::ranges::reverse(onlyMoves);
    for (const std::size_t index : onlyMoves) {
      if (index + 1 < game.moves.size()) {
        game.moves[index].candidates[0].score = -game.moves[index + 1].candidates[0].score;
      }
    }
    return game;
  }

 private:
  static bool winsByFours(SearchBoard& board) {
    if (const auto result = staticResult(board, 0)) {
      return isWin(*result);
    }
    std::uint64_t nodes = 0;
    return !board.has(otherSide(board.toMove()), Threat::Five) && findVcf(board, 0, nodes);
  }

  SearchResult search(const Position& position) {
    return engine_.bestMove(position, {.nodes = 10 * nodes_, .softNodes = nodes_},
                            {.mostFirstMoves = 16, .alternativeMargin = 130});
  }

  static std::vector<ScoredMove> candidatesOf(const SearchResult& result) {
    std::vector<ScoredMove> candidates{{result.move.value(), result.score}};
    candidates.insert(candidates.end(), result.alternatives.begin(), result.alternatives.end());
    std::ranges::stable_sort(candidates, std::greater(), &ScoredMove::score);
    return candidates;
  }

  /// A search meets many poor moves, so the evaluation has to see what follows them.
  Point chooseMove(const SearchBoard& board, ScoredMove best) {
    constexpr int kMovesPerSlip = 14;
    constexpr int kPlausibleMoves = 10;
    if (isDecided(best.score) || random_.below(kMovesPerSlip) != 0) {
      return best.point;
    }
    MoveList moves;
    addSensibleMoves(board, moves);
    if (moves.empty()) {
      return best.point;
    }
    engine_.evaluator.rateMoves(board, moves);
    std::ranges::stable_sort(moves, std::greater(), &RatedMove::rating);
    return pointOf(moves[random_.below(std::min(moves.size(), kPlausibleMoves))].cell);
  }

  Engine& engine_;
  std::uint64_t nodes_;
  Random& random_;
};

/// The position after the loser's last level alternative to a move that it played, if it had one.
std::optional<Position> takeBack(const TrainingGame& game) {
  constexpr Score kLevel = -100;
  if (game.moves.back().candidates.empty() || !isWin(game.moves.back().candidates[0].score)) {
    return std::nullopt;
  }
  for (auto index = std::ssize(game.moves) - 2; index >= 0; index -= 2) {
    const PlayedMove& move = game.moves[index];
    for (const auto& [point, score] : move.candidates) {
      if (point != move.point && score >= kLevel) {
        return afterMove(game.positionBefore(index), point);
      }
    }
  }
  return std::nullopt;
}

}  // namespace

Position randomOpening(Engine& engine, Random& random) {
  constexpr std::array<Variant, 8> kVariants{{{},
                                              {},
                                              {},
                                              {Rule::Freestyle, Board::kMaxSize},
                                              {Rule::Standard},
                                              {Rule::Standard},
                                              {Rule::Renju},
                                              {Rule::Renju}}};
  const Variant variant = kVariants[random.below(kVariants.size())];
  for (;;) {
    Position position = randomStones(variant, 1 + random.below(8), random);
    if (std::abs(engine.evaluator.evaluate(*std::make_unique<SearchBoard>(position))) <
        kScorePerLogit) {
      return position;
    }
  }
}

std::vector<TrainingGame> playSeries(Engine& engine, std::uint64_t nodes, Random& random) {
  constexpr std::size_t kMostGames = 6;
  SelfPlay selfPlay(engine, nodes, random);
  std::vector<TrainingGame> games;
  for (std::optional<Position> start = randomOpening(engine, random);
       start && games.size() < kMostGames; start = takeBack(games.back())) {
    games.push_back(selfPlay.playFrom(*start));
  }
  return games;
}

}  // namespace gomoku::tuning
