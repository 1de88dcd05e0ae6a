#include "gomoku/coach/game_review.hpp"

#include <algorithm>
#include <cmath>

#include "gomoku/model/game/replay.hpp"

namespace gomoku {
namespace {

using Assessment = GameReview::Assessment;

/// The least score of a win that the solver or the search has seen to its end.
constexpr engine::Score kDecisive = engine::winIn(999);

/// The position before `point`, as far as the one after it tells.
Assessment throughMove(Point point, const Assessment& later) {
  Assessment own{-later.score, later.line};
  own.line.insert(own.line.begin(), point);
  return own;
}

struct Examiner {
  engine::SearchLimits limits(double share) const {
    return {.deadline = std::chrono::steady_clock::now() +
                        std::chrono::duration_cast<std::chrono::microseconds>(time * share),
            .stop = stop};
  }

  Assessment search(const Position& position, double share) const {
    Assessment found;
    found.score = engine
                      .bestMove(position, limits(share),
                                {.listener =
                                     [&](const engine::Analysis& analysis) {
                                       found.line = analysis.lines[0].moves;
                                     }})
                      .score;
    return found;
  }

  std::optional<Assessment> prove(const Position& position, double share) const {
    const auto proof = engine::solve(engine, position, limits(share));
    return proof ? std::optional(Assessment{engine::winIn(proof->plies()), proof->line(),
                                            explainWin(position, *proof)})
                 : std::nullopt;
  }

  Assessment assess(const Position& position) const {
    if (const auto result = resultOf(position)) {
      const engine::Score score =
          result->winner == position.toMove() ? engine::kFiveMade : -engine::kFiveMade;
      return {position.isWon() ? score : 0};
    }
    const auto proved = prove(position, 0.4);
    return proved ? *proved : search(position, 0.6);
  }

  /// The solver sees only threats, so a quiet win is proved by refuting each defence.
  Assessment winningBy(const MoveReview& move, const Assessment& later) const {
    if (auto proved = prove(move.before, 0.6)) {
      return *proved;
    }
    Assessment own = throughMove(move.point, later);
    const Position after = afterMove(move.before, move.point);
    if (after.isOver() || later.line.empty()) {
      return own;
    }
    if (const Defence defence = findDefence(engine, after, limits(1), later.line[0]);
        !defence.holding) {
      own.line.resize(1);
      own.line.insert(own.line.end(), defence.longest.begin(), defence.longest.end());
      own.score = engine::winIn(static_cast<int>(own.line.size()));
      own.win = explainWin(move.before, own.line);
    }
    return own;
  }

  /// Looks hard for a move that holds where the one played loses.
  Assessment rescue(const MoveReview& move, Assessment own) const {
    constexpr int kMostTries = 4;
    constexpr engine::Score kDoubtful = 1200;
    std::vector<Point> failed{move.point};
    Assessment best{-kDecisive, own.line};
    for (int tries = 0; tries < kMostTries && !engine::isLoss(own.score) && !own.line.empty();
         ++tries) {
      engine::SearchLimits each = limits(2);
      each.nodes = static_cast<std::uint64_t>(time.count()) * 200;
      const auto holding = findDefence(engine, move.before, each, own.line[0], failed).holding;
      if (!holding) {
        return best;
      }
      const Position after = afterMove(move.before, *holding);
      const Assessment reply = after.isOver() ? assess(after) : search(after, 1.5);
      if (-reply.score > best.score) {
        best = throughMove(*holding, reply);
      }
      if (reply.score < kDoubtful) {
        return best;
      }
      failed.push_back(*holding);
      own = search(move.before, 1);
    }
    // A few moves that fail do not show that all do.
    return engine::isLoss(own.score) || best.score == -kDecisive ? search(move.before, 2) : best;
  }

