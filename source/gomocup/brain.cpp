#include "gomoku/gomocup/brain.hpp"

#include <algorithm>
#include <chrono>
#include <random>
#include <utility>

#include "gomocup/analysis_lines.hpp"
#include "gomoku/engine/levels.hpp"
#include "gomoku/engine/openings.hpp"
#include "gomoku/model/ascii.hpp"
#include "gomoku/model/rules/lines.hpp"

namespace gomoku::gomocup {
namespace {

using SteadyClock = std::chrono::steady_clock;

int lineCountIn(const Words& words) {
  const int lines = words.size() == 2 ? parseInteger(words[1]).value_or(0) : 0;
  if (lines < 1) {
    throw BadRequest("YXNBEST takes a number of lines");
  }
  return lines;
}

}  // namespace

Brain::Brain(const BrainOptions& options)
    : engine_(options.weights),
      level_(options.level),
      seed_(options.seed.value_or(0)),
      openingRandom_(options.seed ? static_cast<unsigned>(seed_) : std::random_device()()) {
  engine_.margins = options.margins;
}

std::string Brain::answer(std::string_view line, const Channel& channel) {
  const Words words = wordsOf(line);
  if (words.empty() || unknown_.absorb(words)) {
    return {};
  }
  if (words[0] == "info") {
    const auto value = words.size() == 3 ? parseInteger<std::int64_t>(words[2]) : std::nullopt;
    return value ? take(words[1], *value) : "";
  }
  awaitingReply_.reset();
  if (words[0] == "start" || words[0] == "restart") {
    listing_.reset();
  }
  try {
    if (!listing_) {
      return runCommand(words, channel);
    }
    if (words[0] == "done") {
      return finishListing(channel);
    }
    list(words);
  } catch (const BadRequest& refusal) {
    return std::string("ERROR ") + refusal.what();
  }
  return {};
}

void Brain::ponder(const engine::StopFlag& stop) {
  if (settings_.ponders && awaitingReply_) {
    engine_.bestMove(*awaitingReply_, {.stop = &stop}, {.threads = settings_.threads});
  }
}

std::string Brain::runCommand(const Words& words, const Channel& channel) {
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
    return move({}, 1, channel);
  }
  if (command == "turn") {
    Stones stones = stones_;
    stones.add(pointIn(words), false);
    return move(std::move(stones), 1, channel);
  }
  if (command == "yxnbest") {
    return move(stones_, lineCountIn(words), channel);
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
  if (command == "yxshowinfo") {
    settings_.showsMessages = true;
    return "MESSAGE INFO MAX_THREAD_NUM " + std::to_string(engine::kMostThreads) +
           "\nMESSAGE INFO MAX_HASH_SIZE " + std::to_string(GameLimits::kMostHashBits);
  }
  if (command == "board" || command == "yxboard" || command == "swap2board") {
    listing_ = Listing{command};
  } else if (command == "yxhashclear") {
    engine_.transpositions.clear();
    engine_.histories.clear();
  } else if (!isStop(words)) {
    unknown_.begin(words);
    return "UNKNOWN command";
  }
  return {};
}

/// The manager reads nothing until it has sent DONE, and then one reply.
void Brain::list(const Words& words) {
  try {
    // In Swap2 nobody owns a stone yet.
    const bool owned = words.size() == 3 && (words[2] == "1" || words[2] == "2");
    const auto point = owned || (words.size() == 2 && listing_->command == "swap2board")
                           ? pointAt(words[0], words[1], size())
                           : std::nullopt;
    if (point) {
      listing_->stones.add(*point, owned && words[2] == "1");
    } else if (owned && words[0] == "-1" && words[1] == "-1") {
      listing_->stones.addPass(words[2] == "1");
    } else if (!isStop(words)) {
      throw BadRequest("a stone is x,y,1 or x,y,2, and on the board");
    }
  } catch (const BadRequest& refusal) {
    listing_->fault = refusal.what();
  }
}

std::string Brain::finishListing(const Channel& channel) {
  Listing listing = *std::exchange(listing_, std::nullopt);
  if (listing.fault) {
    throw BadRequest(*listing.fault);
  }
  if (listing.command == "board") {
    return move(std::move(listing.stones), 1, channel);
  }
  if (listing.command == "swap2board") {
    return playSwap2(listing.stones, channel);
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
  // The rule may be named just before the first move, whose clock is then running.
  for (const Rule rule : allRules()) {
    engine_.prepare(rule);
  }
  return restart();
}

std::string Brain::restart() {
  if (!size_) {
    throw BadRequest("START comes first");
  }
  stones_ = {};
  gameLimits_.startGame();
  ++seed_;
  return "OK";
}

std::string Brain::take(const std::string& key, std::int64_t value) {
  settings_.set(key, value);
  gameLimits_.set(key, value);
  if (key == "max_memory") {
    engine_.transpositions.limitTo(gameLimits_.mostTableBytes());
  } else if (key == "hash_size") {
    // It may be too large to set up in a move's time.
    engine_.transpositions.resize(gameLimits_.usefulTableBytes());
  } else if (key == "rule") {
    rule_ = ruleNumbered(value);
    if (value == 2) {
      return "MESSAGE rule 2 is played as Renju, as in Yixin-Board, not as the continuous game";
    }
  }
  return {};
}

engine::SearchLimits Brain::limitsForMove(const Channel& channel) {
  engine::SearchLimits limits = settings_.limits;
  limits.deadline = SteadyClock::now() + gameLimits_.mostTimeForMove();
  limits.usualTime = gameLimits_.usualTimeForMove();
  limits.stop = channel.stop;
  engine_.transpositions.resize(gameLimits_.usefulTableBytes());
  return limits;
}

std::string Brain::move(Stones stones, int lines, const Channel& channel) {
  const auto asked = SteadyClock::now();
  Position position = stones.position(variant());
  engine::SearchOptions options{.threads = settings_.threads, .lines = lines};
  if (settings_.showsBlocks) {
    options.listener = [&](const engine::Analysis& analysis) {
      channel.print(infoBlocks(analysis, size(), SteadyClock::now() - asked));
    };
  } else if (settings_.showsMessages || lines > 1) {
    options.listener = [&](const engine::Analysis& analysis) {
      channel.print(messageLines(analysis, size()));
    };
  }
  std::optional<Point> point;
  if (!isFinished(position)) {
    point = level_ ? engine::moveAtLevel(engine_, position, *level_, seed_, {.stop = channel.stop})
                   : engine_.bestMove(position, limitsForMove(channel), options).move;
  }
  if (!point) {
    throw BadRequest("the game is over");
  }
  stones.add(*point, true);
  stones_ = std::move(stones);
  if (!level_) {
    position.play(*point);
    awaitingReply_ = position;
  }
  gameLimits_.spend(SteadyClock::now() - asked);
  return coordinatesOf(*point, size());
}

std::string Brain::playSwap2(const Stones& listed, const Channel& channel) {
  const auto asked = SteadyClock::now();
  std::vector<Point> points = listed.points();
  if (!points.empty() && points.size() != 3 && points.size() != 5) {
    throw BadRequest("SWAP2BOARD takes 0, 3 or 5 stones");
  }
  Position position(variant());
  for (const Point point : points) {
    position.play(point);
  }
  constexpr std::uint64_t kNodesAtLevel = 500'000;
  engine::SearchLimits limits{.nodes = kNodesAtLevel, .stop = channel.stop};
  if (level_) {
    engine_.resetFor(kNodesAtLevel);
  } else {
    limits = limitsForMove(channel);
    // Many searches share the time, so the usual time of one move is the most for all.
    if (const auto usual = std::exchange(limits.usualTime, std::nullopt)) {
      limits.deadline = std::min(*limits.deadline, asked + *usual);
    }
  }
  const std::vector<Point> added = engine::swap2Stones(engine_, position, limits, openingRandom_);
  points.insert(points.end(), added.begin(), added.end());
  // If TURN comes next, the opponent has the side to move.
  stones_ = {};
  for (std::size_t index = 0; index < points.size(); ++index) {
    stones_.add(points[index], (points.size() - index) % 2 == 1);
  }
  gameLimits_.spend(SteadyClock::now() - asked);
  return added.empty() ? "SWAP" : coordinatesOf(added, size());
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

Variant Brain::variant() const {
  if (!rule_) {
    throw BadRequest("the rule must be 0 (freestyle), 1 (Standard) or 4 (Renju)");
  }
  return {*rule_, size()};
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
