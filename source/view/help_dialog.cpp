#include "gomoku/view/help_dialog.hpp"

#include <wx/dialog.h>
#include <wx/intl.h>
#include <wx/textctrl.h>

#include <algorithm>

#include "gomoku/view/commands.hpp"
#include "gomoku/view/controls.hpp"
#include "gomoku/view/native.hpp"

namespace gomoku {
namespace {

/// A read-only text control, because it scrolls by keyboard and screen readers can walk it.
class HelpText final : public wxTextCtrl {
 public:
  HelpText(wxWindow& parent, const wxString& name)
      : wxTextCtrl(&parent, wxID_ANY, wxString(), wxDefaultPosition, wxDefaultSize,
                   wxTE_MULTILINE | wxTE_READONLY | wxTE_RICH2) {
    native::setAccessibleName(*this, name);
  }

  void addHeading(const wxString& text) {
    add((IsEmpty() ? "" : "\n") + text, GetFont().Scaled(1.15F).Bold());
  }

  void addParagraph(const wxString& text) { add(text, GetFont()); }

  void addKeys() {
    const std::vector<KeyHelp> rows = keyHelp();
    int widest = 0;
    for (const KeyHelp& row : rows) {
      widest = std::max(widest, ToDIP(GetTextExtent(row.keys).x));
    }
    constexpr int kTenthsOfMillimetreIn96Pixels = 254;
    wxArrayInt tabs;
    tabs.Add((widest + 3 * kGutter) * kTenthsOfMillimetreIn96Pixels / 96);
    for (const KeyHelp& row : rows) {
      add(row.keys + "\t" + row.action, GetFont(), tabs);
    }
  }

 private:
  void add(const wxString& text, const wxFont& font, const wxArrayInt& tabs = {}) {
    constexpr int kIndentInTenthsOfMillimetre = 25;
    wxTextAttr style;
    style.SetFont(font);
    style.SetLeftIndent(kIndentInTenthsOfMillimetre);
    if (!tabs.empty()) {
      style.SetTabs(tabs);
    }
    const long start = GetLastPosition();
    WriteText(text + "\n");
    SetStyle(start, GetLastPosition(), style);
  }
};

HelpText* createPlayingPage(wxWindow& parent) {
  auto* text = new HelpText(parent, _("Rules and keys"));
  text->addHeading(_("Rules"));
  text->addParagraph(
      _("Black and White take turns to place a stone on an empty point, Black first. Five or more "
        "of one colour in an unbroken row, column or diagonal win. A full board with no five is a "
        "draw."));
  text->addHeading(_("Keys"));
  text->addKeys();
  text->addHeading(_("Pointer"));
  text->addParagraph(
      _("Click a point to select it, then press Place stone; or double-click the point."));
  text->addHeading(_("Best result"));
  text->addParagraph(
      _("The fewest moves, counting both sides, in which a game was won on this "
        "computer."));
  text->addHeading(_("Boss key"));
  text->addParagraph(
      _("Press Esc twice within half a second to show a spreadsheet in place of the game, and "
        "again to return. It is a convenience, not a security feature: the window's title stays, "
        "and nothing is closed or erased."));
  text->SetInsertionPoint(0);
  text->ShowPosition(0);
  return text;
}

}  // namespace

void showHelp(wxWindow& parent) {
  wxDialog dialog(&parent, wxID_ANY, _("Rules and keys"), wxDefaultPosition, wxDefaultSize,
                  wxDEFAULT_DIALOG_STYLE | wxRESIZE_BORDER);
  HelpText* const text = createPlayingPage(dialog);
  text->SetMinSize(dialog.FromDIP(wxSize(520, 440)));
  const auto flags = wxSizerFlags().Expand().Border(wxALL, dialog.FromDIP(kGutter));
  auto* column = new wxBoxSizer(wxVERTICAL);
  column->Add(text, wxSizerFlags(1).Expand());
  column->Add(createCloseRow(dialog), flags);
  dialog.SetSizerAndFit(column);
  dialog.CentreOnParent();
  text->SetFocus();
  dialog.ShowModal();
}

}  // namespace gomoku
