#include "tools/puzzles/miner.hpp"

#include <algorithm>
#include <array>
#include <functional>
#include <map>
#include <ostream>
#include <set>
#include <stdexcept>
#include <tuple>

#include "gomoku/coach/attempt.hpp"
#include "gomoku/coach/oversight.hpp"
#include "gomoku/engine/levels.hpp"
#include "gomoku/engine/openings.hpp"
#include "gomoku/model/rules/symmetry.hpp"
#include "tools/puzzles/composer.hpp"

namespace gomoku::tuning {
namespace {

/// Puzzles of one idea and one length.
using PuzzleKind = std::pair<Idea, int>;

PuzzleKind kindOf(const Reading& reading) {
  return {reading.idea, reading.puzzle.moves};
}

/// How many are enough. A five needs little practice, and long wins take long to prove.
int quotaOf(PuzzleKind kind) {
  const auto [idea, moves] = kind;
  if (idea == Idea::FiveFirst || moves > kBriefWin) {
    return 40;
  }
  return idea == Idea::FourThree || idea == Idea::DoubleThree ? 110 : 60;
}

/// The stones of the side to move and of the other, wherever and however turned they lie.
using StonePattern = std::vector<std::pair<Point, bool>>;

StonePattern patternOf(const Position& position) {
  const Board& board = position.board();
  StonePattern least;
  for (const Symmetry symmetry : kSymmetries) {
    StonePattern pattern;
    for (const Point point : board.points()) {
      if (board.at(point) != Stone::None) {
        pattern.emplace_back(symmetry(point, board.size()), board.at(point) == position.toMove());
      }
    }
    std::ranges::sort(pattern);
    const Step toOrigin = Point() - pattern.front().first;
    for (auto& stone : pattern) {
      stone.first = stone.first + toOrigin;
    }
    least = least.empty() ? pattern : std::min(least, pattern);
  }
  return least;
}

/// The positions along a win for the side to move, before the five.
std::vector<Position> positionsOfWin(engine::Engine& engine, const Position& position) {
  std::vector<Position> positions{position};
  if (const auto proof = engine::solve(engine, position, {.nodes = 100'000})) {
    for (const Point point : proof->line()) {
      if (const Position next = afterMove(positions.back(), point); !next.isOver()) {
        positions.push_back(next);
      }
    }
  }
  return positions;
}

/// The low levels overlook fours and threes, and the others build longer wins.
std::vector<Position> positionsOfGame(engine::Engine& engine, engine::Random& random) {
  constexpr int kMostStones = 50;
  constexpr int kLevelsUsed = 8;
  const Rule rule = random.below(2) == 0 ? Rule::Freestyle : Rule::Renju;
  const engine::Level level = engine::allLevels().at(random.below(kLevelsUsed));
  const int seed = random.below(engine::kMaxSeed);
  std::vector<Position> positions{engine::randomStones({rule}, 3 + random.below(3), random)};
  while (positions.back().moveCount() < kMostStones) {
    const Position& last = positions.back();
    const Position next = afterMove(last, engine::moveAtLevel(engine, last, level, seed).value());
    if (next.isOver()) {
      break;
    }
    positions.push_back(next);
  }
  return positions;
}

/// The position once each four of the side to move is blocked or, if the four overlooks a threat,
/// before that.
std::vector<Position> positionsAfterFours(const Position& position) {
  std::vector<Position> positions;
  for (const Point point : position.board().points()) {
    if (position.refusalAt(point) || !makesFour(position, point)) {
      continue;
    }
    const Position after = afterMove(position, point);
    const std::vector<Point> blocks = after.isOver() ? std::vector<Point>() : fullBlocksIn(after);
    if (blocks.size() == 1 && !afterMove(after, blocks[0]).isOver()) {
      positions.push_back(afterMove(after, blocks[0]));
    }
    if (!after.isOver() && oversightIn(position, point)) {
      positions.push_back(after);
    }
  }
  return positions;
}

using Entry = std::pair<std::uint32_t, Reading>;

class Miner {
 public:
  Miner(engine::Engine& engine, engine::Random& random) : engine_(engine), random_(random) {
    for (const std::span<const Exercise> all : {courseLessons(), coursePuzzles()}) {
      for (const Exercise& exercise : all) {
        ids_.insert(exercise.id);
      }
    }
  }

  void report(std::ostream& log) const {
    log << found_.size() + repeats_.size() << " puzzles, of which " << repeats_.size()
        << " repeat another\n";
  }

  /// A stronger engine may find that a defence leaves a bad position, and then the defender is
  /// given a stone. Where the puzzle cannot be made fair, a later moment of the same win takes its
  /// place.
  void keep(const Exercise& exercise) {
    const Puzzle puzzle = exercise.puzzle();
    const bool defends = puzzle.goal == Puzzle::Goal::Defend;
    const Position start = defends ? afterPass(puzzle.position) : puzzle.position;
    std::vector<Position> moments = positionsOfWin(engine_, start);
    std::erase_if(moments, [&](const Position& each) { return each.toMove() != start.toMove(); });
    std::optional<Reading> fair = fairAsItStands(puzzle);
    if (!fair && defends) {
      fair = fairWithAnotherStone(exercise);
    }
    for (auto moment = moments.begin(); !fair && moment != moments.end(); ++moment) {
      fair = defends ? fairDefence(afterPass(*moment)) : std::nullopt;
      fair = fair ? fair : fairWin(*moment);
    }
    if (!fair) {
      throw std::runtime_error("no fair puzzle can replace " + std::string(exercise.line));
    }
    if (isNew(*fair)) {
      add(exercise.id, *fair);
    } else {
      repeats_.emplace_back(exercise.id, *fair);
    }
  }

  /// Makes one attempt at each kind of puzzle that the game offers.
  void mineGame() {
    std::vector<Position> positions = positionsOfGame(engine_, random_);
    // The games seldom reach the moment at which both sides have a four, or one has two.
    for (std::size_t index = positions.size(); index-- > 0;) {
      const std::vector<Position> sidelines = positionsAfterFours(positions[index]);
      positions.insert(positions.end(), sidelines.begin(), sidelines.end());
    }
    attempted_.clear();
    for (const Position& position : positions) {
      mineWin(position);
      mineDefence(position);
    }
  }

  void print(std::ostream& out) {
    constexpr std::array kNames{"FiveInARow", "Fours",  "Threes", "Forks",
                                "Defence",    "Chains", "Fouls"};
    found_.insert(found_.end(), repeats_.begin(), repeats_.end());
    // Within a grade the ids shuffle the ideas, so that a player cannot guess the next one.
    std::ranges::sort(found_, {}, [](const Entry& entry) {
      return std::tuple(entry.second.chapter(), entry.second.grade(), entry.first);
    });
    for (const auto& [id, reading] : found_) {
      out << '{' << id << ", " << kNames.at(static_cast<std::size_t>(reading.chapter())) << ", "
          << reading.grade() << ", \"" << puzzleLine(reading.puzzle) << "\"},\n";
    }
  }

 private:
  /// Nothing where a search is too long to settle what the position is.
  template <typename Compose>
  std::optional<Reading> ifFair(const Compose& compose) {
    try {
      const std::optional<Reading> reading = compose();
      return reading && reading->isFair() && isConfirmed(*reading) ? reading : std::nullopt;
    } catch (const TooDeep&) {
      return std::nullopt;
    }
  }

  /// `isWorthShrinking` is asked before the costly part of the work.
  std::optional<Reading> fairAsItStands(
      const Puzzle& puzzle, const std::function<bool(const Reading&)>& isWorthShrinking = {}) {
    return ifFair([&]() -> std::optional<Reading> {
      const auto reading = readPuzzle(engine_, puzzle.position, puzzle.goal);
      // Taking stones away seldom leaves one of many answers.
      if (!reading || reading->winningMoves.size() > 2 ||
          (isWorthShrinking && !isWorthShrinking(*reading))) {
        return std::nullopt;
      }
      return withoutIdleStones(engine_, *reading);
    });
  }

  std::optional<Reading> fairWithAnotherStone(const Exercise& defence) {
    const auto isSameTask = [&](const Reading& reading) {
      return reading.isFair() && reading.chapter() == defence.chapter &&
             reading.grade() == defence.grade;
    };
    Puzzle puzzle = defence.puzzle();
    for (const Position& position : withAnotherStone(defence.puzzle().position)) {
      puzzle.position = position;
      if (auto fair = fairAsItStands(puzzle, isSameTask); fair && isNew(*fair)) {
        return fair;
      }
    }
    return std::nullopt;
  }

  std::optional<Reading> fairWin(const Position& position) {
    const auto fair = fairAsItStands({.position = position});
    const auto threatened = fair ? std::nullopt : underDistantThreat(position);
    return threatened ? fairAsItStands({.position = *threatened}) : fair;
  }

  std::optional<Reading> fairDefence(const Position& position) {
    return ifFair([&] { return composeDefence(engine_, position); });
  }

  void mineWin(const Position& position) {
    // The solver is far quicker than a reading, and rules most positions out.
    const auto proof = engine::solve(engine_, position, {.nodes = 1'000});
    if (!proof) {
      return;
    }
    const auto isWorthShrinking = [this](const Reading& reading) {
      return takeAttemptAt(kindOf(reading));
    };
    const int moves = (proof->plies() + 1) / 2;
    const Idea chain = proof->isVcf() ? Idea::ChainOfFours : Idea::ChainWithThrees;
    // Beyond five moves, the proof that no win is quicker is too long unless only fours will do.
    const bool isReadable =
        briefWinIn(position) || (moves == kBriefWin + 1 && isOpen({chain, moves}));
    if (isReadable) {
      addIfNew(fairAsItStands({.position = position}, isWorthShrinking));
    }
    if (proof->isVcf() && moves >= kBriefWin && isOpen({Idea::ChainUnderThreat, moves})) {
      if (const auto threatened = underDistantThreat(position)) {
        addIfNew(fairAsItStands({.position = *threatened}, isWorthShrinking));
      }
    }
    if (moves > kBriefWin) {
      attempted_.insert({chain, moves});
    }
  }

  void mineDefence(const Position& position) {
    const auto threat = briefWinIn(afterPass(position));
    if (!threat || briefWinIn(position)) {
      return;
    }
    const Idea idea = ideaOfDefence(position, *threat);
    if (takeAttemptAt({idea, threat->moves})) {
      addIfNew(fairDefence(position));
    }
  }

  /// The judge of the players' tries looks deeper than a reading does, and so does the search.
  bool isConfirmed(const Reading& reading) {
    constexpr std::uint64_t kNodes = 40'000;
    const Puzzle& puzzle = reading.puzzle;
    return std::ranges::all_of(reading.defences, [&](Point point) {
      engine_.resetFor(kNodes);
      return judgeAttempt(engine_, puzzle, puzzle.position, point).result ==
                 Attempt::Result::Solved &&
             !engine::isWin(
                 engine_.bestMove(afterMove(puzzle.position, point), {.nodes = kNodes}).score);
    });
  }

  bool isOpen(PuzzleKind kind) {
    return counts_[kind] < quotaOf(kind) && !attempted_.contains(kind);
  }
  bool takeAttemptAt(PuzzleKind kind) { return isOpen(kind) && attempted_.insert(kind).second; }

  void addIfNew(const std::optional<Reading>& reading) {
    if (reading && isNew(*reading)) {
      add(idFor(*reading), *reading);
    }
  }

  bool isNew(const Reading& reading) const {
    return !patterns_.contains(patternOf(reading.puzzle.position));
  }

  /// A new puzzle takes the place of one in its chapter that only repeats another.
  std::uint32_t idFor(const Reading& reading) {
    const auto repeat = std::ranges::find(
        repeats_, reading.chapter(), [](const Entry& entry) { return entry.second.chapter(); });
    std::uint32_t id = 0;
    if (repeat != repeats_.end()) {
      id = repeat->first;
      repeats_.erase(repeat);
      return id;
    }
    do {
      id = static_cast<std::uint32_t>(random_.next());
    } while (ids_.contains(id));
    return id;
  }

  void add(std::uint32_t id, const Reading& reading) {
    ids_.insert(id);
    patterns_.insert(patternOf(reading.puzzle.position));
    ++counts_[kindOf(reading)];
    found_.emplace_back(id, reading);
  }

  engine::Engine& engine_;
  engine::Random& random_;
  std::vector<Entry> found_;
  /// Kept puzzles whose stones lie as those of another do.
  std::vector<Entry> repeats_;
  std::set<std::uint32_t> ids_;
  std::set<StonePattern> patterns_;
  std::map<PuzzleKind, int> counts_;
  /// In the game that is being mined.
  std::set<PuzzleKind> attempted_;
};

}  // namespace

void minePuzzles(engine::Engine& engine, int games, engine::Random& random, std::ostream& out,
                 std::ostream& log) {
  Miner miner(engine, random);
  for (const Exercise& exercise : coursePuzzles()) {
    miner.keep(exercise);
    miner.report(log);
  }
  for (int game = 1; game <= games; ++game) {
    miner.mineGame();
    miner.report(log << "game " << game << ": ");
  }
  miner.print(out);
}

}  // namespace gomoku::tuning
