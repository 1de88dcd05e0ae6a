#include "gomoku/view/panels/tool_bar.hpp"

#include <wx/app.h>
#include <wx/intl.h>

#include <utility>

#include "gomoku/text/opening_text.hpp"
#include "gomoku/view/panels/players_panel.hpp"
#include "view/accelerators.hpp"
#include "view/controls.hpp"

namespace gomoku {
namespace {

bool hasPlayers(const Activity& activity) {
  return PlayersPanel::isWanted(activity) || activity.match().seats.second.computer;
}

}  // namespace

ToolBar::ToolBar(wxWindow& parent, const Display& display, BoardInput& input,
                 std::function<void()> leave)
    : Bar(parent), display_(display), input_(input), leave_(std::move(leave)) {
  SetAcceleratorTable(acceleratorsFor(KeyScope::Buttons));
  SetSizer(new wxBoxSizer(wxHORIZONTAL));
  GetSizer()->AddStretchSpacer();
  GetSizer()->AddStretchSpacer();
  undo_ = addButton(idOf(Command::Undo), _("Undo"));
  hint_ = addButton(idOf(Command::Hint), _("Hint"));
  pause_ = addButton(idOf(Command::Pause), _("Pause"));
  rematch_ = addButton(idOf(Command::Rematch), _("Rematch"));
  backToGame_ = addButton(idOf(Command::BackToGame), _("Back to the game"));
  SetMinSize({1, GetSizer()->GetMinSize().y});
}

wxButton* ToolBar::addButton(int id, const wxString& label, long style) {
  auto* button = new wxButton(this, id, label, wxDefaultPosition, wxDefaultSize, style);
  GetSizer()->Insert(GetSizer()->GetItemCount() - 1, button,
                     wxSizerFlags().Expand().Border(wxLEFT | wxRIGHT, FromDIP(style == 0 ? 4 : 1)));
  return button;
}

bool ToolBar::isWanted(const Activity& activity) {
  return hasPlayers(activity) || activity.kind() != ActivityKind::Play;
}

void ToolBar::update() {
  const Activity& activity = display_.activity();
  const MatchState& match = activity.match();
  const Play* const game = display_.activityAs<Play>();
  bool changed = choices_ != activity.choices();
  if (changed) {
    offer(activity.choices());
  }
  const bool isFree = choices_.empty();
  const bool isOver = activity.position().isOver();
  const bool isGameInProgress = activity.kind() == ActivityKind::Play;
  changed |= show(*undo_, isFree && hasPlayers(activity));
  changed |= show(*hint_, isFree && !isOver && match.seats.second.computer);
  changed |= show(*pause_, isFree && !isOver && match.options.clock.isOn());
  changed |= show(*rematch_, isGameInProgress && isOver && match.winner);
  changed |= show(*backToGame_, !isGameInProgress);
  if (const wxString label = game != nullptr && game->isPaused() ? _("Go on") : _("Pause");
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
    choiceButtons_.back()->Bind(wxEVT_BUTTON,
                                [this, choice](wxCommandEvent&) { input_.choose(choice); });
  }
}

}  // namespace gomoku
