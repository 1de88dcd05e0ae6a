#include "view/cover/cover_panel.hpp"

#include <wx/dcbuffer.h>
#include <wx/intl.h>
#include <wx/settings.h>

#include <algorithm>
#include <utility>
#include <vector>

#include "gomoku/view/native/native.hpp"
#include "view/drawing.hpp"

namespace gomoku {
namespace {

constexpr int kSheetColumns = 26;

wxColour sheetShade(double ink) {
  return blend(wxSystemSettings::GetColour(wxSYS_COLOUR_LISTBOX),
               wxSystemSettings::GetColour(wxSYS_COLOUR_LISTBOXTEXT), ink);
}

}  // namespace

CoverPanel::CoverPanel(wxWindow& parent) {
  SetBackgroundStyle(wxBG_STYLE_PAINT);
  Create(&parent, wxID_ANY, wxDefaultPosition, wxDefaultSize,
         wxWANTS_CHARS | wxFULL_REPAINT_ON_RESIZE);
  native::setAccessibleName(*this, _("Budget"));
  native::turnOffInputMethod(*this);
  Bind(wxEVT_PAINT, [this](wxPaintEvent&) { paint(); });
  Bind(wxEVT_KEY_DOWN, [this](wxKeyEvent& event) {
    const bool isText = event.GetUnicodeKey() >= WXK_SPACE ||
                        (event.GetKeyCode() >= WXK_NUMPAD0 && event.GetKeyCode() <= WXK_DIVIDE);
    // Alt+F4 and the like still belong to the system.
    event.Skip(event.AltDown() || (!takeKey(event.GetKeyCode()) && isText && !event.CmdDown()));
  });
  Bind(wxEVT_CHAR, [this](wxKeyEvent& event) {
    event.HasModifiers() ? event.Skip() : type(event.GetUnicodeKey());
  });
  Bind(wxEVT_LEFT_DOWN, [this](wxMouseEvent& event) { selectAt(event.GetPosition()); });
}

wxMenuBar* CoverPanel::createMenus() {
  auto* bar = new wxMenuBar;
  const std::vector<std::vector<wxString>> menus{{_("File"), _("Share"), _("Page setup")},
                                                 {_("Edit"), _("Fill down"), _("Find and replace")},
                                                 {_("Insert"), _("Rows"), _("Columns"), _("Chart")},
                                                 {_("Format"), _("Rows"), _("Columns")},
                                                 {_("Data"), _("Sort"), _("Filter")}};
  for (const std::vector<wxString>& labels : menus) {
    auto* menu = new wxMenu;
    for (std::size_t item = 1; item < labels.size(); ++item) {
      menu->Append(wxID_ANY, labels[item]);
    }
    bar->Append(menu, labels[0]);
  }
  return bar;
}

bool CoverPanel::takeKey(int keyCode) {
  const auto is = [keyCode](auto... keys) { return static_cast<int>(((keyCode == keys) || ...)); };
  const wxPoint step(is(WXK_RIGHT, WXK_TAB) - is(WXK_LEFT),
                     is(WXK_DOWN, WXK_RETURN, WXK_NUMPAD_ENTER) - is(WXK_UP));
  if (step != wxPoint()) {
    select(selection_ + step);
  } else if (keyCode == WXK_ESCAPE) {
    typed_.reset();
  } else if (keyCode == WXK_BACK || keyCode == WXK_DELETE) {
    typed_ = typed_ && !typed_->empty() ? typed_->RemoveLast() : wxString();
  } else {
    return false;
  }
  Refresh();
  return true;
}

void CoverPanel::type(wxChar character) {
  if (character >= WXK_SPACE) {
    typed_ = typed_.value_or(wxString()) + character;
    Refresh();
  }
}

void CoverPanel::select(wxPoint selection) {
  if (typed_) {
    budget_.enter(selection_, *std::exchange(typed_, std::nullopt));
  }
  if (const wxRect box = cell(selection.x, selection.y);
      selection.x >= 1 && selection.x <= kSheetColumns && selection.y >= 1 &&
      GetClientRect().Contains(box.GetBottomLeft() + wxPoint(0, box.height))) {
    selection_ = selection;
  }
  Refresh();
}

void CoverPanel::selectAt(wxPoint pointer) {
  wxPoint selection;
  while (cell(selection.x, 0).GetRight() < pointer.x) {
    ++selection.x;
  }
  while (cell(0, selection.y).GetBottom() < pointer.y) {
    ++selection.y;
  }
  select(selection);
}

wxRect CoverPanel::cell(int column, int row) const {
  const int height = GetCharHeight() + FromDIP(7);
  const int heading = GetCharWidth() * 4;
  const int wide = GetCharWidth() * 13;
  const int narrow = std::clamp((GetClientSize().x - heading - wide - 1) / (Budget::kColumns - 1),
                                GetCharWidth() * 8, GetCharWidth() * 11);
  const int y = height * 3 / 2 + row * height;
  if (column <= 1) {
    return column == 0 ? wxRect(0, y, heading, height) : wxRect(heading, y, wide, height);
  }
  return {heading + wide + (column - 2) * narrow, y, narrow, height};
}

void CoverPanel::paint() {
  wxAutoBufferedPaintDC dc(this);
  dc.SetFont(GetFont());
  dc.SetTextForeground(sheetShade(1));
  fillRect(dc, GetClientRect(), sheetShade(0));
  paintGrid(dc);
  paintFigures(dc);
  paintBars(dc);
}

void CoverPanel::paintGrid(wxDC& dc) const {
  const wxSize size = GetClientSize();
  const wxRect corner = cell(0, 0);
  fillRect(dc, {0, 0, size.x, corner.GetBottom() + 1}, sheetShade(0.06));
  fillRect(dc, {0, 0, corner.width, size.y}, sheetShade(0.06));
  for (int column = 0; column <= kSheetColumns && cell(column, 0).x < size.x; ++column) {
    fillRect(dc, {cell(column, 0).GetRight(), corner.y, 1, size.y}, sheetShade(0.18));
    if (column > 0) {
      drawCentred(dc, wxString(static_cast<char>('A' + column - 1)), cell(column, 0));
    }
  }
  for (int row = -1; cell(0, row).y < size.y; ++row) {
    fillRect(dc, {0, cell(0, row).GetBottom(), size.x, 1}, sheetShade(0.18));
    if (row > 0) {
      drawCentred(dc, wxString::Format("%d", row), cell(0, row));
    }
  }
}

void CoverPanel::paintFigures(wxDC& dc) const {
  const wxRect view = GetClientRect();
  for (int row = 1; view.Intersects(cell(0, row)); ++row) {
    for (int column = 1; column <= kSheetColumns && view.Intersects(cell(column, row)); ++column) {
      const wxRect box = cell(column, row);
      const bool strong = (row == 1 || row == Budget::kRows) && column <= Budget::kColumns;
      if (strong) {
        fillRect(dc, {box.GetPosition(), box.GetSize() - wxSize(1, 1)},
                 blend(sheetShade(0), {60, 120, 200}, 0.18));
      }
      const bool isTyping = typed_ && selection_ == wxPoint(column, row);
      const bool right = !isTyping && (budget_.isNumber({column, row}) || (strong && column > 1));
      const wxDCClipper clipper(dc, box);
      dc.SetFont(strong ? GetFont().Bold() : GetFont());
      dc.DrawLabel(isTyping ? *typed_ : budget_.shown({column, row}), box.Deflate(FromDIP(5), 0),
                   wxALIGN_CENTRE_VERTICAL | (right ? wxALIGN_RIGHT : wxALIGN_LEFT));
    }
  }
  dc.SetFont(GetFont());
  dc.SetBrush(*wxTRANSPARENT_BRUSH);
  dc.SetPen(wxPen(wxColour(33, 115, 70), FromDIP(2)));
  dc.DrawRectangle(cell(selection_.x, selection_.y));
}

/// The formula bar at the top and the sheet's tab at the bottom.
void CoverPanel::paintBars(wxDC& dc) const {
  const wxSize size = GetClientSize();
  const int height = cell(0, 0).height;
  const auto drawField = [&](const wxRect& box, const wxString& text) {
    fillRect(dc, box, sheetShade(0.25));
    fillRect(dc, box.Deflate(1, 1), sheetShade(0));
    dc.DrawLabel(text, box.Deflate(FromDIP(6), 0), wxALIGN_CENTRE_VERTICAL);
  };
  const int gap = height / 4;
  const int split = cell(0, 0).width * 2;
  drawField({gap, gap, split - 2 * gap, height},
            wxString::Format("%c%d", 'A' + selection_.x - 1, selection_.y));
  drawField({split, gap, size.x - split - gap, height}, typed_.value_or(budget_.entry(selection_)));
  const int top = size.y - height - gap;
  fillRect(dc, {0, top, size.x, height + gap}, sheetShade(0.1));
  drawField({cell(1, 0).x, top, cell(1, 0).width, height}, _("Budget"));
}

}  // namespace gomoku
