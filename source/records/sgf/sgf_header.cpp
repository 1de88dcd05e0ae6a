#include "records/sgf/sgf_header.hpp"

#include <algorithm>

#include "gomoku/records/record_error.hpp"
#include "gomoku/records/text.hpp"
#include "records/sgf/sgf_values.hpp"

namespace gomoku {
namespace {

/// The first value of each kind, as parts of the text.
struct HeaderValues {
  std::optional<std::string_view> game;
  std::optional<std::string_view> size;
  std::optional<std::string_view> ownRule;
  std::optional<std::string_view> signOfGo;
  /// A copy, since it is unescaped.
  std::string rule;
};

bool isSignOfGo(std::string_view key, std::string_view value) {
  if (key == "RU") {
    constexpr std::array<std::string_view, 8> kGoRules{
        "japanese", "chinese", "korean", "aga", "nz", "goe", "ing", "tromp-taylor"};
    return std::find(kGoRules.begin(), kGoRules.end(), asciiLower(value)) != kGoRules.end();
  }
  return (key == "KM" && value.find_first_of("123456789") != std::string_view::npos) ||
         (key == "HA" && parseInteger(value).value_or(0) > 1) ||
         (key == "RE" && value.ends_with(".5"));
}

/// Reads the first node, and any after it that come before the first move.
HeaderValues headerValues(SgfLexer lexer) {
  HeaderValues values;
  bool hasMove = false;
  lexer.next();
  for (auto token = lexer.next();
       token == SgfLexer::Token::Property || (token == SgfLexer::Token::Node && !hasMove);
       token = lexer.next()) {
    if (token == SgfLexer::Token::Node) {
      continue;
    }
    const std::string key = lexer.key();
    const std::string_view written = *lexer.nextValue();
    const std::string_view value = trimSpace(written);
    const auto keepFirst = [value](std::optional<std::string_view>& kept, bool matches) {
      if (matches && !kept && !value.empty()) {
        kept = value;
      }
    };
    keepFirst(values.game, key == "GM");
    keepFirst(values.size, key == "SZ");
    if (key == "RU" && values.rule.empty()) {
      values.rule = trimSpace(unescapeSgf(written, SgfText::Plain));
    }
    keepFirst(values.ownRule, key == kOwnRuleProperty);
    keepFirst(values.signOfGo, isSignOfGo(key, value));
    hasMove = hasMove || key == "B" || key == "W";
  }
  return values;
}

/// "15", or "15:15"
std::optional<int> squareSize(std::string_view value) {
  const std::size_t split = value.find_first_of(":x");
  const auto width = parseInteger(trimSpace(value.substr(0, split)));
  return split == std::string_view::npos ||
                 parseInteger(trimSpace(value.substr(split + 1))) == width
             ? width
             : std::nullopt;
}

}  // namespace

SgfHeader readSgfHeader(std::string_view text, std::size_t start) {
  constexpr int kGo = 1;
  constexpr int kChess = 3;
  constexpr int kGomoku = 4;
  constexpr int kGomokuInSomePrograms = 5;

  const HeaderValues values = headerValues(SgfLexer(text, start));
  const int game = values.game ? parseInteger(*values.game).value_or(0) : kGo;
  if (game != kGo && game != kGomoku && game != kGomokuInSomePrograms) {
    throw errorAt(game == kChess ? RecordFault::GameOfChess : RecordFault::OtherGame, text,
                  *values.game);
  }
  SgfHeader header;
  if (values.size) {
    header.size = squareSize(*values.size).value_or(0);
    if (!Variant{.size = header.size}.isOffered()) {
      const bool isGo = values.game && game == kGo && header.size > 0;
      throw errorAt(isGo ? RecordFault::GameOfGo : RecordFault::BadSize, text,
                    isGo ? *values.game : *values.size);
    }
  }
  header.rule = ruleCalled(values.rule);
  if (!header.rule) {
    header.rule = ruleCalled(values.ownRule.value_or(""));
  }
  // Nobody plays Go on 15 lines: there, komi and the like are only an editor's defaults.
  const bool saysClassicSize = values.size && header.size == Board::kClassicSize;
  header.mayBeGo = game == kGo && !header.rule && !saysClassicSize;
  if (header.mayBeGo && values.signOfGo) {
    throw errorAt(RecordFault::GameOfGo, text, *values.signOfGo);
  }
  return header;
}

}  // namespace gomoku
