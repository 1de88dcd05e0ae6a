#include "view/panels/pane_splitter.hpp"

#include <algorithm>

namespace gomoku {

PaneSplitter::PaneSplitter(wxWindow& parent, const Display& display, PreferencesInput& preferences)
    : wxSplitterWindow(&parent, wxID_ANY, wxDefaultPosition, wxDefaultSize, wxSP_LIVE_UPDATE),
      display_(display),
      preferences_(preferences) {
  // Without a minimum, dragging the sash to the edge would close one side.
  SetMinimumPaneSize(1);
  Bind(wxEVT_SIZE, [this](wxSizeEvent& event) {
    if (IsSplit()) {
      SetSashPosition(wantedSashPosition(), false);
    }
    event.Skip();
  });
  // With no sash there is nothing to draw, and each repaint of the board would pay for a context.
  Bind(wxEVT_PAINT, [this](wxPaintEvent& event) { event.Skip(IsSplit()); });
  Bind(wxEVT_LEFT_UP, [this](wxMouseEvent& event) {
    if (HasCapture()) {
      CallAfter([this] { storeSashPosition(GetSashPosition()); });
    }
    event.Skip();
  });
  Bind(wxEVT_SPLITTER_DOUBLECLICKED,
       [this](wxSplitterEvent&) { storeSashPosition(usualSashPosition()); });
}

void PaneSplitter::show(TablePanel& table, wxWindow* pane) {
  table_ = &table;
  table.setRightMargin(pane != nullptr ? FromDIP(8) : 0);
  if (GetWindow1() == nullptr) {
    Initialize(&table);
  }
  if (pane == nullptr) {
    Unsplit();
  } else if (IsSplit()) {
    ReplaceWindow(GetWindow2(), pane);
  } else {
    SplitVertically(&table, pane,
                    std::max(GetClientSize().x - pane->GetMinWidth() - GetSashSize(), 1));
  }
  placeSash();
}

void PaneSplitter::placeSash() {
  if (IsSplit()) {
    SetSashPosition(wantedSashPosition());
  }
}

int PaneSplitter::withinLimits(int position) const {
  const int most = GetClientSize().x - GetSashSize() - GetWindow2()->GetMinWidth();
  return std::max(std::min(position, most), table_->GetMinWidth());
}

int PaneSplitter::usualSashPosition() const {
  // The board is square.
  return withinLimits(GetClientSize().y + table_->rightMargin());
}

int PaneSplitter::wantedSashPosition() const {
  return withinLimits(usualSashPosition() - FromDIP(display_.preferences().paneWidening));
}

void PaneSplitter::storeSashPosition(int position) {
  if (!IsSplit()) {
    return;
  }
  Preferences changed = display_.preferences();
  changed.paneWidening = ToDIP(usualSashPosition() - position);
  preferences_.changePreferences(changed);
}

}  // namespace gomoku
