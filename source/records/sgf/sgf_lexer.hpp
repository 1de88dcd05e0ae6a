#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace gomoku {

/// With the no-break and ideographic spaces that a record gains on a web page.
void skipSgfSpace(std::string_view& text);

/// Splits one SGF game into tokens, and never fails. A copy can look ahead.
class SgfLexer {
 public:
  enum class Token : std::uint8_t {
    Open,
    Close,
    Node,
    Property,
    /// Text that is none of these.
    Stray,
    /// The game's own closing bracket.
    End,
    /// The text has run out, between tokens or within a value.
    CutShort,
    UnclosedValue,
  };

  struct Value {
    /// Still escaped.
    std::string_view text;
    /// It runs past a `]` that should have been escaped.
    bool isRepaired = false;
  };

  /// `text` begins with the game's opening bracket.
  explicit SgfLexer(std::string_view text) : rest_(text) {}

  /// Skips any values left unread.
  Token next();

  /// The next value of the current property. There is at least one.
  std::optional<Value> nextValue();

  /// The current token in the text; for a property, its name.
  std::string_view spelling() const { return spelling_; }

  /// The property's name as FF[4] has it: "AB" for "AddBlack", "B" for "b".
  std::string key() const;

  std::string_view rest() const { return rest_; }
  int depth() const { return depth_; }

  static bool isLast(Token token) { return token >= Token::End; }

 private:
  std::size_t endOfText(std::size_t end);

  std::string_view rest_;
  std::string_view spelling_;
  int depth_ = 0;
  bool inProperty_ = false;
  /// No unescaped bracket stands before this, so that no stretch is searched for one twice.
  const char* cleanUntil_ = rest_.data();
};

}  // namespace gomoku
