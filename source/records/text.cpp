#include "gomoku/records/text.hpp"

#include <algorithm>
#include <array>

namespace gomoku {
namespace {

char32_t narrowCharacter(char32_t character) {
  if (character >= U'！' && character <= U'～') {
    return character - U'！' + U'!';
  }
  if (std::u32string_view(U"\u00A0\u2009\u200B\u202F\u3000\uFEFF\u001A").find(character) !=
      std::u32string_view::npos) {
    return U' ';
  }
  return std::u32string_view(U"、。､・→–—“”‘’「」").find(character) != std::u32string_view::npos
             ? U','
             : character;
}

}  // namespace

std::optional<char32_t> takeCharacter(std::string_view& text) {
  const auto lead = static_cast<unsigned char>(text.front());
  text.remove_prefix(1);
  if (lead < 0x80) {
    return lead;
  }
  const std::size_t trailCount = 1U + (lead >= 0xE0 ? 1U : 0U) + (lead >= 0xF0 ? 1U : 0U);
  if (lead < 0xC2 || lead > 0xF4 || text.size() < trailCount) {
    return std::nullopt;
  }
  char32_t character = lead & (0x3FU >> trailCount);
  for (const char trail : text.substr(0, trailCount)) {
    if ((trail & 0xC0) != 0x80) {
      return std::nullopt;
    }
    character = character << 6 | static_cast<char32_t>(trail & 0x3F);
  }
  constexpr std::array<char32_t, 4> kSmallest{0, 0x80, 0x800, 0x10000};
  if (character < kSmallest[trailCount] || character > 0x10FFFF ||
      (character >= 0xD800 && character < 0xE000)) {
    return std::nullopt;
  }
  text.remove_prefix(trailCount);
  return character;
}

void appendUtf8(std::string& text, char32_t character) {
  if (character < 0x80) {
    text += static_cast<char>(character);
    return;
  }
  int trailCount = 1 + (character >= 0x800 ? 1 : 0) + (character >= 0x10000 ? 1 : 0);
  text += static_cast<char>(0xFF80U >> trailCount | character >> (6 * trailCount));
  while (trailCount-- > 0) {
    text += static_cast<char>(0x80U | (character >> (6 * trailCount) & 0x3FU));
  }
}

std::string narrowed(std::string_view text) {
  std::string narrow;
  narrow.reserve(text.size());
  while (!text.empty()) {
    narrow += takeWhile(text, [](char byte) { return isAscii(byte) && byte != '\x1A'; });
    if (!text.empty()) {
      appendUtf8(narrow, narrowCharacter(takeCharacter(text).value_or(kReplacementCharacter)));
    }
  }
  return narrow;
}

}  // namespace gomoku
