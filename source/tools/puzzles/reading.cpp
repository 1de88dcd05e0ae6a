#include "tools/puzzles/reading.hpp"

#include <algorithm>

#include "gomoku/coach/oversight.hpp"
#include "gomoku/engine/solver/distance_search.hpp"

namespace gomoku::tuning {
namespace {

/// A player's try is judged by a part of the same search, so this also bounds the wait for it.
constexpr engine::SearchLimits kExactLimits{.nodes = 1'500'000};

struct ExactWin {
  int moves = 0;
  std::vector<Point> firstMoves;
  WinningLine line;
};

std::optional<ExactWin> exactWinIn(const Position& position, int mostMoves) {
  engine::DistanceSearch search(position, position.toMove(), kExactLimits);
  std::optional<ExactWin> win;
  if (const auto moves = search.movesToWin(mostMoves)) {
    win = {*moves, search.winningMoves(*moves), explainWin(position, search.line(*moves))};
  }
  if (search.isStopped()) {
    throw TooDeep();
  }
  return win;
}

Position inFreestyle(const Position& position) {
  Position plain({.size = position.board().size()});
  for (const Point point : position.board().points()) {
    plain.arrange(point, position.board().at(point));
  }
  plain.giveTurnTo(position.toMove());
  return plain;
}

bool hasThreat(const Position& position, Stone colour, ThreatKind least) {
  const auto threats = threatsOf(position.board(), position.variant().rule, colour);
  return !threats.empty() && threats.front().kind >= least;
}

/// The weakest threat that a move of the winner's makes. Nothing if one of them makes none.
std::optional<ThreatKind> weakestThreatIn(Position position, const WinningLine& line) {
  ThreatKind weakest = ThreatKind::Five;
  for (const Point point : line.points) {
    const bool isWinners = position.toMove() == line.winner;
    position.play(point);
    const auto made = threatsThrough(position.board(), position.variant().rule, point);
    if (isWinners && made.empty()) {
      return std::nullopt;
    }
    weakest = isWinners ? std::min(weakest, made.front().kind) : weakest;
  }
  return weakest;
}

std::optional<Idea> ideaOfWin(const Position& position, const ExactWin& win) {
  const Stone opponent = opponentOf(position.toMove());
  if (win.moves == 1) {
    return hasThreat(position, opponent, ThreatKind::Four) ? Idea::FiveFirst : Idea::Five;
  }
  const auto weakest = weakestThreatIn(position, win.line);
  // With a four to block, the first move would need no thought.
  if (!weakest || hasThreat(position, opponent, ThreatKind::Four)) {
    return std::nullopt;
  }
  const bool isThreatened = hasThreat(position, opponent, ThreatKind::OpenThree);
  switch (win.line.kind()) {
    case WinKind::OpenFour:
      return isThreatened ? Idea::OpenFourFirst : Idea::OpenFour;
    case WinKind::DoubleFour:
      return Idea::DoubleFour;
    case WinKind::FourThree:
      return Idea::FourThree;
    case WinKind::DoubleThree:
      return Idea::DoubleThree;
    case WinKind::Five:
    case WinKind::FoulTrap:
    case WinKind::ContinuousFours:
    case WinKind::FoursAndThrees:
      break;
  }
  if (weakest == ThreatKind::OpenThree) {
    return Idea::ChainWithThrees;
  }
  return isThreatened ? Idea::ChainUnderThreat : Idea::ChainOfFours;
}

std::optional<Reading> readWin(const Position& position, int mostMoves) {
  const auto win = exactWinIn(position, mostMoves);
  auto idea = win ? ideaOfWin(position, *win) : std::nullopt;
  if (!idea) {
    return std::nullopt;
  }
  if (position.variant().rule == Rule::Renju) {
    const auto plainWin = exactWinIn(inFreestyle(position), win->moves);
    const auto isFoul = [&](Point point) { return position.foulAt(point).has_value(); };
    if (win->line.trap && !plainWin) {
      idea = Idea::FoulTrap;
    } else if (plainWin && std::ranges::any_of(plainWin->firstMoves, isFoul)) {
      idea = Idea::AvoidFoul;
    } else {
      return readWin(inFreestyle(position), mostMoves);
    }
  }
  return Reading{.puzzle = {.position = position, .goal = Puzzle::Goal::Win, .moves = win->moves},
                 .idea = *idea,
                 .winningMoves = win->firstMoves};
}

/// The bound is well short of a win, so that a deeper search seldom finds one.
bool standsWell(engine::Engine& engine, const Position& position) {
  constexpr std::uint64_t kNodes = 4'000;
  constexpr engine::Score kClearLead = 450;
  engine.resetFor(kNodes);
  return engine.bestMove(position, {.nodes = kNodes}).score > kClearLead;
}

std::optional<Reading> readDefence(engine::Engine& engine, const Position& position) {
  const auto threat = exactWinIn(afterPass(position), kBriefWin);
  if (!threat || !weakestThreatIn(afterPass(position), threat->line) ||
      engine::solve(engine, position, {.nodes = 2'000})) {
    return std::nullopt;
  }
  engine::DistanceSearch search(position, threat->line.winner, kExactLimits);
  const std::vector<Point> escapes = search.escapes(kBriefWin);
  if (search.isStopped()) {
    throw TooDeep();
  }
  if (escapes.empty()) {
    return std::nullopt;
  }
  const auto attacks = [&](Point point) { return !threatsMadeBy(position, point).empty(); };
  const auto isWeak = [&](Point point) { return standsWell(engine, afterMove(position, point)); };
  return Reading{
      .puzzle = {.position = position, .goal = Puzzle::Goal::Defend, .moves = threat->moves},
      .idea = ideaOfDefence(position, threat->line),
      .winningMoves = threat->firstMoves,
      .defences = escapes,
      .hasWeakDefence = std::ranges::any_of(escapes, isWeak),
      .hasCounterThreat = std::ranges::any_of(escapes, attacks)};
}

/// Both ends of one open three, or of one open four, are the same idea.
bool areEndsOfOneLine(const Position& position, Stone colour, const std::vector<Point>& points) {
  const auto threats = threatsOf(position.board(), position.variant().rule, colour);
  return points.size() == 2 && threats.size() == 1 && std::ranges::all_of(points, [&](Point point) {
           const std::vector<Point>& stones = threats.front().stones;
           const Step along = stones.back() - stones.front();
           const Step away = point - stones.front();
           return along.columns * away.rows == along.rows * away.columns;
         });
}

}  // namespace

Idea ideaOfDefence(const Position& position, const WinningLine& threat) {
  switch (threat.kind()) {
    case WinKind::Five:
      return Idea::BlockFour;
    case WinKind::OpenFour: {
      const auto loses = [&](Point block) {
        return briefWinIn(afterMove(position, block)).has_value();
      };
      return std::ranges::any_of(fullBlocksIn(position), loses) ? Idea::BlockAtRightEnd
                                                                : Idea::BlockThree;
    }
    case WinKind::DoubleFour:
    case WinKind::FourThree:
    case WinKind::DoubleThree:
      return Idea::StopFork;
    case WinKind::FoulTrap:
    case WinKind::ContinuousFours:
    case WinKind::FoursAndThrees:
      break;
  }
  return Idea::StopChain;
}

bool Reading::isFair() const {
  constexpr std::size_t kMostDefences = 8;
  const Position& position = puzzle.position;
  const Stone attacker =
      puzzle.goal == Puzzle::Goal::Win ? position.toMove() : opponentOf(position.toMove());
  const bool hasOneIdea = winningMoves.size() == 1 ||
                          (puzzle.moves <= 2 && areEndsOfOneLine(position, attacker, winningMoves));
  return hasOneIdea && !hasWeakDefence && !hasCounterThreat && defences.size() <= kMostDefences;
}

Chapter Reading::chapter() const {
  switch (idea) {
    case Idea::Five:
    case Idea::FiveFirst:
      return Chapter::FiveInARow;
    case Idea::BlockFour:
    case Idea::OpenFour:
    case Idea::OpenFourFirst:
      return Chapter::Fours;
    case Idea::BlockThree:
    case Idea::BlockAtRightEnd:
      return Chapter::Threes;
    case Idea::DoubleFour:
    case Idea::FourThree:
    case Idea::DoubleThree:
      return Chapter::Forks;
    case Idea::StopFork:
    case Idea::StopChain:
      return Chapter::Defence;
    case Idea::ChainOfFours:
    case Idea::ChainUnderThreat:
    case Idea::ChainWithThrees:
      return Chapter::Chains;
    case Idea::FoulTrap:
    case Idea::AvoidFoul:
      break;
  }
  return Chapter::Fouls;
}

/// It rises with the moves that have to be foreseen, and with the choice at each of them.
int Reading::grade() const {
  switch (idea) {
    case Idea::Five:
      return 1;
    case Idea::FiveFirst:
    case Idea::BlockFour:
    case Idea::OpenFour:
      return 2;
    case Idea::OpenFourFirst:
    case Idea::BlockThree:
      return 3;
    case Idea::DoubleFour:
    case Idea::FourThree:
    case Idea::DoubleThree:
      return 4;
    case Idea::StopFork:
      return 5;
    case Idea::BlockAtRightEnd:
      return 6;
    case Idea::ChainOfFours:
    case Idea::ChainUnderThreat:
      return std::min(puzzle.moves + 2, kTopGrade);
    case Idea::StopChain:
    case Idea::FoulTrap:
    case Idea::AvoidFoul:
      return std::min(puzzle.moves + 3, kTopGrade);
    case Idea::ChainWithThrees:
      break;
  }
  return std::min(puzzle.moves + 4, kTopGrade);
}

std::optional<Reading> readPuzzle(engine::Engine& engine, const Position& position,
                                  Puzzle::Goal goal, int mostMoves) {
  // The order of the moves guides the solver, and a puzzle does not keep it.
  const Position stones = parsePuzzle(puzzleLine({.position = position}))->position;
  if (goal == Puzzle::Goal::Defend) {
    return readDefence(engine, inFreestyle(stones));
  }
  return readWin(stones, mostMoves);
}

}  // namespace gomoku::tuning
