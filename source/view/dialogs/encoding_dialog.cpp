#include "view/dialogs/encoding_dialog.hpp"

#include <wx/intl.h>
#include <wx/listbox.h>

#include <utility>
#include <vector>

#include "gomoku/view/native/native.hpp"
#include "view/controls.hpp"

namespace gomoku {

std::optional<std::string> chooseEncoding(wxWindow& parent, const wxString& fileName) {
  const std::vector<std::pair<const char*, wxString>> encodings{
      {"Big5", _("Traditional Chinese")},
      {"Big5-HKSCS", _("Traditional Chinese")},
      {"GB18030", _("Simplified Chinese")},
      {"Shift_JIS", _("Japanese")},
      {"EUC-JP", _("Japanese")},
      {"EUC-KR", _("Korean")},
      {"UTF-8", "Unicode"},
      {"UTF-16LE", "Unicode"},
      {"UTF-16BE", "Unicode"},
      {"Windows-1252", _("Western European")},
      {"Windows-1250", _("Central European")},
      {"ISO-8859-2", _("Central European")},
      {"Windows-1257", _("Baltic")},
      {"ISO-8859-13", _("Baltic")},
      {"Windows-1251", _("Cyrillic")},
      {"KOI8-R", _("Cyrillic")},
      {"Windows-1254", _("Turkish")},
      {"Windows-1258", _("Vietnamese")}};
  wxArrayString rows;
  for (const auto& [name, script] : encodings) {
    rows.Add(script + " (" + name + ")");
  }
  wxDialog dialog(&parent, wxID_ANY, _("Reopen with encoding"), wxDefaultPosition, wxDefaultSize,
                  wxDEFAULT_DIALOG_STYLE | wxRESIZE_BORDER);
  auto* caption = new wxStaticText(&dialog, wxID_ANY, wxString());
  caption->SetLabelText(wxString::Format(_("Read the text of %s as:"), fileName));
  auto* list = new wxListBox(&dialog, wxID_ANY, wxDefaultPosition,
                             withinScreen(dialog, dialog.FromDIP(wxSize(340, 240))), rows);
  native::setAccessibleName(*list, _("Encoding"));
  native::selectRow(*list, 0);
  list->Bind(wxEVT_LISTBOX_DCLICK, [&](wxCommandEvent&) { dialog.EndModal(wxID_OK); });
  const auto flags = wxSizerFlags().Expand().Border(wxALL, dialog.FromDIP(kGutter));
  auto* column = new wxBoxSizer(wxVERTICAL);
  column->Add(caption, flags);
  column->Add(list, wxSizerFlags(1).Expand().Border(wxLEFT | wxRIGHT, dialog.FromDIP(kGutter)));
  column->Add(createAcceptRow(dialog, _("Open")), flags);
  dialog.SetSizerAndFit(column);
  dialog.CentreOnParent();
  list->SetFocus();
  if (dialog.ShowModal() != wxID_OK) {
    return std::nullopt;
  }
  return encodings[std::max(list->GetSelection(), 0)].first;
}

}  // namespace gomoku
