#include "gomoku/view/controls.hpp"

#include <wx/button.h>
#include <wx/intl.h>
#include <wx/msgdlg.h>

// Buttons are labelled from our catalogue: stock labels follow the system's language, not ours.
namespace gomoku {

wxStaticText* createLabel(wxWindow& parent, long style) {
  return new wxStaticText(&parent, wxID_ANY, wxString(), wxDefaultPosition, wxDefaultSize,
                          style | wxST_NO_AUTORESIZE);
}

void reserveRoom(wxStaticText& label, std::initializer_list<wxString> texts) {
  wxSize room;
  for (const wxString& text : texts) {
    room.IncTo(label.GetTextExtent(text));
  }
  label.SetMinSize(room + wxSize(label.FromDIP(4), 0));
}

void showText(wxStaticText& label, const wxString& text) {
  if (label.GetLabelText() != text) {
    label.SetLabelText(text);
  }
}

wxSizer* createCloseRow(wxDialog& dialog) {
  auto* close = new wxButton(&dialog, wxID_CANCEL, _("Close"));
  close->SetDefault();
  auto* row = new wxBoxSizer(wxHORIZONTAL);
  row->AddStretchSpacer();
  row->Add(close);
  return row;
}

bool confirm(wxWindow& parent, const wxString& question, const wxString& detail,
             const wxString& yesLabel) {
  wxMessageDialog dialog(&parent, question, _("Gomoku"),
                         wxOK | wxCANCEL | wxCANCEL_DEFAULT | wxICON_QUESTION);
  dialog.SetExtendedMessage(detail);
  dialog.SetOKCancelLabels(yesLabel, _("Cancel"));
  return dialog.ShowModal() == wxID_OK;
}

}  // namespace gomoku
