#pragma once

#include <functional>
#include <string>

#include "gomoku/controller/commands.hpp"
#include "gomoku/controller/input/boss_key.hpp"
#include "gomoku/controller/settings/preferences.hpp"

namespace gomoku {

/// Runs the rows of the command table, for menus, accelerators and buttons.
class CommandInput {
 public:
  virtual ~CommandInput() = default;
  virtual void execute(Command command) = 0;
  virtual bool isEnabled(Command command) const = 0;
  virtual bool isChecked(Command command) const = 0;
};

/// What the frame passes on besides commands.
class FrameInput {
 public:
  virtual ~FrameInput() = default;

  /// Takes every key of the program, wherever the focus is.
  virtual void watchKey(KeyStroke stroke) = 0;
  virtual void openFile(const std::string& path) = 0;

  /// Catches up with what other windows have stored.
  virtual void reloadSettings() = 0;

  /// Asks about unsaved edits if it `mayAsk`, and puts all documents away. False if the window has
  /// to stay.
  virtual bool close(bool mayAsk) = 0;
};

/// What the preferences window can do.
class PreferencesInput {
 public:
  virtual ~PreferencesInput() = default;
  virtual void changePreferences(const Preferences& preferences) = 0;
};

/// Runs an action of the player as one command: not at all under the boss key's cover, and
/// otherwise so that its changes are stored and shown.
using Perform = std::function<void(const std::function<void()>& action)>;

}  // namespace gomoku
