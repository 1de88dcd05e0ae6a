#include "view/dialogs/new_game/form_sections.hpp"

#include <wx/intl.h>

#include <algorithm>
#include <vector>

#include "view/controls.hpp"

namespace gomoku {
namespace {

wxPanel* createSection(wxWindow& form) {
  auto* const panel = new wxPanel(&form);
  auto* const grid = new wxFlexGridSizer(2, form.FromDIP(wxSize(kGutter, 6)));
  grid->AddGrowableCol(1);
  panel->SetSizer(grid);
  return panel;
}

}  // namespace

FormSections::FormSections(wxWindow& form, Preset preset, bool showsMore)
    : preset_(preset),
      asked_(createSection(form)),
      moreSwitch_(new wxCheckBox(&form, wxID_ANY, _("&More choices"))),
      more_(createSection(form)) {
  moreSwitch_->SetValue(showsMore);
  form.SetSizer(new wxBoxSizer(wxVERTICAL));
  form.GetSizer()->Add(asked_, wxSizerFlags().Expand());
  form.GetSizer()->Add(moreSwitch_, wxSizerFlags().Border(wxTOP, form.FromDIP(8)));
  form.GetSizer()->Add(more_, wxSizerFlags().Expand().Border(wxTOP, form.FromDIP(8)));
}

FormSections::Section FormSections::of(SetupPart part) const {
  wxPanel& panel = asksAbout(preset_, part) ? *asked_ : *more_;
  return {.panel = panel, .grid = *panel.GetSizer()};
}

void FormSections::follow() {
  more_->Show(moreSwitch_->GetValue());
  for (wxPanel* const section : {asked_, more_}) {
    section->InvalidateBestSize();
    section->Layout();
  }
}

void FormSections::alignCaptions() {
  std::vector<wxWindow*> captions;
  int widest = 0;
  for (const wxPanel* const section : {asked_, more_}) {
    wxSizer& grid = *section->GetSizer();
    for (std::size_t index = 0; index < grid.GetItemCount(); index += 2) {
      if (wxWindow* const caption = grid.GetItem(index)->GetWindow()) {
        captions.push_back(caption);
        widest = std::max(widest, caption->GetBestSize().x);
      }
    }
  }
  for (wxWindow* const caption : captions) {
    caption->SetMinSize({widest, wxDefaultCoord});
  }
}

}  // namespace gomoku
