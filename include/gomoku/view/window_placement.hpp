#pragma once

#include <wx/frame.h>

#include "gomoku/controller/settings/settings_store.hpp"

namespace gomoku {

/// Remembers a frame's size and place. wxPersistenceManager would do so through a long-lived
/// wxConfig, which writes stale values over those of other windows.
class WindowPlacement {
 public:
  /// Places the frame as it was left, or gives it `firstClientSize`.
  WindowPlacement(wxFrame& frame, SettingsStore& settings, wxSize firstClientSize);
  WindowPlacement(const WindowPlacement&) = delete;
  WindowPlacement& operator=(const WindowPlacement&) = delete;

 private:
  void restore(wxSize firstClientSize);
  void track();
  void save();

  wxFrame& frame_;
  SettingsStore& settings_;
  /// The outer corner and the client size, from when the frame was last not maximised.
  wxRect normal_;
};

}  // namespace gomoku
