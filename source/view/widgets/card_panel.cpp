#include "view/widgets/card_panel.hpp"

#include <wx/dcclient.h>
#include <wx/settings.h>

#include <algorithm>

#include "gomoku/view/native/native.hpp"
#include "view/accelerators.hpp"
#include "view/controls.hpp"
#include "view/drawing.hpp"

namespace gomoku {
namespace {

wxColour cardPaper() {
  return wxSystemSettings::GetColour(wxSYS_COLOUR_LISTBOX);
}

wxColour cardInk() {
  return wxSystemSettings::GetColour(wxSYS_COLOUR_LISTBOXTEXT);
}

/// Each can be read as text on the card's paper.
wxColour colourOf(Tone tone) {
  const bool isDark = cardPaper().GetLuminance() < 0.5;
  switch (tone) {
    case Tone::Good:
      return isDark ? wxColour(104, 208, 150) : wxColour(22, 110, 72);
    case Tone::Caution:
      return isDark ? wxColour(240, 180, 80) : wxColour(164, 92, 0);
    case Tone::Bad:
      return isDark ? wxColour(255, 136, 118) : wxColour(190, 46, 28);
    case Tone::Neutral:
      break;
  }
  return isDark ? wxColour(124, 178, 255) : wxColour(26, 95, 190);
}

wxColour tintOf(Tone tone) {
  return blend(cardPaper(), colourOf(tone), 0.15);
}

}  // namespace

CardPanel::CardPanel(wxWindow& parent, const ViewContext& context)
    : wxPanel(&parent, wxID_ANY, wxDefaultPosition, wxDefaultSize,
              wxTAB_TRAVERSAL | wxFULL_REPAINT_ON_RESIZE),
      title_(createLabel(*this)),
      text_(createLabel(*this)),
      verdict_(createLabel(*this)),
      buttons_(*this, context) {
  // Otherwise an arrow key would walk from button to button.
  SetAcceleratorTable(acceleratorsFor(KeyScope::Buttons));
  title_->SetFont(scaledFont(*this, 1.2).Bold());
  Bind(wxEVT_SIZE, [this](wxSizeEvent&) { Layout(); });
  Bind(wxEVT_PAINT, [this](wxPaintEvent&) { paint(); });
  Bind(wxEVT_SYS_COLOUR_CHANGED, [this](wxSysColourChangedEvent& event) {
    recolour();
    event.Skip();
  });
}

bool CardPanel::show(const Card& card) {
  buttons_.show(card.buttons);
  if (card == card_) {
    return false;
  }
  card_ = card;
  showText(*title_, card.title);
  showText(*text_, card.text);
  showText(*verdict_, card.verdict);
  verdict_->Show(!card.verdict.empty());
  recolour();
  Layout();
  // wxGTK leaves a panel without buttons out of the tab order, until that is set again.
  if (wxWindow* const next = GetNextSibling()) {
    MoveBeforeInTabOrder(next);
  }
  return true;
}

CardPanel::Arrangement CardPanel::arrange(int width) const {
  const int left = FromDIP(18);
  const int gap = FromDIP(6);
  const int inner = std::max(width - left - FromDIP(kGutter), FromDIP(60));
  Arrangement parts;
  parts.title = {left, FromDIP(10), inner, native::wrappedHeight(*title_, inner)};
  parts.text = {left, parts.title.GetBottom() + gap, inner, native::wrappedHeight(*text_, inner)};
  // The buttons flow into further rows, as words do.
  wxPoint corner(left, parts.text.GetBottom() + FromDIP(10));
  parts.height = corner.y;
  for (const wxAnyButton* const button : buttons_.controls()) {
    const wxSize size = button->GetMinSize();
    if (corner.x > left && corner.x + size.x > left + inner) {
      corner = {left, corner.y + size.y + gap};
    }
    parts.buttons.emplace_back(corner, size);
    parts.height = corner.y + size.y + FromDIP(kGutter);
    corner.x += size.x + gap;
  }
  // The verdict comes last, so that a button which changes it stays under the pointer.
  if (!card_.verdict.empty()) {
    const int inset = FromDIP(8);
    parts.verdict = {left + inset, parts.height + gap, inner - 2 * inset,
                     native::wrappedHeight(*verdict_, inner - 2 * inset)};
    parts.verdictBox = wxRect(parts.verdict).Inflate(inset, gap);
    parts.height = parts.verdictBox.GetBottom() + FromDIP(kGutter);
  }
  return parts;
}

bool CardPanel::Layout() {
  const Arrangement parts = arrange(GetClientSize().x);
  title_->SetSize(parts.title);
  text_->SetSize(parts.text);
  if (verdict_->IsShown()) {
    verdict_->SetSize(parts.verdict);
  }
  for (std::size_t index = 0; index < parts.buttons.size(); ++index) {
    buttons_.controls()[index]->SetSize(parts.buttons[index]);
  }
  verdictBox_ = parts.verdictBox;
  Refresh();
  return true;
}

void CardPanel::recolour() {
  SetBackgroundColour(cardPaper());
  title_->SetForegroundColour(colourOf(card_.tone));
  text_->SetForegroundColour(cardInk());
  verdict_->SetForegroundColour(cardInk());
  verdict_->SetBackgroundColour(tintOf(card_.verdictTone));
  Refresh();
}

void CardPanel::paint() {
  wxPaintDC dc(this);
  const wxRect all = GetClientRect();
  dc.SetBrush(*wxTRANSPARENT_BRUSH);
  dc.SetPen(wxPen(blend(cardPaper(), cardInk(), 0.22)));
  dc.DrawRectangle(all);
  fillRect(dc, {0, 0, FromDIP(5), all.height}, colourOf(card_.tone));
  if (!verdictBox_.IsEmpty()) {
    dc.SetBrush(wxBrush(tintOf(card_.verdictTone)));
    dc.DrawRoundedRectangle(verdictBox_, FromDIP(5));
  }
}

}  // namespace gomoku
