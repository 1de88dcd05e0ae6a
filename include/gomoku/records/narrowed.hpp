#pragma once

#include <string>
#include <string_view>

namespace gomoku {

/// Turns the full-width characters, wide spaces and East Asian punctuation of valid UTF-8 into
/// ASCII, one for one, so that lines and columns stay the same.
std::string narrowed(std::string_view text);

}  // namespace gomoku
