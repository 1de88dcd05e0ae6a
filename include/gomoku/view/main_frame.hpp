#pragma once

#include <wx/frame.h>

#include <memory>

#include "gomoku/controller/controller.hpp"
#include "gomoku/view/cover_panel.hpp"
#include "gomoku/view/game_view.hpp"
#include "gomoku/view/native.hpp"

namespace gomoku {

/// The window: it shows the game or the cover, and passes commands on.
class MainFrame final : public wxFrame, private NoticeObserver {
 public:
  explicit MainFrame(Controller& controller);

  GameView& gameView() const { return *game_; }

 private:
  void onCommandDone(bool fresh) override;
  void onCommandEvent(wxCommandEvent& event);
  void run(Command command);
  void syncCover();
  void showCover();
  void showGame();
  void replaceMenus(wxMenuBar* menus);
  void chooseFirstSize();

  Controller& controller_;
  GameView* game_;
  CoverPanel* cover_ = nullptr;
  /// A frame that is never shown. Merely hidden, the game would stay in the accessibility tree.
  wxFrame* backstage_ = nullptr;
  std::unique_ptr<native::KeyWatch> keyWatch_;
  Subscription subscription_;
};

}  // namespace gomoku
