#include "records/move_list/move_words.hpp"

#include "gomoku/model/ascii.hpp"

namespace gomoku {

bool takePass(std::string_view& text) {
  for (const std::string_view word : {"pass", "Pass", "PASS", "虛手", "虚手", "停一手", "パス"}) {
    if (!text.starts_with(word)) {
      continue;
    }
    // "passg9" is two moves, and "passed" none.
    const std::string_view rest = text.substr(word.size());
    if (rest.empty() || !isAsciiLetter(rest[0]) || (rest.size() > 1 && isAsciiDigit(rest[1])) ||
        rest.starts_with(word)) {
      text = rest;
      return true;
    }
  }
  return false;
}

std::optional<std::string_view> foreignPointIn(std::string_view line) {
  // The letters of two bytes: accented Latin, Greek and Cyrillic.
  const auto startsLetter = [](char byte) { return byte >= '\xC3' && byte <= '\xD4'; };
  for (std::size_t index = 0; index + 2 < line.size(); ++index) {
    const bool startsWord =
        index == 0 || (isAscii(line[index - 1]) && !isAsciiLetter(line[index - 1]));
    if (startsWord && startsLetter(line[index]) && !line.substr(index).starts_with("×") &&
        isAsciiDigit(line[index + 2])) {
      std::string_view rest = line.substr(index + 2);
      return line.substr(index, 2 + takeWhile(rest, isAsciiDigit).size());
    }
  }
  return std::nullopt;
}

bool mentionsMove(std::string_view line) {
  std::string_view alone = trimSpace(line);
  takeWhile(alone, [](char byte) { return isAscii(byte) && !isAsciiLetter(byte); });
  if (takePass(alone) && alone.size() <= 1) {
    return true;
  }
  for (std::string_view rest = line; !rest.empty();) {
    takeWhile(rest, [](char byte) { return !isAsciiWordPart(byte); });
    std::string_view word = takeWhile(rest, isAsciiWordPart);
    takeWhile(word, isAsciiDigit);
    while (takePass(word)) {
    }
    if (word.size() > 1 && isAsciiLetter(word[0]) && isAsciiDigit(word[1])) {
      return true;
    }
  }
  return foreignPointIn(line).has_value();
}

}  // namespace gomoku
