#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "gomoku/model/game/game_tree.hpp"

namespace gomoku {

/// Our own property for the rule, written only where RU holds a text that does not tell it.
inline constexpr std::string_view kOwnRuleProperty = "WXRULE";

/// Our own property for a guess at the rule that the moves alone would not give again.
inline constexpr std::string_view kGuessedRuleProperty = "WXGUESS";

/// Our own property for the character set of a library that the game was read from.
inline constexpr std::string_view kCodePageProperty = "WXCODEPAGE";

inline constexpr std::array<std::pair<std::string_view, std::string GameInfo::*>, 3> kSgfInfoTexts{
    {{"PB", &GameInfo::black}, {"PW", &GameInfo::white}, {"DT", &GameInfo::date}}};

/// In a value that may be composed, `a:b` and `a\:b` differ. Such a value keeps the backslashes
/// directly before a colon as they are written, and loses all other escapes.
enum class SgfText : std::uint8_t { Plain, MaybeComposed };

/// Whether SGF defines the property as plain text, as it does the players' names.
bool isPlainTextProperty(std::string_view name);

inline SgfText textKindOf(std::string_view property) {
  return isPlainTextProperty(property) ? SgfText::Plain : SgfText::MaybeComposed;
}

std::string unescapeSgf(std::string_view value, SgfText kind);
void appendEscapedSgf(std::string& out, std::string_view text, SgfText kind);

/// Reads "hh", or "h8" as some people write it. The point may be off the board.
std::optional<Point> parseSgfPoint(std::string_view value, int boardSize);
void appendSgfPoint(std::string& out, Point point, int boardSize);

bool isSgfPass(std::string_view value, int boardSize);

/// Reads RE. Only the moves can tell a five, so only resignation and time are stated.
std::optional<Result> parseSgfResult(std::string_view value);
std::string sgfResultText(Result result);

}  // namespace gomoku
