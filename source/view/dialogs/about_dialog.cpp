#include "view/dialogs/about_dialog.hpp"

#include <wx/intl.h>
#include <wx/statbmp.h>

#include "gomoku/view/native/native.hpp"
#include "view/controls.hpp"
#include "view/icons.hpp"

namespace gomoku {

// wxAboutBox would word its title and buttons in the system's language, not the player's.
void showAbout(wxWindow& parent) {
  wxDialog dialog(&parent, wxID_ANY, _("About Gomoku"));
  const int gutter = dialog.FromDIP(kGutter);
  auto* column = new wxBoxSizer(wxVERTICAL);
  auto* icon = new wxStaticBitmap(&dialog, wxID_ANY, gameIcon(96));
  native::setAccessibleName(*icon, _("Gomoku"));
  column->Add(icon, wxSizerFlags().Centre().Border(wxTOP, 2 * gutter));
  const auto addLine = [&](const wxString& text, const wxFont& font) {
    auto* label = new wxStaticText(&dialog, wxID_ANY, wxString());
    label->SetFont(font);
    label->SetLabelText(text);
    column->AddSpacer(gutter * 2 / 3);
    column->Add(label, wxSizerFlags().Centre().Border(wxLEFT | wxRIGHT, 3 * gutter));
  };
  const wxFont font = dialog.GetFont();
  addLine(_("Gomoku"), font.Scaled(1.6F).Bold());
  addLine(wxString::Format(_("Version %s"), GOMOKU_VERSION), font);
  addLine(_("Five in a row, by keyboard and offline."), font);
  addLine(_("Free software under the MIT licence."), font.Smaller());
  column->Add(createCloseRow(dialog), wxSizerFlags().Expand().Border(wxALL, gutter));
  dialog.SetSizerAndFit(column);
  dialog.CentreOnParent();
  dialog.ShowModal();
}

}  // namespace gomoku
