#pragma once

#include <wx/accel.h>
#include <wx/string.h>

#include <cstdint>
#include <optional>
#include <vector>

#include "gomoku/controller/commands.hpp"
#include "gomoku/view/native/native.hpp"

/// The command table in wxWidgets' terms.
namespace gomoku {

using native::KeyStyle;

int idOf(Command command);
std::optional<Command> commandWithId(int id);

/// `modifiers` are wxAcceleratorEntryFlags.
std::optional<Command> commandWithKey(int modifiers, int key);

/// The letter or digit of a coordinate that the board's accelerator with this id stands for.
std::optional<char> characterWithId(int id);
int idOf(char character);

enum class KeyScope : std::uint8_t {
  /// A menu item takes one key; these are the menus' further ones.
  Window,
  /// The cursor's keys, and the menus': a greyed item would swallow its key without a word.
  Buttons,
  /// Those, and the ones that place a stone or name a point.
  Board,
};

wxAcceleratorTable acceleratorsFor(KeyScope scope, KeyStyle style = native::keyStyle());

/// Translated, and with its first key.
wxString menuLabelOf(const CommandRow& row);

/// The menu's key, as the player would call it. Empty if the command has none.
wxString keyNameOf(Command command, KeyStyle style = native::keyStyle());

struct KeyHelp {
  wxString keys;
  wxString action;
};

std::vector<KeyHelp> keyHelp(KeyStyle style = native::keyStyle());

}  // namespace gomoku
