#pragma once

#include <charconv>
#include <concepts>
#include <optional>
#include <string>
#include <string_view>

/// Small tools for ASCII that, unlike <cctype>, do not depend on the locale.
namespace gomoku {

constexpr bool isAsciiDigit(char byte) {
  return byte >= '0' && byte <= '9';
}
constexpr bool isAsciiLower(char byte) {
  return byte >= 'a' && byte <= 'z';
}
constexpr bool isAsciiUpper(char byte) {
  return byte >= 'A' && byte <= 'Z';
}
constexpr bool isAsciiLetter(char byte) {
  return isAsciiLower(byte) || isAsciiUpper(byte);
}
constexpr bool isAsciiWordPart(char byte) {
  return isAsciiLetter(byte) || isAsciiDigit(byte);
}
constexpr bool isAscii(char byte) {
  return (byte & 0x80) == 0;
}
constexpr bool isAsciiSpace(char byte) {
  return byte == ' ' || (byte >= '\t' && byte <= '\r');
}

constexpr char asciiLower(char byte) {
  return isAsciiUpper(byte) ? static_cast<char>(byte - 'A' + 'a') : byte;
}

std::string asciiLower(std::string_view text);

/// Removes and returns the longest start of `text` whose bytes all pass `test`.
template <typename Test>
constexpr std::string_view takeWhile(std::string_view& text, Test test) {
  std::size_t length = 0;
  while (length < text.size() && test(text[length])) {
    ++length;
  }
  const std::string_view taken = text.substr(0, length);
  text.remove_prefix(length);
  return taken;
}

std::string_view trimSpace(std::string_view text);

/// Removes a line with its end, and returns it without.
std::string_view takeLine(std::string_view& text);

/// Nothing unless the whole of `text` is a number that fits.
template <std::integral Number = int>
std::optional<Number> parseInteger(std::string_view text) {
  Number number = 0;
  const char* const end = text.data() + text.size();
  const auto [stop, error] = std::from_chars(text.data(), end, number);
  return error == std::errc{} && stop == end ? std::optional(number) : std::nullopt;
}

}  // namespace gomoku
