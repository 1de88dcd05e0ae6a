#pragma once

#include <wx/accel.h>
#include <wx/string.h>

#include <cstdint>
#include <optional>
#include <vector>

#include "gomoku/controller/commands.hpp"

/// The command table in wxWidgets' terms.
namespace gomoku {

int idOf(Command command);
std::optional<Command> commandWithId(int id);

/// The letter or digit of a coordinate that the board's accelerator with this id stands for.
std::optional<char> characterWithId(int id);

enum class KeyScope : std::uint8_t {
  /// A menu item takes one key; these are the menus' further ones.
  Window,
  /// The cursor's keys, and the menus': a greyed item would swallow its key without a word.
  Buttons,
  /// Those, and the ones that place a stone or name a point.
  Board,
};

wxAcceleratorTable acceleratorsFor(KeyScope scope);

/// Translated, and with its first key.
wxString menuLabelOf(const CommandRow& row);

struct KeyHelp {
  wxString keys;
  wxString action;
};

std::vector<KeyHelp> keyHelp();

}  // namespace gomoku
