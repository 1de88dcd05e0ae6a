#pragma once

#include <utf8.h>

#include <algorithm>
#include <cstddef>
#include <string_view>

/// Finds the edges of characters in valid UTF-8, so that a text is never cut within one.
namespace gomoku {

/// The start of the character that holds the byte at `index`, or the text's size beyond its end.
inline std::size_t characterStart(std::string_view text, std::size_t index) {
  if (index >= text.size()) {
    return text.size();
  }
  const auto* position = text.data() + index + 1;
  utf8::unchecked::prior(position);
  return static_cast<std::size_t>(position - text.data());
}

/// `index` if a character starts there, and otherwise the end of the one that holds that byte.
inline std::size_t characterEnd(std::string_view text, std::size_t index) {
  const std::size_t start = characterStart(text, index);
  if (start == index || start == text.size()) {
    return start;
  }
  const auto* position = text.data() + start;
  utf8::unchecked::next(position);
  return static_cast<std::size_t>(position - text.data());
}

}  // namespace gomoku
