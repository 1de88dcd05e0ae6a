#include "tools/match/referee.hpp"

#include <atomic>
#include <future>
#include <mutex>
#include <ostream>

#include "gomoku/records/saving.hpp"

namespace gomoku::match {
namespace {

using Players = std::array<EngineProcess, 2>;

PlayedGame playGame(Players& players, const Position& opening, Stone firstColour) {
  for (EngineProcess& player : players) {
    player.startGame();
  }
  PlayedGame game{.points = 0.5, .end = opening};
  while (!game.end.isOver()) {
    const int seat = game.end.toMove() == firstColour ? 0 : 1;

    const auto reply = players[seat].move(game.end);
    if (const auto* const fault = std::get_if<Fault>(&reply)) {
      game.fault = *fault;
      game.points = seat;
      break;
    }
    game.thinking[seat].push_back(players[seat].replyTime());
    game.end.play(std::get<Point>(reply));
    if (game.end.isWon()) {
      game.points = 1 - seat;
    }
  }
  return game;
}

}  // namespace

std::vector<PlayedGame> playMatch(const MatchOptions& options, std::ostream& log) {
  std::vector<PlayedGame> games(options.games);
  std::atomic<int> next = 0;
  std::mutex logging;
  const auto work = [&] {
    Players players{EngineProcess(options, 0), EngineProcess(options, 1)};
    const int sides = options.bothColours ? 2 : 1;
    for (int number = next++; number < options.games; number = next++) {
      const int line = number / sides % static_cast<int>(options.openings.size());
      const Position& opening = options.openings[line];
      const Stone colour = number % sides == 0 ? opening.toMove() : opponentOf(opening.toMove());
      PlayedGame& game = games[number] = playGame(players, opening, colour);
      game.opening = line;
      const std::scoped_lock lock(logging);
      log << number + 1 << (colour == Stone::Black ? "\tblack\t" : "\twhite\t") << game.points
          << '\t' << writeMoveList(game.end.moves()) << std::endl;
    }
  };
  std::vector<std::future<void>> jobs(options.jobs);
  for (auto& job : jobs) {
    job = std::async(std::launch::async, work);
  }
  for (auto& job : jobs) {
    job.get();
  }
  return games;
}

}  // namespace gomoku::match
