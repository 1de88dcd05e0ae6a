#include <algorithm>

#include "gomoku/coach/puzzle.hpp"

// Puzzles hold no solutions: the solver judges each move, so that every good one is accepted.
namespace gomoku {
namespace {

/// The stone on `point` is part of a four or an open three.
bool makesThreat(const Position& after, Point point) {
  return !threatsThrough(after.board(), after.variant().rule, point).empty();
}

struct Judge {
  engine::SearchLimits limits() const { return {.nodes = 400'000, .stop = stop}; }

  std::optional<engine::Proof> winIn(const Position& position) const {
    return engine::solve(engine, position, limits());
  }

  engine::Line bestLine(const Position& position) const {
    constexpr std::uint64_t kNodes = 150'000;
    engine::Line best;
    engine.transpositions.resetFor(kNodes);
    engine.bestMove(
        position, {.nodes = kNodes, .stop = stop},
        {.listener = [&](const engine::Analysis& analysis) { best = analysis.lines[0]; }});
    return best;
  }

  Attempt attack(const Position& after) const {
    constexpr std::size_t kLongestRefutation = 3;
    if (const auto counter = winIn(after)) {
      return {Attempt::Result::Wrong, counter->line(), true};
    }
    engine::Line best = bestLine(after);
    engine::SearchLimits timed = limits();
    timed.deadline = std::chrono::steady_clock::now() + std::chrono::seconds(5);
    const Defence defence = findDefence(engine, after, timed, best.moves.at(0));
    if (!defence.holding || engine::isLoss(best.score)) {
      // The search knows the longest defence once it has seen the loss.
      const bool trustsSearch = engine::isLoss(best.score) || defence.longest.empty();
      return {Attempt::Result::GoesOn, {trustsSearch ? best.moves.at(0) : defence.longest[0]}};
    }
    best.moves.resize(std::min(best.moves.size(), kLongestRefutation));
    return {Attempt::Result::Wrong,
            best.moves.at(0) == defence.holding ? best.moves : std::vector{*defence.holding}};
  }

  Attempt defend(const Position& after, Point point) const {
    if (const auto proof = winIn(after)) {
      return {Attempt::Result::Wrong, proof->line(), true};
    }
    // A four or an open three has to be answered, and so may only put the threat off.
    if (makesThreat(after, point)) {
      const Point block = bestLine(after).moves.at(0);
      if (winIn(afterPass(afterMove(after, block)))) {
        return {Attempt::Result::GoesOn, {block}};
      }
    }
    return {Attempt::Result::Solved};
  }

  /// A record's main line need not be a solution at all. Its last move solves the problem only if
  /// it is about as good as the best move there. A win may be too deep to be proved, so a clear
  /// advantage counts as one, provided that a pass would not have kept it too.
  bool isAsGoodAsBest(const Position& before, const Position& after) const {
    constexpr engine::Score kClearAdvantage = 450;
    constexpr engine::Score kTolerance = 150;
    const engine::Score reached = -bestLine(after).score;
    const engine::Score reachedByPass = -bestLine(afterPass(before)).score;
    const bool isNearBest = reached >= bestLine(before).score - kTolerance;
    const bool gainsClearAdvantage =
        reached >= std::max(kClearAdvantage, reachedByPass + kTolerance);
    return !engine::isLoss(reached) && (isNearBest || gainsClearAdvantage) && !winIn(after);
  }

  /// Where even a pass would keep the win, every move keeps it. Then only a threat, or the first
  /// move of the solver's own win, is a step towards it.
  bool isWasted(const Position& before, const Position& after, Point point) const {
    if (makesThreat(after, point)) {
      return false;
    }
    const auto proof = winIn(before);
    return proof && proof->line().at(0) != point &&
           attack(afterPass(before)).result == Attempt::Result::GoesOn;
  }

  engine::Engine& engine;
  const engine::StopFlag* stop;
};

/// Nothing unless the play so far is the record's own answer.
std::optional<Attempt> byTheRecord(const Puzzle& puzzle, const Position& after) {
  const auto played =
      static_cast<std::size_t>(after.board().stoneCount() - puzzle.position.board().stoneCount());
  const std::vector<Point>& answer = puzzle.answer;
  if (played > answer.size() || !std::equal(after.moves().end() - static_cast<int>(played),
                                            after.moves().end(), answer.begin())) {
    return std::nullopt;
  }
  return played + 1 < answer.size() ? Attempt{Attempt::Result::GoesOn, {answer[played]}}
                                    : Attempt{Attempt::Result::Solved};
}

}  // namespace

std::vector<Point> answerTo(engine::Engine& engine, const Puzzle& puzzle,
                            const engine::StopFlag* stop) {
  const Judge judge{engine, stop};
  if (!puzzle.answer.empty()) {
    return puzzle.answer;
  }
  const auto proof =
      puzzle.goal == Puzzle::Goal::Defend ? std::nullopt : judge.winIn(puzzle.position);
  return proof ? proof->line() : std::vector{judge.bestLine(puzzle.position).moves.at(0)};
}

Attempt judgeAttempt(engine::Engine& engine, const Puzzle& puzzle, const Position& position,
                     Point point, const engine::StopFlag* stop) {
  const Judge judge{engine, stop};
  const Position after = afterMove(position, point);
  if (after.isOver()) {
    return {after.isWon() || puzzle.goal == Puzzle::Goal::Defend ? Attempt::Result::Solved
                                                                 : Attempt::Result::Wrong};
  }
  const auto recorded = byTheRecord(puzzle, after);
  if (recorded && recorded->result == Attempt::Result::GoesOn) {
    return *recorded;
  }
  const bool defends = puzzle.goal == Puzzle::Goal::Defend ||
                       (puzzle.goal == Puzzle::Goal::Unstated && !judge.winIn(puzzle.position) &&
                        judge.winIn(afterPass(puzzle.position)));
  if (defends) {
    return judge.defend(after, point);
  }
  const Attempt attempt =
      recorded && judge.isAsGoodAsBest(position, after) ? *recorded : judge.attack(after);
  const bool isWasted =
      attempt.result != Attempt::Result::Wrong && judge.isWasted(position, after, point);
  return isWasted ? Attempt{Attempt::Result::Wasted} : attempt;
}

}  // namespace gomoku
