#pragma once

#include <regex>
#include <sstream>

#include "gomoku/gomocup/command_loop.hpp"
#include "support/games.hpp"

namespace gomoku::test {

struct Manager {
  Manager() { brain.answer("INFO max_node 300", {}); }

  /// The replies, joined by bars.
  std::string send(const std::string& lines) {
    std::istringstream in(lines);
    std::ostringstream out;
    gomocup::runCommandLoop(brain, in, out);
    std::string replies = out.str();
    std::ranges::replace(replies, '\n', '|');
    return replies.substr(0, replies.size() - 1);
  }

  bool refuses(const std::string& lines) {
    const std::string reply = send(lines);
    return reply.starts_with("ERROR ") && reply.find('|') == std::string::npos;
  }

  boost::test_tools::assertion_result answers(const std::string& lines, const char* pattern) {
    const std::string reply = send(lines);
    boost::test_tools::assertion_result result = std::regex_match(reply, std::regex(pattern));
    result.message() << reply;
    return result;
  }

  gomocup::Brain brain{{.seed = 0}};
};

}  // namespace gomoku::test