  engine::Engine& engine;
  std::chrono::milliseconds time;
  const engine::StopFlag* stop;
};

}  // namespace

std::optional<Puzzle> puzzleFrom(const MoveReview& move) {
  if (move.missed) {
    return Puzzle{move.before, Puzzle::Goal::Win, move.missed->moves, move.missed->points};
  }
  if (move.punishment || move.verdict == Verdict::Losing) {
    return Puzzle{move.before,
                  Puzzle::Goal::Defend,
                  move.punishment ? move.punishment->moves : 0,
                  {move.better[0]}};
  }
  return std::nullopt;
}

double chanceOf(engine::Score score) {
  // Fitted to games between people, who lose a few won positions; see docs/coach.md.
  constexpr double kUpset = 0.02;
  return kUpset + (1 - 2 * kUpset) * engine::winningChance(score);
}

GameReview::GameReview(const Timeline& timeline) {
  const GameTree& tree = timeline.tree();
  Position position = timeline.positionAt(0);
  for (int depth = 1; depth <= timeline.length(); ++depth) {
    const NodeId node = timeline.nodeAt(depth);
    if (const auto move = tree.move(node); move && move->point && tree.notes(node).setup.empty()) {
      position.giveTurnTo(move->stone);
      moves_.push_back({timeline.nodeAt(depth - 1), node, position, *move->point});
    }
    applyNode(tree, node, position);
  }
  left_ = moves_.size();
  const bool isMainLine = timeline.isOnMainLine();
  if (const auto result =
          position.isOver() || !isMainLine ? resultOf(position) : tree.info().result) {
    hasResult_ = true;
    loser_ = result->winner == Stone::None ? Stone::None : opponentOf(result->winner);
  }
}

std::vector<Puzzle> GameReview::problems() const {
  std::vector<Puzzle> problems;
  for (const MoveReview& move : moves_) {
    if (const auto puzzle = puzzleFrom(move)) {
      problems.push_back(*puzzle);
    }
  }
  if (finish_) {
    problems.push_back(*finish_);
  }
  return problems;
}

void GameReview::step(engine::Engine& engine, std::chrono::milliseconds time,
                      const engine::StopFlag* stop) {
  const Examiner examiner{engine, time, stop};
  MoveReview& move = moves_[--left_];
  const Position after = afterMove(move.before, move.point);
  if (left_ + 1 == moves_.size()) {
    engine.prepare(after.variant().rule);
    engine.transpositions.resetFor(1'000'000);
    later_ = examiner.assess(after);
    if (!hasResult_ && std::abs(later_.score) >= kDecisive) {
      loser_ = later_.score > 0 ? move.side() : opponentOf(move.side());
    }
  } else if (after != moves_[left_ + 1].before) {
    later_ = examiner.assess(after);
  }
  const double chance =
      after.isWon() ? static_cast<double>(later_.score > 0) : chanceOf(later_.score);
  move.blackChance = after.toMove() == Stone::Black ? chance : 1 - chance;

  Assessment own =
      later_.score <= -kDecisive ? examiner.winningBy(move, later_) : examiner.assess(move.before);
  if (later_.score >= kDecisive && !own.win) {
    own = examiner.rescue(move, own);
  } else if (!own.win &&
             (own.score < -later_.score || (!own.line.empty() && own.line[0] == move.point))) {
    // The move that was played has been looked at one ply deeper.
    own = throughMove(move.point, later_);
  }
  judge(move, own);
  if (own.win && own.win->moves > 1 && !move.missed && !turningPoint_) {
    finish_ = Puzzle{move.before, Puzzle::Goal::Win, own.win->moves, own.win->points};
  }
  later_ = own;
}

void GameReview::judge(MoveReview& move, const Assessment& own) {
  constexpr double kMistake = 0.25;
  constexpr std::size_t kLongestGuess = 5;
  if (own.line.empty() || own.line[0] == move.point) {
    return;
  }
  const bool loses = later_.score >= kDecisive && own.score > -kDecisive;
  if (loses && move.side() == loser_ && !turningPoint_) {
    turningPoint_ = left_;
    move.verdict = Verdict::Losing;
  } else if (own.win && later_.score > -kDecisive) {
    move.verdict = Verdict::MissedWin;
  } else if (own.score > -kDecisive && later_.score > -kDecisive &&
             chanceOf(own.score) - chanceOf(-later_.score) >= kMistake) {
    move.verdict = Verdict::Mistake;
  } else {
    return;
  }
  move.better = own.line;
  move.better.resize(own.win ? own.line.size() : std::min(own.line.size(), kLongestGuess));
  move.punishment = later_.win;
  move.expected = later_.line;
  move.expected.resize(later_.win ? later_.line.size()
                                  : std::min(later_.line.size(), kLongestGuess));
  move.missed = own.win;
}

}  // namespace gomoku
