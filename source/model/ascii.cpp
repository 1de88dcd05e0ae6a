#include "gomoku/model/ascii.hpp"

#include <algorithm>

namespace gomoku {

std::string asciiLower(std::string_view text) {
  std::string lower(text);
  for (char& byte : lower) {
    byte = asciiLower(byte);
  }
  return lower;
}

std::string_view trimSpace(std::string_view text) {
  takeWhile(text, isAsciiSpace);
  while (!text.empty() && isAsciiSpace(text.back())) {
    text.remove_suffix(1);
  }
  return text;
}

std::string_view takeLine(std::string_view& text) {
  const std::string_view line = text.substr(0, text.find('\n'));
  text.remove_prefix(std::min(line.size() + 1, text.size()));
  return line;
}

}  // namespace gomoku
