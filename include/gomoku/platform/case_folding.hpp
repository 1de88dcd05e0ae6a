#pragma once

#include <string>
#include <string_view>

namespace gomoku {

/// UTF-8 text in the one form that all its spellings share: without capitals in any alphabet, and
/// with no difference between wide and narrow letters, or between the ways to encode an accent. It
/// does not depend on the locale, as wxString's case does.
std::string foldCase(std::string_view text);

}  // namespace gomoku
