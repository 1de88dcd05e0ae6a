#include "gomoku/gomocup/manager.hpp"

#include <algorithm>
#include <cmath>
#include <sstream>
#include <utility>

#include "gomoku/gomocup/words.hpp"
#include "gomoku/model/ascii.hpp"

namespace gomoku::gomocup {
namespace {

constexpr std::size_t kAnalysedLines = 3;

/// By turns, ending with the opponent's, since some engines ignore whose a stone is said to be.
std::string stonesOf(const Position& position) {
  const Board& board = position.board();
  std::vector<Point> all = position.moves();
  std::erase_if(all, [&](Point point) { return board.at(point) == Stone::None; });
  for (const Point point : board.points()) {
    if (board.at(point) != Stone::None && std::ranges::count(all, point) == 0) {
      all.insert(all.begin(), point);
    }
  }
  std::string text;
  for (Stone colour = opponentOf(position.toMove()); !all.empty(); colour = opponentOf(colour)) {
    const auto last = std::find_if(all.rbegin(), all.rend(),
                                   [&](Point point) { return board.at(point) == colour; });
    if (last != all.rend()) {
      text.insert(
          0, coordinatesOf(*last, board.size()) + (colour == position.toMove() ? ",1\n" : ",2\n"));
      all.erase(std::next(last).base());
    }
  }
  return text;
}

/// Engines have their own scales, so a score is taken from the chance of winning.
engine::Score scoreOfRate(const std::string& word) {
  double rate = 0.5;
  std::istringstream number(word);
  number.imbue(std::locale::classic());
  number >> rate;
  rate = std::clamp(rate, 0.0001, 0.9999);
  return static_cast<engine::Score>(engine::kScorePerLogit * std::log(rate / (1 - rate)));
}

}  // namespace

std::string requestFor(const Position& position, std::optional<std::chrono::milliseconds> time) {
  const std::string endless = "100000000";
  const std::string settings =
      "INFO rule " + std::to_string(traitsOf(position.variant().rule).gomocupNumbers.front()) +
      "\nINFO timeout_turn " + (time ? std::to_string(time->count()) : endless) +
      "\nINFO timeout_match " + endless + "\nINFO time_left " + endless + '\n';
  const std::string start = "START " + std::to_string(position.board().size()) + '\n' + settings;
  if (!time) {
    return start + "INFO show_detail 2\nYXBOARD\n" + stonesOf(position) + "DONE\nYXNBEST " +
           std::to_string(kAnalysedLines) + '\n';
  }
  return start + (position.board().stoneCount() == 0 ? "BEGIN\n"
                                                     : "BOARD\n" + stonesOf(position) + "DONE\n");
}

ReplyReader::Reply ReplyReader::read(std::string_view line) {
  const Words words = wordsOf(line);
  if (words.size() == 2 && parseInteger<std::int64_t>(words[0]) &&
      parseInteger<std::int64_t>(words[1])) {
    return pointAt(words[0], words[1], size_).value_or(Point{-1, -1});
  }
  if (words.size() < 3 || words[0] != "info") {
    return !words.empty() && words[0] == "error" ? Reply(Refused()) : Reply();
  }
  if (words[1] == "depth") {
    analysis_.depth = parseInteger(words[2]).value_or(0);
  } else if (words[1] == "totalnodes") {
    analysis_.nodes = parseInteger<std::uint64_t>(words[2]).value_or(0);
  } else if (words[1] == "winrate") {
    line_.score = scoreOfRate(words[2]);
  } else if (words[1] == "bestline") {
    line_.moves.clear();
    for (std::size_t word = 2;
         word + 1 < words.size() && pointAt(words[word], words[word + 1], size_); word += 2) {
      line_.moves.push_back(*pointAt(words[word], words[word + 1], size_));
    }
  } else if (words[1] == "pv" && words[2] != "done") {
    rank_ = parseInteger<std::size_t>(words[2]).value_or(0);
  } else if (words[1] == "pv" && !line_.moves.empty() && rank_ < kAnalysedLines) {
    std::vector<engine::Line>& lines = analysis_.lines;
    std::erase_if(lines, [&](const engine::Line& old) { return old.moves[0] == line_.moves[0]; });
    lines.insert(lines.begin() + static_cast<int>(std::min(rank_, lines.size())),
                 std::exchange(line_, {}));
    lines.resize(std::min(lines.size(), kAnalysedLines));
    return analysis_;
  }
  return {};
}

}  // namespace gomoku::gomocup
