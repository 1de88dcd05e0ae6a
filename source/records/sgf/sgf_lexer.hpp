#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace gomoku {

/// Splits one SGF game into tokens. A copy can look ahead. Throws RecordError.
class SgfLexer {
 public:
  enum class Token : std::uint8_t { Open, Close, Node, Property, End };

  /// `start` is the offset of the game's opening bracket.
  SgfLexer(std::string_view text, std::size_t start) : text_(text), rest_(text.substr(start)) {}

  /// Skips any values left unread. The game's own closing bracket is End.
  Token next();

  /// The next value of the current property, still escaped. There is at least one.
  std::optional<std::string_view> nextValue();

  /// The current token in the text; for a property, its name.
  std::string_view spelling() const { return spelling_; }

  /// The property's name as FF[4] has it: "AB" for "AddBlack", "B" for "b".
  std::string key() const;

  std::size_t offset() const { return text_.size() - rest_.size(); }

 private:
  void skipSpace();

  std::string_view text_;
  std::string_view rest_;
  std::string_view spelling_;
  int depth_ = 0;
  bool inProperty_ = false;
};

/// Where the next game starts at or after `from`, or npos. Passes over prose and its brackets.
std::size_t findSgfGame(std::string_view text, std::size_t from);

}  // namespace gomoku
