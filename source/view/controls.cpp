#include "view/controls.hpp"

#include <wx/app.h>
#include <wx/button.h>
#include <wx/display.h>
#include <wx/intl.h>
#include <wx/msgdlg.h>
#include <wx/settings.h>

#include "gomoku/view/native/native.hpp"

// Buttons are labelled from our catalogue: stock labels follow the system's language, not ours.
namespace gomoku {

wxSize withinScreen(const wxWindow& window, wxSize wanted) {
  // Round it stand a title, menus or tabs, and bars or buttons.
  const wxSize trim(window.FromDIP(4 * kGutter), window.FromDIP(70) + 7 * window.GetCharHeight());
  wxSize room = wxDisplay(&window).GetClientArea().GetSize() - trim;
  room.IncTo(window.FromDIP(wxSize(100, 100)));
  wanted.DecTo(room);
  return wanted;
}

void scrollIfTooTall(wxScrolledWindow& panel) {
  const wxSize needed = panel.GetSizer()->GetMinSize();
  const int height = withinScreen(panel, needed).y;
  const int bar = height < needed.y ? wxSystemSettings::GetMetric(wxSYS_VSCROLL_X, &panel) : 0;
  native::keepScrollBarsInSight(panel);
  panel.SetInitialSize({needed.x + bar, height});
  panel.SetScrollRate(0, height < needed.y ? panel.GetCharHeight() : 0);
}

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

void fitHeight(wxWindow& panel) {
  panel.InvalidateBestSize();
  panel.SetSize(panel.GetSize().x, panel.GetBestSize().y);
  panel.Layout();
}

bool isEnterKey(const wxKeyEvent& event) {
  return event.GetKeyCode() == WXK_RETURN || event.GetKeyCode() == WXK_NUMPAD_ENTER;
}

void showText(wxStaticText& label, const wxString& text) {
  if (label.GetLabelText() != text) {
    label.SetLabelText(text);
  }
}

void showTallText(wxStaticText& label, const wxString& text) {
  if (label.GetLabelText() == text) {
    return;
  }
  label.SetLabelText(text);
  // Only another script can need a taller line, so this text need not be measured.
  if (text.IsAscii()) {
    return;
  }
  if (const int height = label.GetTextExtent(text).y; height > label.GetMinHeight()) {
    label.SetMinSize({label.GetMinWidth(), height});
    label.GetParent()->InvalidateBestSize();
    label.GetGrandParent()->SendSizeEvent(wxSEND_EVENT_POST);
  }
}

bool showControl(wxWindow& control, bool isShown, const std::function<void()>& leave) {
  // Hiding the focused control would leave the keyboard nowhere.
  if (!isShown && control.IsShown() && control.IsDescendant(wxWindow::FindFocus())) {
    leave();
  }
  return control.Show(isShown);
}

void discard(wxWindow* part, const std::function<void()>& leave) {
  if (part != nullptr) {
    showControl(*part, false, leave);
    wxTheApp->ScheduleForDestruction(part);
  }
}

void repaintOnFocus(wxWindow& window) {
  for (const auto& type : {wxEVT_SET_FOCUS, wxEVT_KILL_FOCUS}) {
    window.Bind(type, [&window](wxFocusEvent& event) {
      window.Refresh();
      event.Skip();
    });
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

wxSizer* createAcceptRow(wxDialog& dialog, const wxString& acceptLabel) {
  auto* row = new wxStdDialogButtonSizer;
  row->AddButton(new wxButton(&dialog, wxID_CANCEL, _("Cancel")));
  auto* accept = new wxButton(&dialog, wxID_OK, acceptLabel);
  accept->SetDefault();
  row->AddButton(accept);
  row->Realize();
  // GTK's choices and lists would keep Enter for themselves.
  dialog.Bind(wxEVT_CHAR_HOOK, [&dialog](wxKeyEvent& event) {
    if (isEnterKey(event) && dynamic_cast<wxButton*>(wxWindow::FindFocus()) == nullptr) {
      if (dialog.Validate()) {
        dialog.EndModal(wxID_OK);
      }
    } else {
      event.Skip();
    }
  });
  return row;
}

void addRow(wxWindow& parent, wxSizer& grid, const wxString& caption,
            const std::function<wxWindow*()>& create) {
  grid.Add(new wxStaticText(&parent, wxID_ANY, caption), wxSizerFlags().CentreVertical());
  wxWindow* const control = create();
  native::setAccessibleName(*control, wxStripMenuCodes(caption, wxStrip_Mnemonics));
  grid.Add(control, wxSizerFlags().Expand());
}

wxChoice* addChoiceRow(wxWindow& parent, wxSizer& grid, const wxString& caption) {
  wxChoice* choice = nullptr;
  addRow(parent, grid, caption, [&] { return choice = new wxChoice(&parent, wxID_ANY); });
  return choice;
}

wxCheckBox* addSwitchRow(wxWindow& parent, wxSizer& grid, const wxString& label, bool value) {
  auto* box = new wxCheckBox(&parent, wxID_ANY, label);
  box->SetValue(value);
  grid.AddSpacer(0);
  grid.Add(box, wxSizerFlags().Expand());
  return box;
}

void showRow(wxWindow& control, bool shown) {
  wxSizer& grid = *control.GetContainingSizer();
  for (std::size_t index = 1; index < grid.GetItemCount(); index += 2) {
    if (grid.GetItem(index)->GetWindow() == &control) {
      grid.Show(index - 1, shown);
      grid.Show(index, shown);
    }
  }
}

wxStaticText* addNoteRow(wxWindow& parent, wxSizer& grid) {
  wxStaticText* const note = createLabel(parent);
  note->SetMinSize({parent.FromDIP(kNoteWidth), parent.GetCharHeight()});
  grid.AddSpacer(0);
  grid.Add(note, wxSizerFlags().Expand());
  return note;
}

void showNote(wxStaticText& note, const wxString& text, wxWindow* explains) {
  if (note.GetLabelText() == text) {
    return;
  }
  note.SetLabelText(text);
  note.SetMinSize({note.GetMinWidth(), native::wrappedHeight(note, note.GetMinWidth())});
  if (explains != nullptr) {
    native::setAccessibleDescription(*explains, text);
  }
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
