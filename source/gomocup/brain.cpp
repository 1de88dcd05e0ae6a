#include "gomoku/gomocup/brain.hpp"

#include <algorithm>
#include <utility>

#include "gomoku/engine/levels.hpp"
#include "gomoku/model/ascii.hpp"
#include "gomoku/model/rules/lines.hpp"

namespace gomoku::gomocup {
namespace {

bool hasFive(const Position& position) {
  const Board& board = position.board();
  return std::ranges::any_of(board.points(), [&](Point point) {
    return board.at(point) != Stone::None &&
           !winningStonesThrough(board, point, position.variant().rule).empty();
  });
}

}  // namespace

Brain::Brain(const BrainOptions& options)
    : engine_(options.weights), level_(options.level), seed_(options.seed) {}

std::string Brain::answer(std::string_view line, const engine::StopFlag* stop) {
  const Words words = wordsOf(line);
  try {
    if (words.empty()) {
      return {};
    }
    if (words[0] == "start" || words[0] == "restart") {
      listing_.reset();
    }
    return listing_ && words[0] != "info" ? list(words, stop) : runCommand(words, stop);
  } catch (const BadRequest& refusal) {
    return std::string("ERROR ") + refusal.what();
  }
}

std::string Brain::runCommand(const Words& words, const engine::StopFlag* stop) {
  const std::string& command = words[0];
  if (command == "start" || command == "rectstart") {
    return start(words);
  }
  if (command == "restart") {
    return restart();
  }
  if (command == "begin") {
    if (!stones_.empty()) {
      throw BadRequest("the game has begun");
    }
    return move({}, stop);
  }
  if (command == "turn") {
    Stones stones = stones_;
    stones.add(pointIn(words), false);
    return move(std::move(stones), stop);
  }
  if (command == "takeback") {
    stones_.remove(pointIn(words));
    return "OK";
  }
  if (command == "about") {
    return R"(name="wxgomoku", version=")" GOMOKU_VERSION R"(", author="The wxgomoku authors")";
  }
  if (command == "yxshowforbid") {
    return forbiddenPoints();
  }
  if (command == "board" || command == "yxboard") {
    listing_ = Listing{.thenMove = command == "board"};
  } else if (command == "info") {
    if (const auto value =
            words.size() == 3 ? parseInteger<std::int64_t>(words[2]) : std::nullopt) {
      take(words[1], *value);
    }
  } else if (command != "yxstop") {
    return "UNKNOWN command";
  }
  return {};
}

std::string Brain::list(const Words& words, const engine::StopFlag* stop) {
  if (words[0] != "done") {
    // The manager reads nothing until it has sent DONE, and then one reply.
    try {
      const auto point = words.size() == 3 ? pointAt(words[0], words[1], size()) : std::nullopt;
      if (!point || (words[2] != "1" && words[2] != "2")) {
        throw BadRequest("a stone is x,y,1 or x,y,2, and on the board");
      }
      listing_->stones.add(*point, words[2] == "1");
    } catch (const BadRequest& refusal) {
      listing_->fault = refusal.what();
    }
    return {};
  }
  Listing listing = *std::exchange(listing_, std::nullopt);
  if (listing.fault) {
    throw BadRequest(*listing.fault);
  }
  if (listing.thenMove) {
    return move(std::move(listing.stones), stop);
  }
  stones_ = std::move(listing.stones);
  return {};
}

std::string Brain::start(const Words& words) {
  const bool square = words.size() == 2 || (words.size() == 3 && words[1] == words[2]);
  const std::int64_t side = square ? parseInteger<std::int64_t>(words[1]).value_or(0) : 0;
  if (side < kFive || side > Board::kMaxSize) {
    throw BadRequest("the board must be square, with 5 to 20 lines");
  }
  size_ = static_cast<int>(side);
  return restart();
}

std::string Brain::restart() {
  // Builds the tables while the move's clock is not running.
  const engine::SearchBoard warmUp(Position({rule_.value_or(Rule::Freestyle), size()}));
  stones_ = {};
  gameLimits_.startGame();
  ++seed_;
  return "OK";
}

void Brain::take(const std::string& key, std::int64_t value) {
  if (key == "rule") {
    rule_ = ruleNumbered(value);
    engine::ShapeTable::of(rule_.value_or(Rule::Freestyle));
  } else if (key == "max_node") {
    limits_.nodes = value > 0 ? static_cast<std::uint64_t>(value) : engine::SearchLimits().nodes;
  } else {
    gameLimits_.set(key, value);
  }
}

std::string Brain::move(Stones stones, const engine::StopFlag* stop) {
  const auto asked = std::chrono::steady_clock::now();
  if (!rule_) {
    throw BadRequest("the rule must be 0 (freestyle), 1 (Standard) or 4 (Renju)");
  }
  const Position position = stones.position({*rule_, size()});
  std::optional<Point> point;
  if (level_ && !hasFive(position)) {
    point = engine::moveAtLevel(engine_, position, *level_, seed_, stop);
  } else if (!hasFive(position)) {
    engine_.transpositions.resize(gameLimits_.tableBytes());
    limits_.deadline = asked + gameLimits_.timeForMove();
    limits_.stop = stop;
    point = engine_.bestMove(position, limits_).move;
  }
  if (!point) {
    throw BadRequest("the game is over");
  }
  stones.add(*point, true);
  stones_ = std::move(stones);
  gameLimits_.spend(
      std::chrono::duration_cast<GameLimits::Duration>(std::chrono::steady_clock::now() - asked));
  return coordinatesOf(*point, size());
}

std::string Brain::forbiddenPoints() const {
  const auto twoDigits = [](int number) { return std::to_string(100 + number).substr(1); };
  std::string text = "FORBID ";
  for (const Point point :
       stones_.position({rule_.value_or(Rule::Freestyle), size()}).forbiddenPoints()) {
    text += twoDigits(point.column) + twoDigits(size() - 1 - point.row);
  }
  return text + '.';
}

int Brain::size() const {
  if (!size_) {
    throw BadRequest("START comes first");
  }
  return *size_;
}

Point Brain::pointIn(const Words& words) const {
  const int lines = size();
  const auto point = words.size() == 3 ? pointAt(words[1], words[2], lines) : std::nullopt;
  if (!point) {
    throw BadRequest("a point is x,y, and on the board");
  }
  return *point;
}

}  // namespace gomoku::gomocup
