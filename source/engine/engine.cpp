#include "gomoku/engine/engine.hpp"

#include <algorithm>
#include <memory>

#include "engine/pattern_ratings.hpp"
#include "engine/search/helper_threads.hpp"
#include "engine/search/line_extension.hpp"
#include "engine/search/root_moves.hpp"
#include "engine/search/root_search.hpp"
#include "engine/search/time_manager.hpp"
#include "gomoku/engine/solver/solver.hpp"

namespace gomoku::engine {
namespace {

/// The solver's part of a search: an eighth, and no more than it can put to use.
SearchLimits solversShare(const SearchLimits& limits) {
  constexpr int kParts = 8;
  constexpr std::uint64_t kMostNodes = 300'000;
  SearchLimits share = limits.share(kParts);
  share.nodes = std::min(share.nodes, kMostNodes);
  if (limits.usualTime) {
    const auto usualEnd = std::chrono::steady_clock::now() + *limits.usualTime / kParts;
    share.deadline = std::min(share.deadline.value_or(usualEnd), usualEnd);
  }
  return share;
}

/// One call of Engine::bestMove.
class MoveFinder {
 public:
  MoveFinder(Engine& engine, const Position& position, const SearchLimits& limits,
             const SearchOptions& options)
      : engine_(engine), position_(position), limits_(limits), options_(options) {}

  SearchResult find() {
    if (moves_.empty()) {
      return {};
    }
    engine_.evaluator.rateMoves(*board_, moves_);
    std::ranges::stable_sort(moves_, std::greater(), &RatedMove::rating);

    findVcfLine();
    if (vcf_ && (options_.lines == 1 || vcf_->moves.size() == 1)) {
      const auto plies = static_cast<int>(vcf_->moves.size());
      report(
          {.lines = {*vcf_}, .depth = plies, .deepestPly = plies, .nodes = solverNodes_.nodes()});
      return {.move = vcf_->moves[0],
              .score = vcf_->score,
              .depth = plies,
              .nodes = solverNodes_.nodes()};
    }
    if (options_.lines == 1) {
      keepParries(*board_, moves_, solverNodes_);
    }
    const bool wantsVct = options_.lines == 1 && moves_.size() > 1 &&
                          engine_.evaluator.evaluate(*board_) > kScorePerLogit;
    dropUnwantedMoves();
    if (moves_.empty()) {
      return {};
    }

    engine_.transpositions.startSearch();
    engine_.histories.resize(options_.threads);
    HelperThreads helpers(engine_, position_, moves_, options_, limits_.depth);
    if (wantsVct) {
      findVctLine();
    }
    return deepenIteratively(helpers);
  }

 private:
  Line lineOf(const Proof& proof) const {
    return {.moves = proof.line(), .score = winIn(proof.plies()), .nodes = solverNodes_.nodes()};
  }

  void report(const Analysis& analysis) {
    if (!options_.listener) {
      return;
    }
    Analysis extended = analysis;
    for (Line& line : extended.lines) {
      extendByKnownPlay(line, *board_, engine_.transpositions);
    }
    options_.listener(extended);
  }

  void findVcfLine() {
    if (std::vector<Point> points = shortestVcf(*board_, solverNodes_); !points.empty()) {
      vcf_ = lineOf({.steps = {ProofStep{.moves = std::move(points)}}});
    }
  }

  void findVctLine() {
    if (const auto proof = findVct(engine_, *board_, solverNodes_)) {
      vct_ = lineOf(*proof);
    }
  }

  void dropUnwantedMoves() {
    std::erase_if(moves_, [&](const RatedMove& move) {
      return std::ranges::count(options_.excluded, pointOf(move.cell)) > 0;
    });
    moves_.resize(std::min(moves_.size(), options_.mostFirstMoves));
  }

  /// A VCT is seldom the quickest win, so it stands only until the search finds a better one.
  std::vector<Line> linesOf(const RootSearch& root) const {
    return vct_ && vct_->score > root.bestLine().score ? std::vector{*vct_} : root.lines();
  }

  SearchResult deepenIteratively(HelperThreads& helpers) {
    NodeCounter counter(limits_);
    counter.add(solverNodes_.nodes());
    Search search(engine_, engine_.evaluator, engine_.histories[0], *board_, counter);
    RootSearch root(search, moves_, options_);
    if (vcf_) {
      root.takeAsBest(*vcf_);
    }
    Analysis analysis;
    const auto reportLines = [&](std::vector<Line> lines) {
      analysis.lines = std::move(lines);
      analysis.deepestPly = search.deepestPly();
      analysis.nodes = counter.nodes() + helpers.nodes();
      report(analysis);
    };

    TimeManager timeManager(limits_);
    int iterationsAfterResult = moves_.size() == 1 ? 0 : options_.iterationsAfterResult;
    do {
      root.searchIteration(++analysis.depth);
      reportLines(linesOf(root));
      iterationsAfterResult -= root.isSettled() ? 1 : 0;
    } while (analysis.depth < limits_.depth && !counter.isStopped() && iterationsAfterResult >= 0 &&
             timeManager.wantsAnotherIteration(root.bestLine(),
                                               counter.nodes() - solverNodes_.nodes(),
                                               std::chrono::steady_clock::now() - start_));

    std::vector<ThreadResult> results{
        {analysis.lines[0], analysis.depth - (counter.isStopped() ? 1 : 0)}};
    std::ranges::move(helpers.finish(), std::back_inserter(results));
    if (const ThreadResult& elected = electedResult(results);
        options_.lines == 1 && &elected != results.data()) {
      reportLines({elected.line});
    }

    const Line& best = analysis.lines[0];
    SearchResult result{.move = best.moves[0],
                        .score = best.score,
                        .depth = analysis.depth,
                        .isOnlyMove = moves_.size() == 1};
    if (options_.alternativeMargin > 0 && !isDecided(best.score)) {
      result.alternatives = root.scoreAlternatives(analysis.depth, options_.alternativeMargin);
    }
    result.nodes = counter.nodes() + helpers.nodes();
    return result;
  }

  Engine& engine_;
  const Position& position_;
  const SearchLimits& limits_;
  const SearchOptions& options_;
  std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
  std::unique_ptr<SearchBoard> board_ = std::make_unique<SearchBoard>(position_);
  std::vector<RatedMove> moves_ = rootMoves(*board_);
  NodeCounter solverNodes_{solversShare(limits_)};
  std::optional<Line> vcf_;
  std::optional<Line> vct_;
};

}  // namespace

void Engine::prepare(Rule rule) {
  preparePatternRatings();
  evaluator.evaluate(*std::make_unique<SearchBoard>(Position({.rule = rule})));
}

void Engine::resetFor(std::uint64_t nodes) {
  transpositions.resetFor(nodes);
  histories.clear();
}

SearchResult Engine::bestMove(const Position& position, const SearchLimits& limits,
                              const SearchOptions& options) {
  return position.isOver() ? SearchResult() : MoveFinder(*this, position, limits, options).find();
}

}  // namespace gomoku::engine
