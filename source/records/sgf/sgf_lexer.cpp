#include "records/sgf/sgf_lexer.hpp"

#include <algorithm>
#include <array>

#include "gomoku/records/record_error.hpp"
#include "gomoku/records/text.hpp"
#include "records/sgf/sgf_values.hpp"

namespace gomoku {
namespace {

/// With the no-break and ideographic spaces that a record gains on a web page.
void skipSgfSpace(std::string_view& text) {
  for (takeWhile(text, isAsciiSpace); text.starts_with("\u00A0") || text.starts_with("\u3000");
       takeWhile(text, isAsciiSpace)) {
    takeCharacter(text);
  }
}

/// Whether a property starts `text` that nobody would write after a bracket in prose.
bool startsWithTypicalProperty(std::string_view text) {
  constexpr std::array<std::string_view, 7> kNames{"GM", "FF", "SZ", "CA", "AP", "AB", "AW"};
  const std::string_view name = takeWhile(text, isAsciiUpper);
  if (!text.starts_with('[')) {
    return false;
  }
  if (name == "B" || name == "W") {
    return text.size() > 3 && isAsciiLower(text[1]) && isAsciiLower(text[2]) && text[3] == ']';
  }
  return isPlainTextProperty(name) || std::find(kNames.begin(), kNames.end(), name) != kNames.end();
}

}  // namespace

void SgfLexer::skipSpace() {
  skipSgfSpace(rest_);
}

SgfLexer::Token SgfLexer::next() {
  while (nextValue()) {
  }
  skipSpace();
  if (rest_.empty()) {
    throw errorAt(RecordFault::UnclosedGame, text_, rest_);
  }
  const std::string_view start = rest_;
  spelling_ = takeWhile(rest_, isAsciiWordPart);
  if (!spelling_.empty()) {
    skipSpace();
    if (!rest_.starts_with('[')) {
      throw errorAt(rest_.empty() ? RecordFault::UnclosedGame : RecordFault::UnexpectedText, text_,
                    start);
    }
    inProperty_ = true;
    return Token::Property;
  }
  spelling_ = rest_.substr(0, 1);
  rest_.remove_prefix(1);
  switch (spelling_.front()) {
    case ';':
      return Token::Node;
    case '(':
      if (++depth_ > kMaxRecordDepth) {
        throw errorAt(RecordFault::TooDeep, text_, start);
      }
      return Token::Open;
    case ')':
      return --depth_ == 0 ? Token::End : Token::Close;
    default:
      throw errorAt(RecordFault::UnexpectedText, text_, start);
  }
}

std::optional<std::string_view> SgfLexer::nextValue() {
  skipSpace();
  inProperty_ = inProperty_ && rest_.starts_with('[');
  if (!inProperty_) {
    return std::nullopt;
  }
  for (std::size_t end = 1; end < rest_.size(); end += rest_[end] == '\\' ? 2 : 1) {
    if (rest_[end] == ']') {
      const std::string_view value = rest_.substr(1, end - 1);
      rest_.remove_prefix(end + 1);
      return value;
    }
  }
  throw errorAt(RecordFault::UnclosedValue, text_, rest_);
}

std::string SgfLexer::key() const {
  std::string key(spelling_);
  if (std::any_of(key.begin(), key.end(), isAsciiUpper)) {
    std::erase_if(key, isAsciiLower);
  } else {
    for (char& byte : key) {
      byte = isAsciiLower(byte) ? static_cast<char>(byte - 'a' + 'A') : byte;
    }
  }
  return key;
}

std::size_t findSgfGame(std::string_view text, std::size_t from) {
  std::string_view rest = text.substr(from);
  skipSgfSpace(rest);
  const std::size_t firstMark = text.size() - rest.size();
  for (std::size_t start = text.find('(', from); start != std::string_view::npos;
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

}  // namespace gomoku
