#include "gomoku/gomocup/command_loop.hpp"

#include <future>
#include <istream>
#include <ostream>
#include <utility>

#include "gomocup/request_queue.hpp"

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

/// Nobody could catch what this throws, since the reader may be waiting for a line.
void answerAll(Brain& brain, RequestQueue& requests, std::ostream& out) noexcept {
  const Brain::Channel channel{&requests.stopSearch(),
                               [&](const std::string& text) { out << text << std::endl; }};
  while (const auto line = requests.pop()) {
    if (const std::string answer = brain.answer(*line, channel); !answer.empty()) {
      channel.print(answer);
    }
    if (!requests.stopPondering()) {
      brain.ponder(requests.stopPondering());
    }
  }
}

}  // namespace

void runCommandLoop(Brain& brain, std::istream& in, std::ostream& out) {
  // Reading must not flush the stream that the other thread writes to.
  in.tie(nullptr);
  RequestQueue requests;
  const auto answering = std::async(std::launch::async, [&] { answerAll(brain, requests, out); });
  while (auto line = readLine(in)) {
    const Words words = wordsOf(*line);
    if (!words.empty() && words[0] == "end") {
      return requests.end();
    }
    if (!words.empty()) {
      requests.push(std::move(*line));
    }
  }
  requests.close();
}

}  // namespace gomoku::gomocup
