#include "gomoku/gomocup/command_loop.hpp"

#include <algorithm>
#include <future>
#include <istream>
#include <ostream>
#include <utility>

namespace gomoku::gomocup {
namespace {

/// Keeps only the start of an endless line, so that it cannot use up the memory.
std::optional<std::string> readLine(std::istream& in) {
  constexpr std::size_t kLongest = 4096;
  std::string line;
  for (char byte = 0; in.get(byte) && byte != '\n' && byte != '\r';) {
    if (line.size() < kLongest) {
      line += byte;
    }
  }
  return in || !line.empty() ? std::optional(line) : std::nullopt;
}

}  // namespace

void runCommandLoop(Brain& brain, std::istream& in, std::ostream& out) {
  // A script may send END straight after its last request; a manager waits a second for the exit.
  constexpr std::chrono::milliseconds kGrace{300};
  constexpr std::size_t kMostWaiting = 100;
  engine::StopFlag stop = false;
  const auto reply = [&](const std::string& line) {
    if (const std::string answer = brain.answer(line, &stop); !answer.empty()) {
      out << answer << std::endl;
    }
  };
  // Reading must not flush the stream that the other thread writes to.
  in.tie(nullptr);
  std::future<void> thought;
  // Settings that come during a search wait here, so that an END behind them is still seen.
  std::vector<std::string> settings;
  while (const auto line = readLine(in)) {
    const Words words = wordsOf(*line);
    if (words.empty()) {
      continue;
    }
    const std::string& command = words[0];
    if (thought.valid() && command == "info" && settings.size() < kMostWaiting) {
      settings.push_back(*line);
      continue;
    }
    if (thought.valid()) {
      stop = command == "yxstop" ||
             (command == "end" && thought.wait_for(kGrace) == std::future_status::timeout);
      thought.get();
      stop = false;
      std::ranges::for_each(std::exchange(settings, {}), reply);
    }
    if (command == "end") {
      return;
    }
    if (command == "begin" || command == "turn" || command == "done") {
      thought = std::async(std::launch::async, reply, *line);
    } else {
      reply(*line);
    }
  }
}

}  // namespace gomoku::gomocup
