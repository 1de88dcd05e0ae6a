#pragma once

#include <wx/checkbox.h>
#include <wx/choice.h>
#include <wx/stattext.h>
#include <wx/textctrl.h>

#include "gomoku/controller/window/display.hpp"
#include "view/dialogs/new_game/form_sections.hpp"

namespace gomoku {

/// The rows of the New game dialog for the match's length, help for one player, and the seed.
class MatchRows {
 public:
  MatchRows(const FormSections& form, const GameSetup& offered, const Display& display);

  void read(GameSetup& setup) const;
  void follow(const GameSetup& setup);

  bool hasValidSeed(const GameSetup& setup) const;

  /// Says what a seed has to be, and puts the focus there. Requires that the row is on show.
  void complainOfSeed();

 private:
  std::string typedSeed() const;

  const Scores& scores_;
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
