#include "gomoku/coach/examiner.hpp"

#include <algorithm>

#include "gomoku/model/game/replay.hpp"

namespace gomoku {
namespace {

/// The parts of a position's nodes that each kind of work may use.
constexpr double kSearchShare = 0.6;
constexpr double kSolverShare = 0.4;
constexpr double kDefenceShare = 0.2;

/// The same for the position after a move that is to be shown as better.
constexpr double kCheckingSearchShare = 4;
constexpr double kCheckingSolverShare = 1;

Assessment winning(const WinningLine& win) {
  return {.score = engine::winIn(2 * win.moves - 1), .line = win.points, .win = win};
}

/// For a game that is over, and for a brief win.
std::optional<Assessment> evidentResultIn(const Position& position) {
  if (const auto result = resultOf(position)) {
    const engine::Score score =
        result->winner == position.toMove() ? engine::kFiveMade : -engine::kFiveMade;
    return Assessment{.score = position.isWon() ? score : 0};
  }
  const auto brief = briefWinIn(position);
  return brief ? std::optional(winning(*brief)) : std::nullopt;
}

/// A four that wins nothing only puts the real question off, so a quiet move that is about as good
/// teaches more.
double meritOf(const Position& position, const Assessment& move) {
  constexpr double kPenaltyForFour = 0.05;
  const bool isIdleFour = makesFour(position, move.line.front()) && !engine::isWin(move.score);
  return move.chance() - (isIdleFour ? kPenaltyForFour : 0);
}

}  // namespace

double chanceOf(engine::Score score) {
  // People lose a few won positions; see docs/coach.md.
  constexpr double kUpset = 0.02;
  return kUpset + (1 - 2 * kUpset) * engine::winningChance(score);
}

Assessment throughMove(Point point, const Assessment& later) {
  Assessment own{.score = -later.score, .line = later.line};
  own.line.insert(own.line.begin(), point);
  return own;
}

bool Assessment::savesGame() const {
  return chance() >= kLeastSavingChance;
}

Assessment Examiner::assess(const Position& position) const {
  if (auto evident = evidentResultIn(position)) {
    return *evident;
  }
  const Assessment searched = search(position, Effort::Usual);
  // The solver seldom finds a win for a side that the search does not even favour.
  return searched.score > 0 ? prove(position).value_or(searched) : searched;
}

Assessment Examiner::assessHard(const Position& position) const {
  if (auto evident = evidentResultIn(position)) {
    return *evident;
  }
  const auto proved = prove(position, kCheckingSolverShare);
  return proved ? *proved : search(position, Effort::Hard);
}

std::optional<Assessment> Examiner::prove(const Position& position) const {
  return prove(position, kSolverShare);
}

Assessment Examiner::rate(const Position& position, Point point) const {
  return throughMove(point, assess(afterMove(position, point)));
}

bool Examiner::isProvedLost(const Position& position, std::optional<Point> likelyDefence) const {
  return !position.isOver() &&
         !findDefence(engine_, position, limits(kDefenceShare), likelyDefence).holding;
}

std::optional<Assessment> Examiner::bestAlternative(const Position& position,
                                                    const Assessment& played,
                                                    double worthShowing) const {
  if (const auto brief = briefWinIn(position)) {
    return winning(*brief);
  }
  const Assessment candidate = search(position, Effort::Usual, {played.line.front()});
  if (auto proved = std::max(candidate.score, played.score) > 0 ? prove(position) : std::nullopt) {
    return proved;
  }
  if (candidate.line.empty()) {
    return std::nullopt;
  }
  const bool mayBeShown =
      !engine::isLoss(candidate.score) && candidate.chance() - played.chance() >= worthShowing / 2;
  return mayBeShown ? bestChecked(position, played, candidate, worthShowing) : candidate;
}

/// Goes down the search's choices until one bears out what the search expected of it.
Assessment Examiner::bestChecked(const Position& position, const Assessment& played,
                                 Assessment candidate, double worthShowing) const {
  constexpr std::size_t kMostChecks = 4;
  constexpr double kTolerance = 0.04;
  std::vector<Point> tried{played.line.front()};
  std::optional<Assessment> best;
  while (true) {
    const Point point = candidate.line.front();
    const auto isBestSoFar = [&](const Assessment& move) {
      return !best || meritOf(position, move) > meritOf(position, *best);
    };
    Assessment checked = rate(position, point);
    if (isBestSoFar(checked) && checked.savesGame() && !engine::isWin(checked.score) &&
        checked.chance() - played.chance() >= worthShowing) {
      checked = throughMove(point, assessHard(afterMove(position, point)));
    }
    if (isBestSoFar(checked)) {
      best = checked;
    }
    tried.push_back(point);
    const auto isGoodEnough = [&] {
      return !engine::isLoss(best->score) &&
             meritOf(position, *best) >= candidate.chance() - kTolerance;
    };
    if (isGoodEnough() || tried.size() > kMostChecks) {
      return *best;
    }
    candidate = search(position, Effort::Usual, tried);
    if (candidate.line.empty() || engine::isLoss(candidate.score) || isGoodEnough()) {
      return *best;
    }
  }
}

engine::SearchLimits Examiner::limits(double share) const {
  return {.nodes = static_cast<std::uint64_t>(static_cast<double>(nodes_) * share), .stop = stop_};
}

std::optional<Assessment> Examiner::prove(const Position& position, double share) const {
  const auto win = provedWinIn(engine_, position, limits(share));
  return win ? std::optional(winning(*win)) : std::nullopt;
}

Assessment Examiner::search(const Position& position, Effort effort,
                            const std::vector<Point>& excluded) const {
  // The table stops growing at about 100 MB, however long a review is asked to look.
  constexpr std::uint64_t kMostTableNodes = 20'000'000;
  const engine::SearchLimits allowed =
      limits(effort == Effort::Hard ? kCheckingSearchShare : kSearchShare);
  Assessment found;
  const auto keepLine = [&](const engine::Analysis& analysis) {
    found.line = analysis.lines[0].moves;
  };
  engine_.resetFor(std::min(allowed.nodes, kMostTableNodes));
  const engine::SearchResult result =
      engine_.bestMove(position, allowed, {.excluded = excluded, .listener = keepLine});
  found.score = result.score;
  if (!result.isOnlyMove || engine::isDecided(result.score)) {
    return found;
  }
  const Position after = afterMove(position, *result.move);
  return throughMove(*result.move, effort == Effort::Hard ? assessHard(after) : assess(after));
}

}  // namespace gomoku
