#include "tools/match/referee.hpp"

#include <atomic>
#include <future>
#include <mutex>
#include <ostream>
#include <utility>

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
  const int sides = options.bothColours ? 2 : 1;
  std::vector<std::optional<PlayedGame>> ended(options.games);
  // In the order of their start, so that the test does not favour short games.
  std::vector<PlayedGame> games;
  std::atomic<bool> decided = false;
  std::mutex recording;
  const auto record = [&](int number, const PlayedGame& game, Stone colour) {
    const std::scoped_lock lock(recording);
    log << number + 1 << (colour == Stone::Black ? "\tblack\t" : "\twhite\t") << game.points << '\t'
        << writeMoveList(game.end.moves()) << std::endl;
    ended[number] = game;
    while (!decided && games.size() < ended.size() && ended[games.size()]) {
      games.push_back(*std::exchange(ended[games.size()], std::nullopt));
      decided = options.sprtElo && std::ssize(games) % sides == 0 &&
                SequentialTest(games, *options.sprtElo).isOver();
    }
  };
  std::atomic<int> next = 0;
  const auto work = [&] {
    Players players{EngineProcess(options, 0), EngineProcess(options, 1)};
    for (int number = next++; number < options.games && !decided; number = next++) {
      const int line = number / sides % static_cast<int>(options.openings.size());
      const Position& opening = options.openings[line];
      const Stone colour = number % sides == 0 ? opening.toMove() : opponentOf(opening.toMove());
      PlayedGame game = playGame(players, opening, colour);
      game.opening = line;
      record(number, game, colour);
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
