#pragma once

#include <wx/dialog.h>
#include <wx/uiaction.h>

#include <functional>
#include <memory>
#include <string>

#include "app/desktop_game.hpp"
#include "support/games.hpp"
#include "support/scratch_folder.hpp"

namespace gomoku::test {

/// Runs the event loop until `condition` holds; false if it never does.
bool eventually(const std::function<bool()>& condition);

/// Lets the toolkit finish laying out and painting.
void pause();

std::string accessibleName(const wxWindow* window);

/// Whether all of a label's text, wrapped as GTK has wrapped it, lies inside the label.
bool textFits(const wxWindow& label);

/// The real window with settings of its own, driven by real key and pointer events.
class Window {
 public:
  Window();
  Window(const Window&) = delete;
  Window& operator=(const Window&) = delete;
  ~Window();

  void relaunch(const std::function<void()>& whileClosed = [] {});

  MainFrame& frame() const { return program_->frame(); }
  BoardPanel& board() const { return frame().gameView().board(); }
  const Game& game() const { return program_->display().game(); }
  const std::filesystem::path& home() const { return home_.path(); }

  void press(int key, int modifiers = wxMOD_NONE);
  void pointAt(const wxWindow& target);
  void click(const wxWindow& target);

  /// Walks to each point with the arrow keys and presses Space.
  void playByKeys(const std::string& moves);

  /// The control on show whose accessible name begins with `prefix`, or null.
  wxWindow* named(const std::string& prefix) const;

  bool shows(const std::string& prefix) const;
  static bool focusIs(const std::string& prefix);

  /// Presses `key` and, once the modal dialog that it opens has the keyboard, calls `inside`.
  void inDialog(int key, int modifiers, const std::function<void(wxDialog&)>& inside);

  /// Opens New game, goes to a preset by the arrow keys, presses `keys`, and starts.
  void startNewGame(const std::string& preset, const std::vector<int>& keys = {});

  /// Starts a game for two, with `keys` pressed in the row of More that has this mnemonic.
  void startWithMore(char mnemonic, const std::vector<int>& keys);

  /// The names of the buttons on show, other than the board's, from left to right in each row.
  std::vector<std::string> buttons() const;

  /// Waits until those are these.
  bool showsButtons(const std::vector<std::string>& names) const;

  void relaunchWith(const std::string& settings);

  /// Requires that New game has the keyboard.
  void choosePreset(const std::string& preset);

  wxUIActionSimulator input;

 private:
  void launch();
  void close();

  ScratchFolder home_;
  std::unique_ptr<DesktopGame> program_;
};

}  // namespace gomoku::test
