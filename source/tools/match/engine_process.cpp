#include "tools/match/engine_process.hpp"

#include <thread>
#include <utility>

#include "gomoku/gomocup/words.hpp"
#include "gomoku/model/ascii.hpp"

namespace gomoku::match {
namespace {

using gomocup::coordinatesOf;

std::string settingsFor(const MatchOptions& options, int seat) {
  constexpr std::array kRuleNumbers{0, 1, 4};
  return "INFO rule " +
         std::to_string(kRuleNumbers[static_cast<std::size_t>(options.variant.rule)]) +
         "\nINFO timeout_turn " + std::to_string(options.times[seat].count()) +
         "\nINFO timeout_match 100000000\nINFO thread_num 1\n" +
         (options.nodes ? "INFO max_node " + std::to_string(*options.nodes) + '\n' : "");
}

/// In playing order, since some engines ignore whose a stone is said to be.
std::string boardRequest(const Position& position) {
  std::string request = "BOARD\n";
  for (const Point point : position.moves()) {
    request += coordinatesOf(point, position.board().size()) +
               (position.board().at(point) == position.toMove() ? ",1\n" : ",2\n");
  }
  return request + "DONE\n";
}

/// Anything else is a remark, or a piece of one: PentaZen breaks some of its own over two lines.
bool isReply(const gomocup::Words& words) {
  if (words.size() == 2 && parseInteger<std::int64_t>(words[0]) &&
      parseInteger<std::int64_t>(words[1])) {
    return true;
  }
  return !words.empty() && (words[0] == "ok" || words[0] == "error" || words[0] == "unknown");
}

}  // namespace

std::optional<std::string> EngineProcess::ask(const std::string& request,
                                              Clock::duration patience) {
  std::this_thread::sleep_until(replied_ + options_.gap);
  asked_ = Clock::now();
  process_->write(request);
  while (auto line = process_->readLine(asked_ + patience)) {
    if (isReply(gomocup::wordsOf(*line))) {
      replied_ = Clock::now();
      return line;
    }
  }
  return std::nullopt;
}

bool EngineProcess::agreesTo(const std::string& request) {
  return gomocup::wordsOf(ask(request, std::chrono::seconds(10)).value_or("")) ==
         gomocup::Words{"ok"};
}

void EngineProcess::startGame() {
  knowsBoard_ = false;
  if (process_ && agreesTo("RESTART\n")) {
    return;
  }
  process_ = std::make_unique<Process>(options_.commands[seat_]);
  if (!agreesTo(settingsFor(options_, seat_) + "START " + std::to_string(options_.variant.size) +
                '\n')) {
    throw std::runtime_error("no OK after START from " + options_.commands[seat_]);
  }
  process_->write(settingsFor(options_, seat_));
}

std::variant<Point, Fault> EngineProcess::move(const Position& position) {
  const int size = position.board().size();
  const std::string request = std::exchange(knowsBoard_, true)
                                  ? "TURN " + coordinatesOf(position.moves().back(), size) + '\n'
                                  : boardRequest(position);
  const auto reply =
      ask("INFO time_left 100000000\n" + request, options_.times[seat_] + options_.tolerance);
  const gomocup::Words words = gomocup::wordsOf(reply.value_or(""));
  const auto point = words.size() == 2 ? gomocup::pointAt(words[0], words[1], size) : std::nullopt;
  if (point && !position.refusalAt(*point)) {
    return *point;
  }
  const Fault silence = process_->hasEnded() ? Fault::Crash : Fault::Time;
  // A late answer must not be taken for the next game's.
  process_.reset();
  return reply ? Fault::IllegalMove : silence;
}

}  // namespace gomoku::match
