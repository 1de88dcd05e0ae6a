#pragma once

#include <wx/panel.h>
#include <wx/sizer.h>
#include <wx/stattext.h>

#include "gomoku/controller/window/display.hpp"
#include "gomoku/view/panels/bar.hpp"

namespace gomoku {

/// The strip below the board: the quiet message, Place stone and Restart.
class ActionBar final : public Bar {
 public:
  ActionBar(wxWindow& parent, const Display& display);

  bool Layout() override;

 private:
  void update();
  int messageHeight() const;
  void makeRoomForMessage();
  void fitMessage();

  const Display& display_;
  wxStaticText* message_;
  wxSizerItem* messageRoom_ = nullptr;
  wxSize usualRoom_;
  Subscription subscription_;
};

}  // namespace gomoku
