#include "view/widgets/button_group.hpp"

#include <wx/bmpbuttn.h>
#include <wx/tglbtn.h>

#include <algorithm>
#include <utility>

#include "gomoku/text/game_text.hpp"
#include "gomoku/view/native/native.hpp"
#include "view/accelerators.hpp"
#include "view/controls.hpp"
#include "view/widgets/button_icons.hpp"
#include "view/widgets/double_click_guard.hpp"

namespace gomoku {
namespace {

const Command* commandOf(const Button& button) {
  return std::get_if<Command>(&button.effect);
}

wxAnyButton* createPictureButton(wxWindow& parent, Command command) {
  if (rowOf(command).checked != nullptr) {
    return new wxBitmapToggleButton(&parent, idOf(command), iconOf(command), wxDefaultPosition,
                                    wxDefaultSize, wxBU_EXACTFIT);
  }
  return new wxBitmapButton(&parent, idOf(command), iconOf(command));
}

}  // namespace

int ButtonGroup::buttonHeight(const wxWindow& window) {
  return window.GetCharHeight() + window.FromDIP(16);
}

bool ButtonGroup::show(const std::vector<Button>& buttons) {
  const bool changes = buttons != buttons_;
  if (changes) {
    replaceControls(buttons);
  }
  followCommands();
  return changes;
}

void ButtonGroup::replaceControls(const std::vector<Button>& buttons) {
  std::vector<wxAnyButton*> controls;
  for (const Button& button : buttons) {
    const auto old = std::ranges::find_if(buttons_, [&](const Button& each) {
      return each.effect == button.effect && each.isPicture == button.isPicture;
    });
    wxAnyButton* const control = old != buttons_.end()
                                     ? std::exchange(controls_[old - buttons_.begin()], nullptr)
                                     : create(button);
    if (old == buttons_.end()) {
      guardAgainstDoubleClick(*control);
    }
    if (old == buttons_.end() || *old != button) {
      label(*control, button);
    }
    if (!controls.empty()) {
      control->MoveAfterInTabOrder(controls.back());
    }
    controls.push_back(control);
  }
  std::erase(controls_, nullptr);
  for (wxAnyButton* const unwanted : controls_) {
    // Windows finds a picture button by its id to draw it, and a successor may have the same one.
    unwanted->SetId(wxID_NONE);
    discard(unwanted, context_.leave);
  }
  buttons_ = buttons;
  controls_ = std::move(controls);
}

wxAnyButton* ButtonGroup::create(const Button& button) {
  const Command* const command = commandOf(button);
  // The frame runs the command that has the button's id.
  const int id = command != nullptr ? idOf(*command) : wxID_ANY;
  if (command != nullptr && button.isPicture) {
    return createPictureButton(parent_, *command);
  }
  auto* const control =
      new wxButton(&parent_, id, button.label, wxDefaultPosition, wxDefaultSize, wxBU_EXACTFIT);
  if (command != nullptr) {
    return control;
  }
  control->Bind(wxEVT_BUTTON, [this, effect = button.effect](wxCommandEvent&) {
    if (const auto* const choice = std::get_if<Action>(&effect)) {
      context_.board.choose(*choice);
    } else {
      context_.board.answerOneClickOffer(std::get<OneClickAnswer>(effect) ==
                                         OneClickAnswer::Accept);
    }
    context_.leave();
  });
  return control;
}

void ButtonGroup::label(wxAnyButton& control, const Button& button) const {
  const Command* const command = commandOf(button);
  const wxString key = command != nullptr ? keyNameOf(*command) : wxString();
  const int height = buttonHeight(parent_);
  if (button.isPicture) {
    native::setAccessibleName(control, button.label);
    control.SetToolTip(dotted(button.label, key));
    control.SetMinSize({height + parent_.FromDIP(2), height});
    return;
  }
  control.SetLabelText(button.label);
  control.SetToolTip(key);
  native::setSuggested(control, button.isSuggested);
  const int padding = parent_.FromDIP(22);
  control.SetMinSize({std::max(control.GetTextExtent(button.label).x + padding, height), height});
}

void ButtonGroup::followCommands() {
  for (std::size_t index = 0; index < buttons_.size(); ++index) {
    const Command* const command = commandOf(buttons_[index]);
    if (command == nullptr) {
      continue;
    }
    wxAnyButton& control = *controls_[index];
    const bool isEnabled = context_.commands.isEnabled(*command);
    if (!isEnabled && control.HasFocus()) {
      context_.leave();
    }
    control.Enable(isEnabled);
    if (auto* const toggle = dynamic_cast<wxToggleButton*>(&control)) {
      toggle->SetValue(context_.commands.isChecked(*command));
    }
  }
}

}  // namespace gomoku
