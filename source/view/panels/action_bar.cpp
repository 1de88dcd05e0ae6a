#include "view/panels/action_bar.hpp"

#include <wx/intl.h>

#include <algorithm>
#include <utility>

#include "gomoku/text/message_text.hpp"
#include "gomoku/view/native/native.hpp"
#include "view/accelerators.hpp"
#include "view/controls.hpp"

namespace gomoku {
namespace {

constexpr int kButtonGap = 6;

}  // namespace

ActionBar::ActionBar(wxWindow& parent, const ViewContext& context)
    : wxPanel(&parent),
      display_(context.display),
      buttons_(*this, context),
      message_(createLabel(*this)) {
  // Otherwise an arrow key would walk from button to button.
  SetAcceleratorTable(acceleratorsFor(KeyScope::Buttons));
  // The width is enough for the buttons of any game. The height is measured on a translated text,
  // since another script may need taller lines.
  usualMessageRoom_ = {FromDIP(500), 2 * GetTextExtent(_("Place stone")).y};
  Bind(wxEVT_SIZE, [this](wxSizeEvent&) { Layout(); });
  update();
}

bool ActionBar::update() {
  const ButtonRow row = buttonsUnderBoard(display_);
  const bool groupsChange = std::exchange(firstAtRight_, row.left.size()) != row.left.size();
  const bool buttonsChange = buttons_.show(row.all()) || groupsChange;
  if (buttonsChange) {
    Layout();
  }
  const wxString text = messageText(display_);
  const bool messageChanges = text != message_->GetLabelText();
  showText(*message_, text);
  return (buttonsChange || messageChanges) && fitMinimumSize();
}

void ActionBar::alignWith(Span board, Span content) {
  if (board != board_ || content != content_) {
    board_ = board;
    content_ = content;
    Layout();
  }
}

int ActionBar::buttonsWidth() const {
  // The two groups keep apart.
  int width = FromDIP(kGutter);
  for (const wxAnyButton* const button : buttons_.controls()) {
    width += button->GetMinWidth() + FromDIP(kButtonGap);
  }
  return width;
}

Span ActionBar::messageSpan() const {
  const int left = widenedWithin(*this, content_).left;
  return {.left = left,
          .width = std::max(GetClientSize().x - FromDIP(kGutter) - left, FromDIP(kNarrowestSpan))};
}

bool ActionBar::fitMinimumSize() {
  const int messageHeight =
      std::max(native::wrappedHeight(*message_, messageSpan().width), usualMessageRoom_.y);
  const wxSize least(std::max(buttonsWidth(), usualMessageRoom_.x) + 2 * FromDIP(kGutter),
                     ButtonGroup::buttonHeight(*this) + messageHeight + 3 * FromDIP(kButtonGap));
  if (least == GetMinSize()) {
    return false;
  }
  SetMinSize(least);
  return true;
}

bool ActionBar::Layout() {
  const int gap = FromDIP(kButtonGap);
  const int top = FromDIP(8);
  const Span row = widenedWithin(*this, board_, buttonsWidth());
  int left = row.left;
  for (std::size_t index = 0; index < buttons_.controls().size(); ++index) {
    if (index == firstAtRight_) {
      left += std::max(row.width - buttonsWidth() + gap + FromDIP(kGutter), 0);
    }
    wxAnyButton& button = *buttons_.controls()[index];
    button.SetSize({wxPoint(left, top), button.GetMinSize()});
    left += button.GetMinWidth() + gap;
  }
  const int messageTop = top + ButtonGroup::buttonHeight(*this) + gap;
  const Span message = messageSpan();
  message_->SetSize(message.left, messageTop, message.width,
                    std::max(GetClientSize().y - messageTop, 1));
  return true;
}

}  // namespace gomoku
