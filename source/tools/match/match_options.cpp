#include "tools/match/match_options.hpp"

#include <algorithm>
#include <fstream>
#include <map>
#include <stdexcept>

#include "gomoku/model/ascii.hpp"
#include "gomoku/model/game/replay.hpp"
#include "gomoku/records/parsers.hpp"

namespace gomoku::match {

const char* const kUsage =
    "Usage: wxgomoku-match [OPTION...] OPENINGS FIRST_COMMAND SECOND_COMMAND\n"
    "Plays two Gomocup programs from each line of OPENINGS, such as h8i9j10.\n"
    "  --rule freestyle|standard|renju\n"
    "  --size LINES       15\n"
    "  --time MS          for a move; 100\n"
    "  --second-time MS   for a move of the second program, if that differs\n"
    "  --tolerance MS     how late a move may be; 100\n"
    "  --gap MS           the least pause after a program's reply; 10\n"
    "  --nodes COUNT      for a move, where a program knows max_node\n"
    "  --games COUNT      each opening once with each colour\n"
    "  --jobs COUNT       games at a time; 1\n"
    "  --colours 1|2      with 1, the first program always has the side to move; 2\n";

namespace {

class Options {
 public:
  explicit Options(const std::vector<std::string>& arguments) {
    for (auto word = arguments.begin(); word != arguments.end(); ++word) {
      if (word->starts_with("--") && word + 1 != arguments.end()) {
        values_[*word] = word[1];
        ++word;
      } else {
        operands_.push_back(*word);
      }
    }
  }

  const std::vector<std::string>& operands() const { return operands_; }

  std::optional<std::string> take(const std::string& name) {
    const auto found = values_.extract(name);
    return found.empty() ? std::nullopt : std::optional(found.mapped());
  }

  std::optional<int> takeNumber(const std::string& name, int least) {
    const auto text = take(name);
    if (text && parseInteger(*text).value_or(least - 1) < least) {
      throw std::runtime_error(name + " needs a number of at least " + std::to_string(least));
    }
    return text ? parseInteger(*text) : std::nullopt;
  }

  void requireAllTaken() const {
    if (!values_.empty()) {
      throw std::runtime_error("unknown option " + values_.begin()->first);
    }
  }

 private:
  std::map<std::string, std::string> values_;
  std::vector<std::string> operands_;
};

std::optional<Position> openingOf(const std::string& line, Variant variant) {
  try {
    const auto [position, stop] = replayMainLine(parseMoveList(line).at(0).tree, variant);
    return stop || position.isOver() ? std::nullopt : std::optional(position);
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

MatchOptions parseMatchOptions(const std::vector<std::string>& arguments) {
  using std::chrono::milliseconds;
  Options options(arguments);
  if (options.operands().size() != 3) {
    throw std::runtime_error("a file of openings and two commands are needed");
  }
  const auto rule = ruleWithKeyword(options.take("--rule").value_or("freestyle"));
  const int size = options.takeNumber("--size", 1).value_or(Board::kClassicSize);
  if (!rule || !Variant{*rule, size}.isOffered()) {
    throw std::runtime_error("no such rule and size");
  }
  MatchOptions parsed{.variant = {*rule, size},
                      .commands = {options.operands()[1], options.operands()[2]}};
  const int time = options.takeNumber("--time", 0).value_or(100);
  parsed.times = {milliseconds(time),
                  milliseconds(options.takeNumber("--second-time", 0).value_or(time))};
  parsed.tolerance = milliseconds(options.takeNumber("--tolerance", 0).value_or(100));
  parsed.gap = milliseconds(options.takeNumber("--gap", 0).value_or(10));
  parsed.nodes = options.takeNumber("--nodes", 1);
  parsed.jobs = options.takeNumber("--jobs", 1).value_or(1);
  parsed.bothColours = options.takeNumber("--colours", 1) != 1;
  const auto games = options.takeNumber("--games", 1);
  options.requireAllTaken();
  parsed.openings = readOpenings(options.operands()[0], parsed.variant);
  parsed.games =
      games.value_or(static_cast<int>(parsed.openings.size()) * (parsed.bothColours ? 2 : 1));
  return parsed;
}

}  // namespace gomoku::match
