#include "gomoku/view/cover/cover_panel.hpp"

#include <wx/dcbuffer.h>
#include <wx/intl.h>
#include <wx/settings.h>

#include <algorithm>
#include <array>
#include <numeric>

#include "gomoku/view/native/native.hpp"
#include "view/drawing.hpp"

namespace gomoku {
namespace {

constexpr int kSheetColumns = 26;

wxString amountText(int amount) {
  return wxString::Format("%d,%03d", amount / 1000, amount % 1000);
}

std::vector<std::vector<wxString>> budgetRows() {
  using Quarters = std::array<int, 4>;
  const std::vector<std::pair<wxString, int>> items{
      {_("Salaries"), 84200}, {_("Rent"), 18600},       {_("Utilities"), 4300},
      {_("Equipment"), 9700}, {_("Software"), 7400},    {_("Travel"), 5900},
      {_("Training"), 3100},  {_("Marketing"), 12800},  {_("Insurance"), 2700},
      {_("Shipping"), 6200},  {_("Maintenance"), 3800}, {_("Supplies"), 1900}};
  std::vector<std::vector<wxString>> rows{
      {_("Item"), _("Q1"), _("Q2"), _("Q3"), _("Q4"), _("Total")}};
  const auto addRow = [&](const wxString& name, const Quarters& amounts) {
    rows.push_back({name});
    for (const int amount : amounts) {
      rows.back().push_back(amountText(amount));
    }
    rows.back().push_back(amountText(std::accumulate(amounts.begin(), amounts.end(), 0)));
  };
  Quarters totals{};
  int wobble = 0;
  for (const auto& [name, base] : items) {
    Quarters amounts{};
    for (std::size_t quarter = 0; quarter < amounts.size(); ++quarter) {
      wobble = (wobble * 7 + 11) % 97;
      amounts[quarter] = base + base * wobble / 900;
      totals[quarter] += amounts[quarter];
    }
    addRow(name, amounts);
  }
  addRow(_("Total"), totals);
  return rows;
}

wxColour sheetShade(double ink) {
  return blend(wxSystemSettings::GetColour(wxSYS_COLOUR_LISTBOX),
               wxSystemSettings::GetColour(wxSYS_COLOUR_LISTBOXTEXT), ink);
}

}  // namespace

CoverPanel::CoverPanel(wxWindow& parent) : rows_(budgetRows()) {
  SetBackgroundStyle(wxBG_STYLE_PAINT);
  Create(&parent, wxID_ANY, wxDefaultPosition, wxDefaultSize,
         wxWANTS_CHARS | wxFULL_REPAINT_ON_RESIZE);
  native::setAccessibleName(*this, _("Budget"));
  native::turnOffInputMethod(*this);
  Bind(wxEVT_PAINT, [this](wxPaintEvent&) { paint(); });
  Bind(wxEVT_KEY_DOWN, [this](wxKeyEvent& event) {
    moveSelection(event.GetKeyCode());
    // Alt+F4 and the like still belong to the system.
    event.Skip(event.AltDown());
  });
}

wxMenuBar* CoverPanel::createMenus() {
  auto* bar = new wxMenuBar;
  for (const wxString& title : {_("File"), _("Edit"), _("Insert"), _("Format"), _("Data")}) {
    auto* menu = new wxMenu;
    menu->Append(wxID_ANY, _("Read-only document"))->Enable(false);
    bar->Append(menu, title);
  }
  return bar;
}

void CoverPanel::moveSelection(int keyCode) {
  const auto towards = [keyCode](int less, int more) {
    return static_cast<int>(keyCode == more) - static_cast<int>(keyCode == less);
  };
  selection_.x = std::clamp(selection_.x + towards(WXK_LEFT, WXK_RIGHT), 1,
                            static_cast<int>(rows_.front().size()));
  selection_.y =
      std::clamp(selection_.y + towards(WXK_UP, WXK_DOWN), 1, static_cast<int>(rows_.size()));
  Refresh();
}

wxRect CoverPanel::cell(int column, int row) const {
  const int height = GetCharHeight() + FromDIP(7);
  const int heading = GetCharWidth() * 5;
  const int wide = GetCharWidth() * 16;
  const int narrow = GetCharWidth() * 11;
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
  int row = 0;
  for (const Row& texts : rows_) {
    ++row;
    const bool strong = &texts == &rows_.front() || &texts == &rows_.back();
    dc.SetFont(strong ? GetFont().Bold() : GetFont());
    int column = 0;
    for (const wxString& text : texts) {
      const wxRect box = cell(++column, row);
      if (strong) {
        fillRect(dc, {box.GetPosition(), box.GetSize() - wxSize(1, 1)},
                 blend(sheetShade(0), {60, 120, 200}, 0.18));
      }
      dc.DrawLabel(text, box.Deflate(FromDIP(5), 0),
                   wxALIGN_CENTRE_VERTICAL | (column == 1 ? wxALIGN_LEFT : wxALIGN_RIGHT));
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
  drawField({split, gap, size.x - split - gap, height},
            rows_[static_cast<std::size_t>(selection_.y - 1)]
                 [static_cast<std::size_t>(selection_.x - 1)]);
  const int top = size.y - height - gap;
  fillRect(dc, {0, top, size.x, height + gap}, sheetShade(0.1));
  drawField({cell(1, 0).x, top, cell(1, 0).width, height}, _("Budget"));
}

}  // namespace gomoku
