#pragma once

#include <wx/panel.h>

#include "view/dialogs/new_game/clock_rows.hpp"
#include "view/dialogs/new_game/match_rows.hpp"
#include "view/dialogs/new_game/opponent_rows.hpp"
#include "view/dialogs/new_game/rule_rows.hpp"

namespace gomoku {

/// Every choice of a new game, arranged for one preset.
class SetupForm final : public wxPanel {
 public:
  SetupForm(wxWindow& parent, Preset preset, const GameSetup& offered, const Display& display);

  GameSetup choice() const;

  /// Shows and words the rows to fit the choices.
  void follow();

  /// If a choice is no good, it says so and puts the focus there.
  bool Validate() override;

 private:
  FormSections sections_;
  OpponentRows opponent_;
  RuleRows rules_;
  ClockRows clock_;
  MatchRows match_;
};

}  // namespace gomoku
