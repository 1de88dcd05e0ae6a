#include "gomoku/view/panels/action_bar.hpp"

#include <wx/button.h>
#include <wx/intl.h>
#include <wx/sizer.h>

#include <algorithm>

#include "gomoku/text/message_text.hpp"
#include "view/accelerators.hpp"
#include "view/controls.hpp"

namespace gomoku {

ActionBar::ActionBar(wxWindow& parent, const Display& display)
    : Bar(parent),
      display_(display),
      message_(createLabel(*this)),
      subscription_(display.commandDone().subscribe([this] { update(); })) {
  // Otherwise an arrow key would walk from button to button.
  SetAcceleratorTable(acceleratorsFor(KeyScope::Buttons));
  usualRoom_ = {GetCharWidth() * 38, GetTextExtent(_("Place stone")).y * 3};
  auto* row = new wxBoxSizer(wxHORIZONTAL);
  messageRoom_ = row->Add(usualRoom_.x, usualRoom_.y, wxSizerFlags(1).Expand());
  const auto buttonFlags = wxSizerFlags().Centre().Border(wxLEFT, FromDIP(8));
  row->Add(new wxButton(this, idOf(Command::Place), _("Place stone")), buttonFlags);
  row->Add(new wxButton(this, idOf(Command::Restart), _("Restart")), buttonFlags);
  auto* padded = new wxBoxSizer(wxVERTICAL);
  padded->Add(row, wxSizerFlags().Expand().Border(wxLEFT | wxRIGHT, FromDIP(kGutter)));
  SetSizer(padded);
  update();
}

bool ActionBar::Layout() {
  const bool done = Bar::Layout();
  fitMessage();
  return done;
}

void ActionBar::update() {
  const wxString text = messageText(display_, &menuKeyOf);
  if (text != message_->GetLabelText()) {
    message_->SetLabelText(text);
    makeRoomForMessage();
    fitMessage();
  }
}

/// wxWidgets cannot tell how a label will wrap, so this allows for ragged line ends.
int ActionBar::messageHeight() const {
  const int width = std::max(messageRoom_->GetSize().x, usualRoom_.x);
  const wxSize text = message_->GetTextExtent(message_->GetLabelText());
  return text.y * (text.x <= width ? 1 : 1 + text.x * 100 / (width * 86));
}

/// A rare long message takes room from the board rather than be cut off.
void ActionBar::makeRoomForMessage() {
  const wxSize room(usualRoom_.x, std::max(usualRoom_.y, messageHeight()));
  if (room != messageRoom_->GetMinSize()) {
    messageRoom_->SetMinSize(room);
    InvalidateBestSize();
    GetParent()->Layout();
  }
}

/// The label wraps by itself but sits at its top, so it is placed to be level with the buttons.
void ActionBar::fitMessage() {
  wxRect room = messageRoom_->GetRect();
  const int spare = std::max(room.height - messageHeight(), 0);
  room.y += spare / 2;
  room.height -= spare / 2;
  message_->SetSize(room);
}

}  // namespace gomoku
