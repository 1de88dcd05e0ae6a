#include "view/pane/tree_view.hpp"

#include <wx/dcbuffer.h>
#include <wx/settings.h>

#include <algorithm>

#include "gomoku/text/study_text.hpp"
#include "view/controls.hpp"
#include "view/drawing.hpp"

namespace gomoku {

TreeView::TreeView(wxWindow& parent, const Display& display, CommandInput& commands,
                   MovesInput& input)
    : display_(display), commands_(commands), input_(input) {
  SetBackgroundStyle(wxBG_STYLE_PAINT);
  Create(&parent, wxID_ANY, wxDefaultPosition, parent.FromDIP(wxSize(100, 80)),
         wxWANTS_CHARS | wxFULL_REPAINT_ON_RESIZE);
  Bind(wxEVT_PAINT, [this](wxPaintEvent&) { paint(); });
  Bind(wxEVT_KEY_DOWN, &TreeView::onKey, this);
  Bind(wxEVT_LEFT_DOWN, [this](wxMouseEvent& event) { onClick(event.GetPosition()); });
  repaintOnFocus(*this);
}

void TreeView::onClick(wxPoint where) {
  for (const Box& box : boxes()) {
    if (!box.rect.Contains(where)) {
      continue;
    }
    if (display_.game().timeline().nodeAt(box.depth) == box.node) {
      input_.goTo(box.depth);
    } else {
      input_.show(box.node);
    }
    return;
  }
}

void TreeView::onKey(wxKeyEvent& event) {
  const std::map<int, Command> commands{{WXK_LEFT, Command::StepBack},
                                        {WXK_RIGHT, Command::StepForward},
                                        {WXK_UP, Command::PreviousVariation},
                                        {WXK_DOWN, Command::NextVariation}};
  if (commands.contains(event.GetKeyCode()) && !event.HasAnyModifiers()) {
    commands_.execute(commands.at(event.GetKeyCode()));
  } else if (!HandleAsNavigationKey(event)) {
    event.Skip();
  }
}

/// Only what is in sight, so a library of any size costs the same.
std::vector<TreeView::Box> TreeView::boxes() const {
  const Timeline& timeline = display_.game().timeline();
  const wxSize pitch(GetCharWidth() * 7, GetCharHeight() + FromDIP(8));
  const int columns = GetClientSize().x / pitch.x + 1;
  const int first = std::max(timeline.depth() - columns / 3, 0);
  std::vector<Box> all;
  for (int depth = first; depth <= std::min(first + columns, timeline.length()); ++depth) {
    const std::vector<NodeId> steps = timeline.alternativesAt(depth);
    const auto chosen = std::ranges::find(steps, timeline.nodeAt(depth)) - steps.begin();
    for (int row = 0; row < std::ssize(steps); ++row) {
      const wxPoint corner((depth - first) * pitch.x + FromDIP(4),
                           GetClientSize().y / 3 + static_cast<int>(row - chosen) * pitch.y);
      if (const wxRect rect(corner, pitch - FromDIP(wxSize(10, 4)));
          rect.Intersects(GetClientRect())) {
        all.push_back({rect, steps[row], depth});
      }
    }
  }
  return all;
}

void TreeView::paint() {
  wxAutoBufferedPaintDC dc(this);
  const Timeline& timeline = display_.game().timeline();
  const wxColour grey(128, 128, 128);
  const wxColour blue(40, 120, 240);
  dc.SetFont(GetFont());
  dc.SetBrush(wxSystemSettings::GetColour(wxSYS_COLOUR_LISTBOX));
  dc.SetPen(HasFocus() ? wxPen(blue, FromDIP(3)) : wxPen(grey));
  dc.DrawRectangle(GetClientRect());
  for (const auto& [rect, node, depth] : boxes()) {
    const int fork = rect.x - FromDIP(5);
    const int middle = rect.y + rect.height / 2;
    const int trunk = GetClientSize().y / 3 + rect.height / 2;
    if (depth > 0) {
      fillRect(dc, wxRect(wxPoint(fork, trunk), wxPoint(fork, middle)), grey);
      fillRect(dc, {fork - FromDIP(5), trunk, FromDIP(5), 1}, grey);
      fillRect(dc, {fork, middle, FromDIP(5), 1}, grey);
    }
    const auto move = timeline.tree().move(node);
    const bool isBlack = move && move->stone == Stone::Black;
    dc.SetBrush(isBlack ? wxColour(40, 42, 48) : wxColour(244, 242, 236));
    dc.SetPen(node == timeline.node() ? wxPen(blue, FromDIP(3)) : wxPen(grey));
    dc.DrawRoundedRectangle(rect, FromDIP(5));
    dc.SetTextForeground(isBlack ? *wxWHITE : *wxBLACK);
    drawCentred(dc,
                (move && move->point ? wxString(pointName(*move->point)) : wxString(L"·")) +
                    moveMarkSign(moveMarkIn(timeline.tree().notes(node))),
                rect);
  }
}

}  // namespace gomoku
