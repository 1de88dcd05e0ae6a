#include <cstdlib>
#include <iostream>

#include "tools/match/referee.hpp"

int main(int count, char** arguments) {
  using namespace gomoku::match;
  try {
    if (const auto options = parseMatchOptions({arguments + 1, arguments + count})) {
      std::cout << reportOn(playMatch(*options, std::cerr), options->sprtElo);
    }
    return EXIT_SUCCESS;
  } catch (const std::exception& error) {
    std::cerr << "wxgomoku-match: " << error.what() << "\n--help lists the options.\n";
    return EXIT_FAILURE;
  }
}
