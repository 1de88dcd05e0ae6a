#include <algorithm>
#include <array>
#include <utility>

#include "gomoku/model/ascii.hpp"
#include "records/sgf/sgf.hpp"
#include "records/sgf/sgf_lexer.hpp"
#include "records/sgf/sgf_values.hpp"

namespace gomoku {
namespace {

/// Whether `text` begins with a property that belongs at the head of a game.
bool startsWithHeader(std::string_view text) {
  constexpr std::array<std::string_view, 5> kNames{"GM", "FF", "SZ", "CA", "AP"};
  const std::string_view name = takeWhile(text, isAsciiUpper);
  return text.starts_with('[') && name != "N" &&
         (isPlainTextProperty(name) || std::ranges::count(kNames, name) > 0);
}

/// Whether a property starts `text` that nobody would write after a bracket in prose.
bool startsWithTypicalProperty(std::string_view text) {
  if (text.starts_with("B[") || text.starts_with("W[")) {
    return text.size() > 4 && isAsciiLower(text[2]) && isAsciiLower(text[3]) && text[4] == ']';
  }
  return text.starts_with("AB[") || text.starts_with("AW[") || startsWithHeader(text);
}

/// `text` follows an opening bracket.
bool startsWithHeaderNode(std::string_view text) {
  takeWhile(text, [](char byte) { return byte == ';' || isAsciiSpace(byte); });
  return startsWithHeader(text);
}

/// Where the next game begins, if a game that was cut off within a value has run into it.
const char* gameStartWithin(std::string_view value) {
  if (value.find('[') == std::string_view::npos) {
    return nullptr;
  }
  for (std::size_t start = value.find("\n(;"); start != std::string_view::npos;
       start = value.find("\n(;", start + 1)) {
    if (const std::string_view rest = value.substr(start + 2); startsWithHeaderNode(rest)) {
      // A text that quotes a game escapes its brackets.
      const bool isQuoted = rest.substr(0, rest.find(']')).ends_with('\\');
      return isQuoted ? nullptr : value.data() + start;
    }
  }
  return nullptr;
}

/// The length of the game that begins `text`; nothing if the text runs out first. `headerEndsIt`
/// takes a variation that begins like a game for the next game.
std::optional<std::size_t> sgfGameLength(std::string_view text, bool headerEndsIt) {
  using Token = SgfLexer::Token;
  SgfLexer lexer(text);
  Token token = lexer.next();
  for (int nodes = 0; !SgfLexer::isLast(token); token = lexer.next()) {
    // A game so far past the limits will be refused, and need not be followed to its end.
    nodes += token == Token::Node ? 1 : 0;
    if (nodes > 2 * GameSizeLimits().nodes || lexer.depth() > GameSizeLimits().nodes) {
      const char* const next = gameStartWithin(lexer.rest());
      return next != nullptr ? next - text.data() : text.size();
    }
    if (headerEndsIt && token == Token::Open && lexer.depth() > 1 &&
        startsWithHeaderNode(lexer.rest())) {
      return lexer.spelling().data() - text.data();
    }
    while (const auto value = lexer.nextValue()) {
      if (const char* const next = gameStartWithin(value->text)) {
        return next - text.data();
      }
    }
  }
  if (token != Token::End) {
    return std::nullopt;
  }
  // After one closing bracket too many, the remaining moves must not pass for prose.
  std::string_view after = lexer.rest();
  takeWhile(after, [](char byte) { return byte == ')' || isAsciiSpace(byte); });
  const bool movesFollow = after.starts_with(";B[") || after.starts_with(";W[");
  return movesFollow ? text.size() - after.size() + 3 : text.size() - lexer.rest().size();
}

}  // namespace

/// Passes over prose and its brackets.
std::size_t findSgf(std::string_view text) {
  std::string_view rest = text;
  skipSgfSpace(rest);
  const std::size_t firstMark = text.size() - rest.size();
  for (std::size_t start = text.find('('); start != std::string_view::npos;
       start = text.find('(', text.size() - rest.size())) {
    rest = text.substr(start + 1);
    skipSgfSpace(rest);
    if (!rest.starts_with(';')) {
      if (startsWithTypicalProperty(rest)) {
        return start;
      }
      continue;
    }
    takeWhile(rest, [](char byte) { return byte == ';' || byte == '(' || isAsciiSpace(byte); });
    skipSgfSpace(rest);
    const bool hasName = !takeWhile(rest, isAsciiWordPart).empty();
    skipSgfSpace(rest);
    // Within prose "(;)" is a wink, but on its own it is an empty game.
    if ((hasName && rest.starts_with('[')) ||
        (start == firstMark && (hasName || rest.empty() || rest.starts_with(')')))) {
      return start;
    }
  }
  return std::string_view::npos;
}

void splitSgf(Contents& contents) {
  std::string_view rest = contents.text;
  bool someGameIsUnclosed = false;
  for (std::size_t start = findSgf(rest); start != std::string_view::npos; start = findSgf(rest)) {
    rest.remove_prefix(start);
    auto length = sgfGameLength(rest, someGameIsUnclosed);
    if (!length && !someGameIsUnclosed) {
      someGameIsUnclosed = true;
      length = sgfGameLength(rest, true);
    }
    contents.addGame(rest.substr(0, length.value_or(rest.size())));
    rest.remove_prefix(contents.games.back().size());
  }
}

}  // namespace gomoku
