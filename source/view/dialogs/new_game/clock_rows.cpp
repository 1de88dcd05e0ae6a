#include "view/dialogs/new_game/clock_rows.hpp"

#include <wx/intl.h>

#include <algorithm>
#include <array>

#include "gomoku/text/match_text.hpp"
#include "view/controls.hpp"

namespace gomoku {
namespace {

constexpr std::array<TimeControl, 9> kClockPresets{{
    {},
    {ClockKind::SuddenDeath, {300, 300}},
    {ClockKind::SuddenDeath, {900, 900}},
    {ClockKind::Fischer, {180, 180}, 2},
    {ClockKind::Fischer, {600, 600}, 10},
    {ClockKind::Fischer, {1800, 1800}, 5},
    {ClockKind::Fischer, {5400, 5400}, 30},
    {ClockKind::PerMove, {10, 10}},
    {ClockKind::PerMove, {30, 30}},
}};

/// The kinds follow the presets in the list, in their own order.
constexpr int kLastPreset = kClockPresets.size() - 1;

}  // namespace

ClockRows::ClockRows(const FormSections::Section& section, const TimeControl& offered)
    : clock_(addChoiceRow(section.panel, section.grid, _("&Clock:"))),
      summary_(addNoteRow(section.panel, section.grid)) {
  for (const TimeControl& preset : kClockPresets) {
    clock_->Append(timeControlText(preset));
  }
  clock_->Append(std::vector{_("Own times: for the whole game"),
                             _("Own times: with seconds added (Fischer)"),
                             _("Own times: for each move")});
  const auto preset =
      static_cast<int>(std::ranges::find(kClockPresets, offered) - kClockPresets.begin());
  clock_->SetSelection(preset <= kLastPreset ? preset
                                             : kLastPreset + static_cast<int>(offered.kind));

  const auto addNumber = [&](const wxString& caption, int least, int value) {
    constexpr int kMost = TimeControl::kMostSeconds / 60;
    wxSpinCtrl* spin = nullptr;
    addRow(section.panel, section.grid, caption, [&] {
      return spin = new wxSpinCtrl(&section.panel, wxID_ANY, wxString(), wxDefaultPosition,
                                   wxDefaultSize, wxSP_ARROW_KEYS, least, kMost,
                                   std::clamp(value, least, kMost));
    });
    return spin;
  };
  const bool perMove = offered.kind == ClockKind::PerMove;
  const BySeat<int> game = offered.isOn() && !perMove ? offered.seconds : BySeat<int>{600, 600};
  const BySeat<int> move = perMove ? offered.seconds : BySeat<int>{30, 30};
  minutes_ = {addNumber(_("Your minutes:"), 1, game[0] / 60),
              addNumber(_("Opponent's minutes:"), 1, game[1] / 60)};
  seconds_ = {addNumber(_("Your seconds:"), 1, move[0]),
              addNumber(_("Opponent's seconds:"), 1, move[1])};
  increment_ = addNumber(_("Seconds added a move:"), 0,
                         offered.kind == ClockKind::Fischer ? offered.increment : 5);
}

ClockKind ClockRows::customKind() const {
  return static_cast<ClockKind>(std::max(clock_->GetSelection() - kLastPreset, 0));
}

TimeControl ClockRows::choice() const {
  const ClockKind kind = customKind();
  if (kind == ClockKind::None) {
    return kClockPresets[clock_->GetSelection()];
  }
  if (kind == ClockKind::PerMove) {
    return {kind, {seconds_[0]->GetValue(), seconds_[1]->GetValue()}};
  }
  return {kind,
          {minutes_[0]->GetValue() * 60, minutes_[1]->GetValue() * 60},
          kind == ClockKind::Fischer ? increment_->GetValue() : 0};
}

void ClockRows::follow() {
  showNote(*summary_, clockSummary(choice()), clock_);
  const ClockKind kind = customKind();
  for (const SeatIndex seat : {0U, 1U}) {
    showRow(*minutes_[seat], kind == ClockKind::SuddenDeath || kind == ClockKind::Fischer);
    showRow(*seconds_[seat], kind == ClockKind::PerMove);
  }
  showRow(*increment_, kind == ClockKind::Fischer);
}

}  // namespace gomoku
