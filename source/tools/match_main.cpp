#include <cstdlib>
#include <iostream>

#include "tools/match/referee.hpp"

int main(int count, char** arguments) {
  using namespace gomoku::match;
  try {
    const std::vector<std::string> words(arguments + 1, arguments + count);
    std::cout << (words == std::vector<std::string>{"--help"}
                      ? kUsage
                      : reportOn(playMatch(parseMatchOptions(words), std::cerr)));
    return EXIT_SUCCESS;
  } catch (const std::exception& error) {
    std::cerr << "wxgomoku-match: " << error.what() << '\n' << kUsage;
    return EXIT_FAILURE;
  }
}
