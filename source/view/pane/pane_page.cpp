#include "view/pane/pane_page.hpp"

#include <wx/stattext.h>

#include "gomoku/view/native/native.hpp"
#include "view/accelerators.hpp"

namespace gomoku {

PanePage::PanePage(wxWindow& parent, PaneContext context)
    : wxScrolledWindow(&parent, wxID_ANY, wxDefaultPosition, parent.GetSize()),
      context_(std::move(context)) {
  SetSizer(new wxBoxSizer(wxVERTICAL));
  SetScrollRate(0, GetCharHeight());
}

void PanePage::update() {
  for (const auto& [command, button] : buttons_) {
    const bool enabled = commands().isEnabled(command);
    // Disabling the focused control would leave the keyboard nowhere.
    if (!enabled && button->HasFocus()) {
      leave();
    }
    button->Enable(enabled);
  }
}

void PanePage::focusFirst() {
  for (wxWindow* const child : GetChildren()) {
    if (child->CanAcceptFocusFromKeyboard()) {
      return child->SetFocus();
    }
  }
}

wxSizer& PanePage::addGrid() {
  auto* grid = new wxFlexGridSizer(2, FromDIP(wxSize(6, 4)));
  grid->AddGrowableCol(1);
  GetSizer()->Add(grid, wxSizerFlags().Expand());
  return *grid;
}

void PanePage::addCaption(const wxString& caption) {
  GetSizer()->Add(new wxStaticText(this, wxID_ANY, caption),
                  wxSizerFlags().Border(wxTOP, GetSizer()->IsEmpty() ? 0 : FromDIP(6)));
}

void PanePage::add(wxWindow* control, const wxString& name, int proportion) {
  native::setAccessibleName(*control, name);
  GetSizer()->Add(control, wxSizerFlags(proportion).Expand().Border(wxTOP, FromDIP(4)));
}

wxButton* PanePage::addButton(wxSizer& row, int id, const wxString& label) {
  auto* button = new wxButton(this, id, label, wxDefaultPosition, wxDefaultSize, wxBU_EXACTFIT);
  button->SetAcceleratorTable(acceleratorsFor(KeyScope::Buttons));
  button->SetMinSize({wxDefaultCoord, GetCharHeight() + FromDIP(14)});
  if (row.IsEmpty()) {
    GetSizer()->Add(&row, wxSizerFlags().Expand().Border(wxTOP, FromDIP(4)));
  }
  row.Add(button, wxSizerFlags(1).Border(wxLEFT, row.IsEmpty() ? 0 : FromDIP(4)));
  return button;
}

void PanePage::addButtons(std::initializer_list<std::pair<Command, wxString>> buttons) {
  auto* row = new wxBoxSizer(wxHORIZONTAL);
  for (const auto& [command, label] : buttons) {
    buttons_.emplace_back(command, addButton(*row, idOf(command), label));
  }
}

void PanePage::addActions(
    std::initializer_list<std::pair<wxString, std::function<void()>>> actions) {
  auto* row = new wxBoxSizer(wxHORIZONTAL);
  for (const auto& each : actions) {
    addButton(*row, wxID_ANY, each.first)
        ->Bind(wxEVT_BUTTON, [action = each.second](wxCommandEvent&) { action(); });
  }
}

wxListBox* PanePage::addList(const wxString& name, int proportion,
                             const std::function<void(int)>& activate) {
  auto* list = new wxListBox(this, wxID_ANY, wxDefaultPosition, FromDIP(wxSize(100, 72)));
  add(list, name, proportion);
  const auto onActivate = [this, list, activate] {
    const int row = list->GetSelection();
    leave();
    if (row >= 0 && activate) {
      activate(row);
    }
  };
  list->Bind(wxEVT_LISTBOX_DCLICK, [onActivate](wxCommandEvent&) { onActivate(); });
  list->Bind(wxEVT_CHAR_HOOK, [onActivate](wxKeyEvent& event) {
    if (event.GetKeyCode() == WXK_RETURN || event.GetKeyCode() == WXK_NUMPAD_ENTER) {
      onActivate();
    } else {
      event.Skip();
    }
  });
  // A list that has no size yet cannot scroll to its selection.
  list->Bind(wxEVT_SIZE, [list](wxSizeEvent& event) {
    event.Skip();
    list->CallAfter([list] {
      if (list->GetSelection() >= 0) {
        list->EnsureVisible(list->GetSelection());
      }
    });
  });
  return list;
}

void showRows(wxItemContainer& control, const std::vector<wxString>& rows) {
  while (control.GetCount() > rows.size()) {
    control.Delete(control.GetCount() - 1);
  }
  const unsigned kept = control.GetCount();
  for (unsigned row = 0; row < kept; ++row) {
    if (control.GetString(row) != rows[row]) {
      control.SetString(row, rows[row]);
    }
  }
  if (kept < rows.size()) {
    control.Append(std::vector(rows.begin() + kept, rows.end()));
  }
}

}  // namespace gomoku
