#pragma once

#include <wx/panel.h>
#include <wx/sizer.h>
#include <wx/stattext.h>

#include <array>

#include "gomoku/controller/controller.hpp"
#include "gomoku/view/panels/bar.hpp"

namespace gomoku {

/// The strip below the board: the quiet message, Place stone and Restart.
class ActionBar final : public Bar, private GameObserver {
 public:
  ActionBar(wxWindow& parent, const Controller& controller);

  bool Layout() override;

 private:
  void onGameChanged(const Game& game, GameChange change) override;
  void update();
  int messageHeight() const;
  void makeRoomForMessage();
  void fitMessage();

  const Controller& controller_;
  wxStaticText* message_;
  wxSizerItem* messageRoom_ = nullptr;
  wxSize usualRoom_;
  std::array<Subscription, 3> subscriptions_;
};

}  // namespace gomoku
