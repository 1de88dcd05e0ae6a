#pragma once

#include <wx/accel.h>
#include <wx/string.h>

#include <cstdint>
#include <initializer_list>
#include <optional>
#include <vector>

#include "gomoku/controller/command.hpp"

/// One table of commands, from which the menus, the accelerators and the help's key list are made.
namespace gomoku {

/// Where a command is offered. Cursor keys work anywhere in the game, Board keys on the board.
enum class CommandHome : std::uint8_t {
  Cursor,
  Board,
  GameMenu,
  RecentMenu,
  EditMenu,
  BoardMenu,
  ReviewMenu,
  HelpMenu
};

int idOf(Command command);
std::optional<Command> commandWithId(int id);

/// The letter or digit of a coordinate that the board's accelerator with this id stands for.
std::optional<char> characterWithId(int id);

wxAcceleratorTable acceleratorsFor(std::initializer_list<CommandHome> homes);

/// A menu item takes one key; these are the menus' further ones.
wxAcceleratorTable secondaryAccelerators();

struct KeyHelp {
  wxString keys;
  wxString action;
};

std::vector<KeyHelp> keyHelp();

}  // namespace gomoku
