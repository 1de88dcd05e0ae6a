#pragma once

#include <wx/dialog.h>
#include <wx/frame.h>
#include <wx/weakref.h>

#include <memory>

#include "gomoku/controller/window/view_links.hpp"
#include "gomoku/view/cover/cover.hpp"
#include "gomoku/view/native/native.hpp"
#include "gomoku/view/panels/game_view.hpp"
#include "gomoku/view/window_placement.hpp"

namespace gomoku {

class FrameFitter;

/// The window: it shows the game or the cover, and passes commands on.
class MainFrame final : public wxFrame {
 public:
  MainFrame(const ViewLinks& links, SettingsStore& settings);
  ~MainFrame() override;

  GameView& gameView() const { return *game_; }

  /// Once the event in hand is over, since it may ask questions.
  void openSoon(const wxString& path);

  void showPreferences();

 private:
  GameView* createGameView();
  void onClose(wxCloseEvent& event);
  void onCommandEvent(wxCommandEvent& event);
  void onCommandDone();
  void followCover();
  void applyPreferences();
  void syncCover();

  void replaceMenus(wxMenuBar* menus);
  void showIdentity();

  ViewLinks links_;
  const Display& display_;
  GameView* game_;
  Cover cover_{*this};
  Preferences applied_;
  std::unique_ptr<FrameFitter> fitter_;
  /// The view was rebuilt while the preferences window had the keyboard.
  bool focusAwaited_ = false;
  wxWeakRef<wxDialog> preferences_;
  std::unique_ptr<WindowPlacement> placement_;
  std::unique_ptr<native::KeyWatch> keyWatch_;
  Subscription subscription_;
};

}  // namespace gomoku
