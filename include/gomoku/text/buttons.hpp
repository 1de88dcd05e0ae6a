#pragma once

#include <wx/string.h>

#include <cstdint>
#include <variant>
#include <vector>

#include "gomoku/controller/commands.hpp"
#include "gomoku/controller/window/display.hpp"

/// Which buttons the moment needs, and their words.
namespace gomoku {

enum class OneClickAnswer : std::uint8_t { Accept, Decline };

struct Button {
  /// An action is one of an opening's choices.
  using Effect = std::variant<Command, Action, OneClickAnswer>;

  Effect effect;
  wxString label;
  /// It is the likeliest way on, and stands out.
  bool isSuggested = false;
  /// It is news: a player who goes by ear is told of it and of its key.
  bool isAnnounced = false;
  /// It shows a picture, and the label is only its name.
  bool isPicture = false;

  friend bool operator==(const Button&, const Button&) = default;
};

/// The one row under the board.
struct ButtonRow {
  std::vector<Button> left;
  std::vector<Button> right;

  /// Both groups, from left to right.
  std::vector<Button> all() const;
};

ButtonRow buttonsUnderBoard(const Display& display);

}  // namespace gomoku
