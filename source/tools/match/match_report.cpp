#include "tools/match/match_report.hpp"

#include <algorithm>
#include <cmath>
#include <iomanip>
#include <map>
#include <sstream>

namespace gomoku::match {
namespace {

void describeSeat(std::ostream& out, const std::vector<PlayedGame>& games, int seat) {
  std::chrono::duration<double, std::milli> total{};
  decltype(total) longest{};
  int moves = 0;
  std::map<Fault, int> faults;
  for (const PlayedGame& game : games) {
    for (const Clock::duration time : game.thinking[seat]) {
      total += time;
      longest = std::max<decltype(total)>(longest, time);
      ++moves;
    }
    if (game.fault && (game.points > 0) == (seat == 1)) {
      ++faults[*game.fault];
    }
  }
  out << (seat == 0 ? "First: " : "Second: ") << faults[Fault::IllegalMove] << " illegal moves, "
      << faults[Fault::Crash] << " crashes, " << faults[Fault::Time] << " losses on time; "
      << total.count() / std::max(moves, 1) << " ms a move, at most " << longest.count() << '\n';
}

}  // namespace

Estimate estimateOf(const std::vector<PlayedGame>& games) {
  const auto count = static_cast<double>(games.size());
  double score = 0;
  for (const PlayedGame& game : games) {
    score += game.points / count;
  }
  std::map<int, double> surplus;
  for (const PlayedGame& game : games) {
    surplus[game.opening] += game.points - score;
  }
  if (surplus.size() < 2) {
    return {score};
  }
  double squares = 0;
  for (const auto& [opening, points] : surplus) {
    squares += points * points;
  }
  const auto samples = static_cast<double>(surplus.size());
  return {score, 1.96 * std::sqrt(squares * samples / (samples - 1)) / count};
}

SequentialTest::SequentialTest(const std::vector<PlayedGame>& games, int elo) {
  // The spread of fewer games is too uncertain to build on, and that of a clean sweep is zero.
  constexpr std::size_t kFewestGames = 40;
  const auto [score, margin] = estimateOf(games);
  if (margin && games.size() >= kFewestGames) {
    const double error = std::max(*margin / 1.96, 1 / static_cast<double>(games.size()));
    const double hoped = 1 / (1 + std::pow(10, -elo / 400.0));
    logRatio = (hoped - 0.5) * (2 * score - 0.5 - hoped) / (2 * error * error);
  }
}

std::string reportOn(const std::vector<PlayedGame>& games, std::optional<int> sprtElo) {
  const auto withPoints = [&](double points) {
    return std::ranges::count(games, points, &PlayedGame::points);
  };
  const auto [score, margin] = estimateOf(games);
  std::ostringstream out;
  out << std::fixed << std::setprecision(1) << "Games: " << games.size() << ", won "
      << withPoints(1) << ", drawn " << withPoints(0.5) << ", lost " << withPoints(0)
      << "\nScore: " << 100 * score << '%';
  if (margin) {
    out << " +/- " << 100 * *margin << " (95%)";
  }
  out << '\n';
  if (sprtElo) {
    const SequentialTest test(games, *sprtElo);
    const char* const verdict = test.logRatio > 0 ? "accepted" : "rejected";
    out << "SPRT: " << (test.isOver() ? verdict : "undecided") << ", log-likelihood ratio "
        << test.logRatio << '\n';
  }
  describeSeat(out, games, 0);
  describeSeat(out, games, 1);
  return out.str();
}

}  // namespace gomoku::match
