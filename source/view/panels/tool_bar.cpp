#include "gomoku/view/panels/tool_bar.hpp"

#include <wx/app.h>
#include <wx/intl.h>

#include <utility>

#include "gomoku/text/opening_text.hpp"
#include "view/accelerators.hpp"
#include "view/controls.hpp"

namespace gomoku {

ToolBar::ToolBar(wxWindow& parent, Controller& controller, std::function<void()> leave)
    : Bar(parent), controller_(controller), leave_(std::move(leave)) {
  SetAcceleratorTable(acceleratorsFor(KeyScope::Buttons));
  SetSizer(new wxBoxSizer(wxHORIZONTAL));
  GetSizer()->AddStretchSpacer();
  GetSizer()->AddStretchSpacer();
  undo_ = addButton(idOf(Command::Undo), _("Undo"));
  hint_ = addButton(idOf(Command::Hint), _("Hint"));
  pause_ = addButton(idOf(Command::Pause), _("Pause"));
  rematch_ = addButton(idOf(Command::Rematch), _("Rematch"));
  SetMinSize({1, GetSizer()->GetMinSize().y});
}

wxButton* ToolBar::addButton(int id, const wxString& label, long style) {
  auto* button = new wxButton(this, id, label, wxDefaultPosition, wxDefaultSize, style);
  GetSizer()->Insert(GetSizer()->GetItemCount() - 1, button,
                     wxSizerFlags().Expand().Border(wxLEFT | wxRIGHT, FromDIP(style == 0 ? 4 : 1)));
  return button;
}

void ToolBar::update() {
  const Session& session = controller_.session();
  bool changed = choices_ != session.choices();
  if (changed) {
    offer(session.choices());
  }
  const bool isFree = choices_.empty();
  const bool isOver = session.timeline().position().isOver();
  changed |= show(*undo_, isFree);
  changed |= show(*hint_, isFree && !isOver && session.match().seats.second.computer);
  changed |= show(*pause_, isFree && !isOver && session.match().options.clock.isOn());
  changed |= show(*rematch_, isOver && controller_.starter().canRematch());
  if (const wxString label = session.isPaused() ? _("Go on") : _("Pause");
      label != pause_->GetLabel()) {
    pause_->SetLabel(label);
    changed = true;
  }
  if (changed) {
    Layout();
  }
}

/// Returns whether that was a change.
bool ToolBar::show(wxButton& button, bool shown) {
  if (!shown && button.HasFocus()) {
    leave_();
  }
  return button.Show(shown);
}

void ToolBar::offer(const std::vector<Action>& choices) {
  for (wxButton* const button : std::exchange(choiceButtons_, {})) {
    show(*button, false);
    GetSizer()->Detach(button);
    wxTheApp->ScheduleForDestruction(button);
  }
  choices_ = choices;
  for (const Action& choice : choices) {
    const long style = choice.kind == ActionKind::Declare ? wxBU_EXACTFIT : 0;
    choiceButtons_.push_back(addButton(wxID_ANY, choiceText(choice), style));
    choiceButtons_.back()->SetMinSize({style == 0 ? wxDefaultCoord : FromDIP(36), wxDefaultCoord});
    choiceButtons_.back()->Bind(wxEVT_BUTTON, [this, choice](wxCommandEvent&) {
      controller_.perform([&] { controller_.session().submit(Session::Actor::Person, choice); });
    });
  }
}

}  // namespace gomoku
