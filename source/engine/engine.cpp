#include "gomoku/engine/engine.hpp"

#include <algorithm>
#include <memory>
#include <thread>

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

/// Searches the same position on another thread, and so fills the shared table ahead of the main
/// search. It stops when it goes.
class Helper {
 public:
  Helper(Engine& engine, const Position& position, const std::vector<RatedMove>& moves,
         const SearchOptions& options, int number)
      : board_(position),
        evaluator_(engine.network),
        search_(engine, evaluator_, board_, counter_),
        root_(search_, moves, options),
        thread_([this, number] { work(number); }) {}
  Helper(const Helper&) = delete;
  Helper& operator=(const Helper&) = delete;
  ~Helper() {
    stop_ = true;
    thread_.join();
  }

  std::uint64_t nodes() const { return counter_.nodes(); }

 private:
  void work(int number) {
    // Half of them skip every other depth, so that they do not all move in step.
    for (int depth = 1; depth < SearchLimits().depth && !counter_.isStopped();
         depth += 1 + number % 2) {
      root_.searchRound(depth);
    }
  }

  StopFlag stop_ = false;
  NodeCounter counter_{{.stop = &stop_}};
  SearchBoard board_;
  Evaluator evaluator_;
  Search search_;
  RootSearch root_;
  std::thread thread_;
};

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
  std::vector<RatedMove> moves = rootMoves(*board, policy);
  if (moves.empty()) {
    return {};
  }
  evaluator.refine(*board, moves);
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

  transpositions.startSearch();
  NodeCounter counter(limits);
  counter.add(solved.nodes());
  const auto search = std::make_unique<Search>(*this, evaluator, *board, counter);
  RootSearch root(*search, moves, options);
  if (vcf) {
    root.settle(*vcf);
  }
  std::vector<std::unique_ptr<Helper>> helpers;
  for (int number = 1; number < options.threads && moves.size() > 1; ++number) {
    helpers.push_back(std::make_unique<Helper>(*this, position, moves, options, number));
  }
  const auto nodes = [&] {
    std::uint64_t sum = counter.nodes();
    for (const auto& helper : helpers) {
      sum += helper->nodes();
    }
    return sum;
  };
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
  } while (depth < limits.depth && !counter.isStopped() && roundsAfterResult >= 0);
  const Line best = lines()[0];
  return {best.moves[0], best.score, depth, nodes()};
}

}  // namespace gomoku::engine
