#include "gomoku/gomocup/manager.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <sstream>
#include <utility>

#include "gomoku/gomocup/words.hpp"
#include "gomoku/model/ascii.hpp"

namespace gomoku::gomocup {
namespace {

/// More than any search lasts, in milliseconds. Some engines take 0 to mean no time at all.
constexpr std::chrono::milliseconds kEndless{100'000'000};

/// Set-up stones come first, and then the moves in their order.
std::vector<Point> stonesOfColour(const Position& position, Stone colour) {
  const Board& board = position.board();
  std::vector<Point> stones;
  std::ranges::copy_if(board.points(), std::back_inserter(stones),
                       [&](Point point) { return board.at(point) == colour; });
  const std::vector<Point>& moves = position.moves();
  std::ranges::stable_sort(stones, {}, [&](Point point) {
    const auto move = std::ranges::find(moves, point);
    return move == moves.end() ? -1 : move - moves.begin();
  });
  return stones;
}

/// The protocol says whose a stone is, and not its colour. Engines take the owner of the first for
/// Black, or go by the counts. So the stones are listed by turns, ending with the opponent's.
///
/// Where the counts do not allow that, passes fill the gaps. Many engines refuse a pass, so it is
/// sent only where it is needed: under a rule that treats the colours differently, or to give the
/// engine the turn when the opponent has no stone.
std::string stonesOf(const Position& position) {
  const bool coloursMatter = traitsOf(position.variant().rule).hasFouls();
  const Stone own = position.toMove();
  std::vector<Point> ownStones = stonesOfColour(position, own);
  std::vector<Point> otherStones = stonesOfColour(position, opponentOf(own));

  // The list is written from its end, so `colour` is the one before the first so far.
  std::string text;
  for (Stone colour = opponentOf(own);; colour = opponentOf(colour)) {
    const bool lacksBlacksFirstMove = coloursMatter && colour == Stone::Black;
    if (ownStones.empty() && otherStones.empty() && !lacksBlacksFirstMove) {
      return text;
    }
    std::vector<Point>& stones = colour == own ? ownStones : otherStones;
    const std::string owner = colour == own ? ",1\n" : ",2\n";
    if (!stones.empty()) {
      text.insert(0, coordinatesOf(stones.back(), position.board().size()) + owner);
      stones.pop_back();
    } else if (coloursMatter || text.empty()) {
      text.insert(0, "-1,-1" + owner);
    }
  }
}

std::string settingsFor(const Position& position, std::chrono::milliseconds time) {
  const std::string endless = std::to_string(kEndless.count());
  return "INFO rule " + std::to_string(traitsOf(position.variant().rule).gomocupNumbers.front()) +
         "\nINFO timeout_turn " + std::to_string(time.count()) + "\nINFO timeout_match " + endless +
         "\nINFO time_left " + endless + '\n';
}

/// "+m9" is a five in nine plies. Nothing for any other kind of score.
std::optional<engine::Score> forcedScoreIn(std::string_view word) {
  const bool loses = word.starts_with('-');
  if (loses || word.starts_with('+')) {
    word.remove_prefix(1);
  }
  const auto plies = word.starts_with('m') ? parseInteger(word.substr(1)) : std::nullopt;
  if (!plies || *plies < 1 || !engine::isWin(engine::winIn(*plies))) {
    return std::nullopt;
  }
  return loses ? engine::lossIn(*plies) : engine::winIn(*plies);
}

/// Engines have their own scales, so a score is taken from the chance of winning.
engine::Score scoreOfRate(const std::string& word) {
  double rate = 0.5;
  std::istringstream number(word);
  number.imbue(std::locale::classic());
  number >> rate;
  rate = std::clamp(rate, 0.0001, 0.9999);
  return static_cast<engine::Score>(engine::kPeoplesScorePerLogit * std::log(rate / (1 - rate)));
}

}  // namespace

std::string moveRequest(const Position& position, std::chrono::milliseconds time) {
  const std::string stones = stonesOf(position);
  return settingsFor(position, time) + (stones.empty() ? "BEGIN\n" : "BOARD\n" + stones + "DONE\n");
}

std::string analysisRequest(const Position& position, int lines) {
  return settingsFor(position, kEndless) + "INFO show_detail 2\nYXBOARD\n" + stonesOf(position) +
         "DONE\nYXNBEST " + std::to_string(lines) + '\n';
}

std::string turnRequest(const Position& position, std::chrono::milliseconds time) {
  return settingsFor(position, time) + "TURN " +
         coordinatesOf(*position.lastMove(), position.board().size()) + '\n';
}

bool wouldMisread(std::string_view about, const Position& position) {
  constexpr std::array<std::string_view, 2> kAlternatingEngines{"pentazen", "katago"};
  const std::string name = asciiLower(about);
  const bool alternates = std::ranges::any_of(kAlternatingEngines, [&](std::string_view known) {
    return name.find(known) != std::string::npos;
  });
  const auto opponentsLead = std::ssize(stonesOfColour(position, opponentOf(position.toMove()))) -
                             std::ssize(stonesOfColour(position, position.toMove()));
  const bool countsFit = opponentsLead == 0 || opponentsLead == 1;
  return alternates && (!countsFit || stonesOf(position).find("-1,-1") != std::string::npos);
}

ReplyReader::Reply ReplyReader::read(std::string_view line) {
  const Words words = wordsOf(line);
  if (words.empty()) {
    return {};
  }
  if (words.size() == 2 && parseInteger<std::int64_t>(words[0]) &&
      parseInteger<std::int64_t>(words[1])) {
    return pointAt(words[0], words[1], size_).value_or(Point{-1, -1});
  }
  if (words[0] == "ok") {
    return Ok();
  }
  if (words[0] == "unknown") {
    return Unknown();
  }
  if (words[0] == "error" || words[0] == "error:") {
    return Error{std::string(trimSpace(trimSpace(line).substr(words[0].size())))};
  }
  if (words[0].starts_with("name=")) {
    return About{std::string(line)};
  }
  return words[0] == "info" && words.size() >= 3 ? readInfo(words) : Reply();
}

ReplyReader::Reply ReplyReader::readInfo(const Words& words) {
  const std::string& key = words[1];
  const std::string& value = words[2];
  if (key == "depth") {
    analysis_.depth = parseInteger(value).value_or(0);
  } else if (key == "totalnodes") {
    analysis_.nodes = parseInteger<std::uint64_t>(value).value_or(0);
  } else if (key == "eval") {
    line_.score = forcedScoreIn(value).value_or(line_.score);
  } else if (key == "winrate" && !engine::isDecided(line_.score)) {
    line_.score = scoreOfRate(value);
  } else if (key == "bestline") {
    line_.moves.clear();
    for (std::size_t word = 2;
         word + 1 < words.size() && pointAt(words[word], words[word + 1], size_); word += 2) {
      line_.moves.push_back(*pointAt(words[word], words[word + 1], size_));
    }
  } else if (key == "pv" && value == "done") {
    return finishLine();
  } else if (key == "pv") {
    rank_ = parseInteger<std::size_t>(value).value_or(0);
  }
  return {};
}

ReplyReader::Reply ReplyReader::finishLine() {
  engine::Line line = std::exchange(line_, {});
  if (line.moves.empty() || rank_ >= mostLines_) {
    return {};
  }
  std::vector<engine::Line>& lines = analysis_.lines;
  std::erase_if(lines, [&](const engine::Line& old) { return old.moves[0] == line.moves[0]; });
  lines.insert(lines.begin() + static_cast<int>(std::min(rank_, lines.size())), std::move(line));
  lines.resize(std::min(lines.size(), mostLines_));
  return analysis_;
}

}  // namespace gomoku::gomocup
