#include "gomoku/gomocup/unknown_commands.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "gomoku/model/ascii.hpp"

namespace gomoku::gomocup {
namespace {

/// Yixin's and Rapfi's commands whose file is named on the next line.
constexpr std::array<std::string_view, 12> kCommandsWithPath{
    "yxhashdump", "yxhashload", "yxsetdatabase", "yxdbtotxt",    "yxdbtotxtall", "yxlibtodb",
    "yxdbtolib",  "yxdbsplit",  "yxdbmerge",     "reloadconfig", "loadmodel",    "exportmodel"};

bool isPointLine(const Words& words) {
  return parseInteger(words[0]).has_value();
}

}  // namespace

void UnknownCommands::begin(const Words& words) {
  if (words.size() == 1 && std::ranges::count(kCommandsWithPath, words[0]) != 0) {
    expected_ = Sequel::Path;
  } else if (!isPointLine(words) && words[0] != "done") {
    expected_ = Sequel::Points;
  }
}

bool UnknownCommands::absorb(const Words& words) {
  if (expected_ == Sequel::Points && isPointLine(words)) {
    return true;
  }
  const Sequel last = std::exchange(expected_, Sequel::None);
  return last == Sequel::Path || (last == Sequel::Points && words[0] == "done");
}

}  // namespace gomoku::gomocup
