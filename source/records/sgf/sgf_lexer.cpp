#include "records/sgf/sgf_lexer.hpp"

#include <algorithm>

#include "gomoku/model/ascii.hpp"
#include "records/sgf/sgf_values.hpp"

namespace gomoku {
namespace {

constexpr std::size_t kNowhere = std::string_view::npos;

/// How far past a `]` another is looked for that would make it part of the text.
constexpr std::size_t kFarthestBracket = std::size_t{1} << 16U;

/// The first `]` after `open` that no backslash escapes.
std::size_t closingBracket(std::string_view text, std::size_t open) {
  for (std::size_t end = open + 1; end < text.size(); end += text[end] == '\\' ? 2 : 1) {
    if (text[end] == ']') {
      return end;
    }
  }
  return kNowhere;
}

/// Whether the way `text` begins is SGF and hardly prose. `afterValue` says that it directly
/// follows a `]`, where less is needed to tell.
bool resumesSgf(std::string_view text, bool afterValue) {
  if (text.starts_with(')')) {
    return afterValue;
  }
  bool startsNode = false;
  for (int marks = 0; marks < 3 && (text.starts_with(';') || text.starts_with('(')); ++marks) {
    startsNode = startsNode || text.starts_with(';');
    text.remove_prefix(1);
    skipSgfSpace(text);
  }
  if (!startsNode && !afterValue) {
    return false;
  }
  const std::string_view name = takeWhile(text, isAsciiWordPart);
  if (name.empty()) {
    return startsNode && (text.starts_with(')') || text.starts_with(';'));
  }
  if (startsNode) {
    skipSgfSpace(text);
  }
  return text.starts_with('[') &&
         (startsNode || (name.size() <= 2 && std::ranges::none_of(name, isAsciiLower)));
}

/// Whether the `)` that begins `text` lies within a value, as in C[good (see [1]) move]: a `]` that
/// closes nothing comes before any node does, and SGF goes on after it.
bool valueRunsOn(std::string_view text) {
  int open = 0;
  for (std::string_view rest = text.substr(0, kFarthestBracket); !rest.empty();
       rest.remove_prefix(1)) {
    if (rest.starts_with(';') && resumesSgf(rest, false)) {
      return false;
    }
    open += static_cast<int>(rest.starts_with('[')) - static_cast<int>(rest.starts_with(']'));
    if (open < 0) {
      rest.remove_prefix(1);
      skipSgfSpace(rest);
      return resumesSgf(rest, true);
    }
  }
  return false;
}

}  // namespace

void skipSgfSpace(std::string_view& text) {
  if (!text.empty() && text.front() > ' ' && text.front() <= '~') {
    return;
  }
  for (takeWhile(text, isAsciiSpace); text.starts_with("\u00A0") || text.starts_with("\u3000");
       takeWhile(text, isAsciiSpace)) {
    text.remove_prefix(text.starts_with("\u00A0") ? 2 : 3);
  }
}

SgfLexer::Token SgfLexer::next() {
  while (nextValue()) {
  }
  skipSgfSpace(rest_);
  const std::string_view start = rest_;
  spelling_ = takeWhile(rest_, isAsciiWordPart);
  if (!spelling_.empty()) {
    skipSgfSpace(rest_);
    if (rest_.starts_with('[')) {
      inProperty_ = closingBracket(rest_, 0) != kNowhere;
      return inProperty_ ? Token::Property : Token::UnclosedValue;
    }
    return Token::Stray;
  }
  if (rest_.empty()) {
    return Token::CutShort;
  }
  spelling_ = start.substr(0, 1);
  switch (spelling_.front()) {
    case ';':
      rest_.remove_prefix(1);
      return Token::Node;
    case '(':
      rest_.remove_prefix(1);
      ++depth_;
      return Token::Open;
    case ')':
      rest_.remove_prefix(1);
      return --depth_ == 0 ? Token::End : Token::Close;
    default:
      spelling_ = takeWhile(rest_, [](char byte) {
        return !isAsciiWordPart(byte) && byte != ';' && byte != '(' && byte != ')';
      });
      return Token::Stray;
  }
}

std::optional<SgfLexer::Value> SgfLexer::nextValue() {
  skipSgfSpace(rest_);
  const std::size_t first =
      inProperty_ && rest_.starts_with('[') ? closingBracket(rest_, 0) : kNowhere;
  inProperty_ = first != kNowhere;
  if (!inProperty_) {
    return std::nullopt;
  }
  const std::size_t end = endOfText(first);
  const Value value{rest_.substr(1, end - 1), end != first};
  rest_.remove_prefix(end + 1);
  return value;
}

/// Programs write PB[[red]ann] and C[ann [2d]: hello]. So a text runs on to the last `]` that would
/// otherwise belong to nothing, as long as nothing before that is plainly SGF. Valid SGF has none.
std::size_t SgfLexer::endOfText(std::size_t end) {
  const bool isMove = spelling_ == "B" || spelling_ == "W";
  if (isMove || rest_.data() + end < cleanUntil_) {
    return end;
  }
  const bool hasOpenBracket = rest_.substr(1, end).find('[') != kNowhere;
  std::size_t index = end + 1;
  for (bool afterValue = true; index < std::min(rest_.size(), end + kFarthestBracket);) {
    std::string_view ahead = rest_.substr(index);
    skipSgfSpace(ahead);
    const bool startsLine =
        rest_.substr(index, rest_.size() - ahead.size() - index).ends_with('\n');
    const bool isNextValue = index == end + 1 && !hasOpenBracket && ahead.starts_with('[');
    index = rest_.size() - ahead.size();
    const bool resumes = ahead.starts_with(')') ? (afterValue || startsLine) && !valueRunsOn(ahead)
                                                : resumesSgf(ahead, afterValue);
    if (ahead.empty() || isNextValue || resumes) {
      break;
    }
    afterValue = ahead.starts_with('[') || ahead.starts_with(']');
    if (ahead.starts_with('[')) {
      index = std::min(closingBracket(rest_, index), rest_.size());
    } else if (ahead.starts_with(']')) {
      end = index;
    }
    index += ahead.starts_with('\\') ? 2 : 1;
  }
  cleanUntil_ = rest_.data() + std::min(index, rest_.size());
  return end;
}

std::string SgfLexer::key() const {
  std::string key(spelling_);
  if (std::ranges::any_of(key, isAsciiUpper)) {
    std::erase_if(key, isAsciiLower);
  } else {
    for (char& byte : key) {
      byte = isAsciiLower(byte) ? static_cast<char>(byte - 'a' + 'A') : byte;
    }
  }
  return key;
}

}  // namespace gomoku
