#include "gomoku/coach/finding.hpp"

#include <algorithm>
#include <stdexcept>

#include "gomoku/coach/oversight.hpp"

namespace gomoku {
namespace {

using FindingKind = Finding::Kind;

/// A proved win is shown to its end. The search's guesses grow less sure with each move.
std::vector<Point> lineToShow(const Assessment& assessment) {
  constexpr std::size_t kLongestGuess = 5;
  std::vector<Point> line = assessment.line;
  if (!assessment.win && line.size() > kLongestGuess) {
    line.resize(kLongestGuess);
  }
  return line;
}

Finding aboutThreats(FindingKind kind, const std::vector<LineThreat>& threats) {
  return {.kind = kind, .threats = threats, .outlines = outlinesOf(threats)};
}

Finding aboutStones(FindingKind kind, const std::vector<Point>& stones) {
  return {.kind = kind, .stones = stones, .outlines = {{stones.front(), stones.back()}}};
}

/// A win may begin with a block or a quiet move, so it is known by its first threat.
Finding aboutWin(FindingKind kind, Position position, const WinningLine& win) {
  for (const Point point : win.points) {
    const std::vector<LineThreat> made = threatsMadeBy(position, point);
    if (position.toMove() == win.winner && !made.empty()) {
      return aboutThreats(kind, made);
    }
    position.play(point);
  }
  throw std::logic_error("a win without a threat");
}

FindingKind kindOf(Oversight::Kind kind) {
  switch (kind) {
    case Oversight::Kind::MissedFive:
      return FindingKind::MissedFive;
    case Oversight::Kind::LeftFour:
      return FindingKind::LeftFour;
    case Oversight::Kind::MissedOpenFour:
      return FindingKind::MissedOpenFour;
    case Oversight::Kind::LeftOpenThree:
      break;
  }
  return FindingKind::LeftOpenThree;
}

/// The line that the better move builds on. One that the played move builds on too comes last.
std::vector<Point> ownLineMissed(const Position& before, Point played, Point better) {
  const Stone own = before.toMove();
  Board others = before.board();
  if (const auto shared = unblockedLineAt(afterMove(before, played).board(), better, own);
      std::ranges::count(shared, played) > 0) {
    for (const Point stone : shared) {
      others.set(stone, Stone::None);
    }
  }
  const std::vector<Point> line = unblockedLineAt(others, better, own);
  return line.empty() ? unblockedLineAt(before.board(), better, own) : line;
}

/// For a move that has nothing to do with fours and open threes. It names the longest line at
/// stake: the opponent's at the better point, the player's own there, or the one that the opponent
/// goes on to build.
Finding aboutLines(const Position& before, Point played, Point better, const Assessment& later) {
  const Stone own = before.toMove();
  const Board after = afterMove(before, played).board();
  std::vector<std::pair<FindingKind, std::vector<Point>>> lines{
      {FindingKind::LeftLine, unblockedLineAt(after, better, opponentOf(own))},
      {FindingKind::MissedLine, ownLineMissed(before, played, better)}};
  if (!later.line.empty()) {
    lines.emplace_back(FindingKind::LeftLine,
                       unblockedLineAt(after, later.line.front(), opponentOf(own)));
  }
  const auto& [kind, stones] =
      *std::ranges::max_element(lines, {}, [](const auto& line) { return line.second.size(); });
  return stones.empty() ? aboutStones(FindingKind::Apart, {played}) : aboutStones(kind, stones);
}

Finding reasonAgainst(const Position& before, Point played, const Assessment& later,
                      const std::optional<Assessment>& better) {
  if (const auto foul = before.foulAt(played)) {
    return {.kind = FindingKind::Foul, .outlines = foul->lines};
  }
  if (const auto oversight = oversightIn(before, played)) {
    return aboutThreats(kindOf(oversight->kind), oversight->threats);
  }
  const Position after = afterMove(before, played);
  if (!better) {
    return aboutWin(FindingKind::AllowedWin, after, later.win.value());
  }
  if (better->win) {
    return aboutWin(FindingKind::MissedWin, before, *better->win);
  }
  const Point betterPoint = better->line.front();
  if (const std::vector<Point> blocks = fullBlocksIn(before);
      std::ranges::count(blocks, played) > 0 && std::ranges::count(blocks, betterPoint) > 0) {
    const Stone opponent = opponentOf(before.toMove());
    return aboutThreats(FindingKind::WrongBlock,
                        threatsOf(before.board(), before.variant().rule, opponent));
  }
  // Where the opponent's win begins with a threat, it is that which the player has to see.
  const bool isAnsweredByWin = later.win && !later.win->threats.empty();
  if (const auto made = threatsMadeBy(before, played); !made.empty() && !isAnsweredByWin) {
    return aboutThreats(FindingKind::EmptyThreat, made);
  }
  if (later.win) {
    return aboutWin(FindingKind::AllowedWin, after, *later.win);
  }
  if (const auto missed = threatsMadeBy(before, betterPoint); !missed.empty()) {
    return aboutThreats(FindingKind::MissedThreat, missed);
  }
  if (const auto allowed =
          later.line.empty() ? std::vector<LineThreat>() : threatsMadeBy(after, later.line.front());
      !allowed.empty()) {
    return aboutThreats(FindingKind::AllowedThreat, allowed);
  }
  return aboutLines(before, played, betterPoint, later);
}

}  // namespace

Finding findingFor(const Position& before, Point played, const Assessment& later,
                   const std::optional<Assessment>& better) {
  Finding finding = reasonAgainst(before, played, later, better);
  finding.expected = lineToShow(later);
  finding.punishment = later.win;
  if (better) {
    finding.better = lineToShow(*better);
    finding.missed = better->win;
  } else if (const std::vector<Point> blocks = blocksOfNearestThreatIn(before); !blocks.empty()) {
    finding.block = blocks.front();
  }
  return finding;
}

}  // namespace gomoku
