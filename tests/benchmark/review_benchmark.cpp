// Reviews the games on standard input as the window does. For each it prints its number of moves,
// the seconds until a marked move is on show (-1 for none), and the seconds for the whole review.
#include <chrono>
#include <iostream>
#include <iterator>
#include <string>

#include "gomoku/coach/game_review.hpp"
#include "gomoku/records/record.hpp"

namespace {

using namespace gomoku;

bool showsFinding(const GameReview& review) {
  for (std::size_t index = 0; index < review.moves().size(); ++index) {
    if (review.isSettled(index) && review.moves()[index].verdict != Verdict::Ok) {
      return true;
    }
  }
  return false;
}

void timeReview(const GameTree& game) {
  const auto start = std::chrono::steady_clock::now();
  const auto seconds = [start] {
    return std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
  };
  engine::Engine engine;
  const Examiner examiner(engine, Examiner::kUsualNodes, nullptr);
  GameReview review((Timeline(game)));
  double firstFinding = -1;
  while (review.movesLeft() > 0) {
    review.step(examiner);
    if (firstFinding < 0 && showsFinding(review)) {
      firstFinding = seconds();
    }
  }
  std::cout << review.moves().size() << ' ' << firstFinding << ' ' << seconds() << std::endl;
}

}  // namespace

int main() {
  try {
    const Record record({std::string(std::istreambuf_iterator<char>(std::cin), {})});
    for (int index = 0; index < record.gameCount(); ++index) {
      timeReview(record.game(index).tree);
    }
    return 0;
  } catch (const RecordError&) {
    std::cerr << "Standard input is no record.\n";
    return 1;
  }
}
