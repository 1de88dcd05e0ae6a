#include "gomoku/records/narrowed.hpp"

#include <utf8.h>

namespace gomoku {
namespace {

char32_t narrowCharacter(char32_t character) {
  const auto isAmong = [&](std::u32string_view set) {
    return set.find(character) != std::u32string_view::npos;
  };
  if (character >= U'！' && character <= U'～') {
    return character - U'！' + U'!';
  }
  if (isAmong(U"\u00A0\u2009\u200B\u202F\u3000\uFEFF\u001A")) {
    return U' ';
  }
  return isAmong(U"、。､・→–—“”‘’「」") ? U',' : character;
}

}  // namespace

std::string narrowed(std::string_view text) {
  std::string narrow;
  narrow.reserve(text.size());
  const char* const end = text.data() + text.size();
  for (const char* next = text.data(); next != end;) {
    if (*next >= ' ' && *next <= '~') {
      narrow += *next++;
    } else {
      utf8::append(narrowCharacter(utf8::next(next, end)), narrow);
    }
  }
  return narrow;
}

}  // namespace gomoku
