#pragma once

#include <wx/splitter.h>

#include "gomoku/controller/window/window_input.hpp"
#include "view/panels/table_panel.hpp"

namespace gomoku {

/// Gives the side pane the width that the board leaves, or as much more or less as the player has
/// dragged it. A double click on the sash forgets the dragging.
class PaneSplitter final : public wxSplitterWindow {
 public:
  PaneSplitter(wxWindow& parent, const Display& display, PreferencesInput& preferences);

  /// Both are children of this window. `pane` is null for none.
  void show(TablePanel& table, wxWindow* pane);

  void placeSash();
  void widenPane(int pixels) {
    storeSashPosition(withinLimits(GetSashPosition() - FromDIP(pixels)));
  }

 private:
  int usualSashPosition() const;
  int wantedSashPosition() const;
  int withinLimits(int position) const;
  void storeSashPosition(int position);

  const Display& display_;
  PreferencesInput& preferences_;
  TablePanel* table_ = nullptr;
};

}  // namespace gomoku
