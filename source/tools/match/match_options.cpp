#include "tools/match/match_options.hpp"

#include <utf8.h>

#include <CLI/CLI.hpp>
#include <fstream>
#include <iostream>
#include <limits>
#include <stdexcept>

#include "gomoku/model/ascii.hpp"
#include "gomoku/model/game/replay.hpp"
#include "gomoku/records/record.hpp"

namespace gomoku::match {

namespace {

std::optional<Position> openingOf(const std::string& line, Variant variant) {
  try {
    const MainLine game =
        replayMainLine(Record({utf8::replace_invalid(line)}).game(0).tree, variant);
    return game.stop || game.position.isOver() ? std::nullopt : std::optional(game.position);
  } catch (const RecordError&) {
    return std::nullopt;
  }
}

std::vector<Position> readOpenings(const std::string& path, Variant variant) {
  std::ifstream file(path);
  std::vector<Position> openings;
  int number = 0;
  for (std::string line; std::getline(file, line);) {
    ++number;
    if (trimSpace(line).empty()) {
      continue;
    }
    const auto opening = openingOf(line, variant);
    if (!opening) {
      throw std::runtime_error(path + ", line " + std::to_string(number) +
                               ": not the legal moves of an unfinished game");
    }
    openings.push_back(*opening);
  }
  if (openings.empty()) {
    throw std::runtime_error("cannot read an opening from " + path);
  }
  return openings;
}

}  // namespace

std::optional<MatchOptions> parseMatchOptions(const std::vector<std::string>& arguments) {
  const auto atLeast = [](int least) {
    return CLI::Range(least, std::numeric_limits<int>::max()).description("");
  };
  MatchOptions options;
  std::string openings;
  std::string rule(traitsOf(options.variant.rule).keyword);
  int time = 100;
  std::optional<int> secondTime;
  std::optional<int> gameTime;
  std::optional<int> games;
  int colours = 2;
  CLI::App app("Plays two Gomocup programs against each other.", "wxgomoku-match");
  app.option_defaults()->take_last()->always_capture_default();
  app.add_option("OPENINGS", openings, "A file of lines such as h8i9j10")->required();
  app.add_option("FIRST", options.commands[0], "A shell command")->required();
  app.add_option("SECOND", options.commands[1], "A shell command")->required();
  app.add_option("--rule", rule);
  app.add_option("--size", options.variant.size);
  app.add_option("--time", time, "Milliseconds for a move")->check(atLeast(0));
  app.add_option("--second-time", secondTime, "The second program's, if that differs")
      ->check(atLeast(0));
  app.add_option("--game-time", gameTime, "Milliseconds for all of a program's moves in a game")
      ->check(atLeast(1));
  app.add_option("--tolerance", options.tolerance, "How late a move may be, in milliseconds")
      ->check(atLeast(0));
  app.add_option("--gap", options.gap, "The least pause after a reply, in milliseconds")
      ->check(atLeast(0));
  app.add_option("--nodes", options.nodes, "For a move, where a program knows max_node")
      ->check(atLeast(1));
  app.add_option("--games", games, "By default each opening once with each colour")
      ->check(atLeast(1));
  app.add_option("--sprt", options.sprtElo,
                 "Stop once the first is shown this many Elo better, or no better")
      ->check(atLeast(1));
  app.add_option("--threads", options.threads, "The first program's")->check(atLeast(1));
  app.add_option("--jobs", options.jobs, "Games at a time")->check(atLeast(1));
  app.add_option("--colours", colours, "With 1, the first program always has the side to move")
      ->check(atLeast(1));
  try {
    app.parse(std::vector(arguments.rbegin(), arguments.rend()));
  } catch (const CLI::CallForHelp&) {
    std::cout << app.help();
    return std::nullopt;
  }
  const auto named = ruleWithKeyword(rule);
  options.variant.rule = named.value_or(options.variant.rule);
  if (!named || !options.variant.isOffered()) {
    throw std::runtime_error("no such rule and size");
  }
  options.times = {std::chrono::milliseconds(time),
                   std::chrono::milliseconds(secondTime.value_or(time))};
  if (gameTime) {
    options.gameTime = std::chrono::milliseconds(*gameTime);
  }
  options.bothColours = colours != 1;
  options.openings = readOpenings(openings, options.variant);
  options.games =
      games.value_or(static_cast<int>(options.openings.size()) * (options.bothColours ? 2 : 1));
  return options;
}

}  // namespace gomoku::match
