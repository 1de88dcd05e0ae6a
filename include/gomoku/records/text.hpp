#pragma once

#include "gomoku/model/ascii.hpp"

namespace gomoku {

inline constexpr char32_t kReplacementCharacter = 0xFFFD;

/// Removes the first character of `text`, which is not empty. If that is not valid UTF-8, removes
/// one byte and returns nothing.
std::optional<char32_t> takeCharacter(std::string_view& text);

void appendUtf8(std::string& text, char32_t character);

/// Turns full-width characters, wide spaces and East Asian punctuation into ASCII, one for one, so
/// that places stay the same.
std::string narrowed(std::string_view text);

}  // namespace gomoku
