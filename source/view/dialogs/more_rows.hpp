#pragma once

#include <wx/checkbox.h>
#include <wx/choice.h>
#include <wx/sizer.h>
#include <wx/stattext.h>
#include <wx/textctrl.h>

#include "gomoku/controller/settings/game_setup.hpp"
#include "gomoku/controller/window/display.hpp"

namespace gomoku {

/// The rarer rows of the New game dialog: the match, help for one player, and the seed.
class MoreRows {
 public:
  MoreRows(wxWindow& parent, wxSizer& grid, const GameSetup& offered, const Display& display);

  void read(GameSetup& setup) const;
  void follow(const GameSetup& setup);

  /// If the seed is no good, says so and puts the focus there.
  bool validate(const GameSetup& setup);

 private:
  std::string typedSeed() const;

  const Scores& scores_;
  wxCheckBox* more_ = nullptr;
  wxChoice* games_ = nullptr;
  wxChoice* handicap_ = nullptr;
  wxCheckBox* balances_ = nullptr;
  wxChoice* warned_ = nullptr;
  wxTextCtrl* seed_ = nullptr;
  wxStaticText* seedNote_ = nullptr;
  /// The pair whose last handicap has been filled in.
  BySeat<std::string> balancedPair_;
};

}  // namespace gomoku
