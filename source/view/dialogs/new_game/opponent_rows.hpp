#pragma once

#include <wx/checkbox.h>
#include <wx/choice.h>
#include <wx/dataview.h>
#include <wx/stattext.h>
#include <wx/textctrl.h>

#include "gomoku/controller/window/display.hpp"
#include "view/dialogs/new_game/form_sections.hpp"

namespace gomoku {

/// The rows of the New game dialog that choose who plays.
class OpponentRows {
 public:
  OpponentRows(const FormSections& form, const GameSetup& offered, const Display& display);

  void read(GameSetup& setup) const;

  /// Shows and words the rows to fit the choices.
  void follow(const GameSetup& setup);

 private:
  void addLadder(const FormSections::Section& section);

  const Scores& scores_;
  std::vector<OutsideEngine> engines_;
  wxChoice* kind_ = nullptr;
  BySeat<wxTextCtrl*> names_{};
  wxChoice* colour_ = nullptr;
  wxDataViewListCtrl* ladder_ = nullptr;
  /// The last that was selected, since a table can be left with no selection.
  engine::Level level_;
  wxCheckBox* adapts_ = nullptr;
  wxStaticText* history_ = nullptr;
};

}  // namespace gomoku
