#include "gomoku/engine/engine.hpp"

#include <algorithm>
#include <memory>

#include "engine/search/helper_threads.hpp"
#include "engine/search/root_moves.hpp"
#include "engine/search/root_search.hpp"
#include "gomoku/engine/solver/solver.hpp"

namespace gomoku::engine {
namespace {

/// The solver's part of a search: an eighth, and no more than it can put to use.
SearchLimits solversShare(const SearchLimits& limits) {
  constexpr std::uint64_t kMostNodes = 300'000;
  SearchLimits share = limits.share(8);
  share.nodes = std::min(share.nodes, kMostNodes);
  return share;
}

Line lineOf(const Proof& proof, const NodeCounter& counter) {
  return {proof.line(), winIn(proof.plies()), counter.nodes()};
}

}  // namespace

void Engine::prepare(Rule rule) {
  evaluator.evaluate(*std::make_unique<SearchBoard>(Position({.rule = rule})));
}

SearchResult Engine::bestMove(const Position& position, const SearchLimits& limits,
                              const SearchOptions& options) {
  if (position.isOver()) {
    return {};
  }
  const auto board = std::make_unique<SearchBoard>(position);
  std::vector<RatedMove> moves = rootMoves(*board);
  if (moves.empty()) {
    return {};
  }
  evaluator.rateMoves(*board, moves);
  std::ranges::stable_sort(moves, std::greater(), &RatedMove::rating);
  const auto report = [&](const Analysis& analysis) {
    if (options.listener) {
      options.listener(analysis);
    }
  };

  NodeCounter solved(solversShare(limits));
  std::optional<Line> vcf;
  if (std::vector<Point> points = shortestVcf(*board, solved); !points.empty()) {
    vcf = lineOf({{{std::move(points)}}}, solved);
  }
  if (vcf && (options.lines == 1 || vcf->moves.size() == 1)) {
    const auto plies = static_cast<int>(vcf->moves.size());
    report({{*vcf}, plies, plies, solved.nodes()});
    return {vcf->moves[0], vcf->score, plies, solved.nodes()};
  }
  // A VCT is seldom the quickest win, so it stands only until the search finds a better one.
  std::optional<Line> vct;
  if (options.lines == 1) {
    keepParries(*board, moves, solved);
    if (moves.size() > 1 && evaluator.evaluate(*board) > kScorePerLogit) {
      const auto proof = findVct(*this, *board, solved);
      vct = proof ? std::optional(lineOf(*proof, solved)) : std::nullopt;
    }
  }

  std::erase_if(moves, [&](const RatedMove& move) {
    return std::ranges::count(options.excluded, pointOf(move.cell)) > 0;
  });
  if (moves.empty()) {
    return {};
  }

  moves.resize(std::min(moves.size(), options.mostFirstMoves));

  transpositions.startSearch();
  NodeCounter counter(limits);
  counter.add(solved.nodes());
  const auto search = std::make_unique<Search>(*this, evaluator, *board, counter);
  RootSearch root(*search, moves, options);
  if (vcf) {
    root.settle(*vcf);
  }
  const HelperThreads helpers(*this, position, moves, options);
  const auto nodes = [&] { return counter.nodes() + helpers.nodes(); };
  const auto lines = [&] {
    return vct && vct->score > root.lines()[0].score ? std::vector{*vct} : root.lines();
  };
  // A few more rounds may find a quicker win or a longer defence.
  int roundsAfterResult = moves.size() == 1 ? 0 : 4;
  int depth = 0;
  do {
    root.searchRound(++depth);
    report({lines(), depth, search->deepestPly(), nodes()});
    roundsAfterResult -= root.isSettled() ? 1 : 0;
  } while (depth < limits.depth && !counter.isStopped() && roundsAfterResult >= 0 &&
           counter.nodes() - solved.nodes() < limits.softNodes);
  const Line best = lines()[0];
  std::vector<ScoredMove> alternatives;
  if (options.alternativeMargin > 0 && !isDecided(best.score)) {
    alternatives = root.scoreAlternatives(depth, options.alternativeMargin);
  }
  return {best.moves[0], best.score, depth, nodes(), moves.size() == 1, alternatives};
}

}  // namespace gomoku::engine
