#include "gomoku/view/action_bar.hpp"

#include <wx/button.h>
#include <wx/intl.h>
#include <wx/sizer.h>

#include <algorithm>

#include "gomoku/view/commands.hpp"
#include "gomoku/view/controls.hpp"
#include "gomoku/view/wording.hpp"

namespace gomoku {

ActionBar::ActionBar(wxWindow& parent, const Controller& controller)
    : wxPanel(&parent),
      controller_(controller),
      message_(createLabel(*this)),
      subscription_(controller.notices().subscribe(*this)) {
  // Otherwise an arrow key would walk from button to button.
  SetAcceleratorTable(acceleratorsFor({CommandHome::Cursor}));
  const int lineHeight = GetTextExtent(_("Place stone")).y;
  auto* row = new wxBoxSizer(wxHORIZONTAL);
  messageRoom_ = row->Add(GetCharWidth() * 38, lineHeight * 3, wxSizerFlags(1).Expand());
  const auto buttonFlags = wxSizerFlags().Centre().Border(wxLEFT, FromDIP(8));
  row->Add(new wxButton(this, idOf(Command::Place), _("Place stone")), buttonFlags);
  row->Add(new wxButton(this, idOf(Command::Restart), _("Restart")), buttonFlags);
  auto* padded = new wxBoxSizer(wxVERTICAL);
  padded->Add(row, wxSizerFlags().Expand().Border(wxLEFT | wxRIGHT, FromDIP(kGutter)));
  SetSizer(padded);
  update();
}

bool ActionBar::Layout() {
  const bool done = wxPanel::Layout();
  fitMessage();
  return done;
}

void ActionBar::onCommandDone(bool /*fresh*/) {
  update();
}

void ActionBar::update() {
  const auto& notice = controller_.notices().current();
  const wxString text = notice ? noticeText(*notice) : promptText(controller_.game().position());
  if (text != message_->GetLabelText()) {
    message_->SetLabelText(text);
    fitMessage();
  }
}

/// The label wraps by itself but sits at its top, so it is placed to be level with the buttons.
void ActionBar::fitMessage() {
  wxRect room = messageRoom_->GetRect();
  const wxSize text = message_->GetTextExtent(message_->GetLabelText());
  const int lines = text.x <= room.width ? 1 : 2 + text.x * 10 / std::max(room.width * 17, 1);
  const int spare = std::max(room.height - lines * text.y, 0);
  room.y += spare / 2;
  room.height -= spare / 2;
  message_->SetSize(room);
}

}  // namespace gomoku
