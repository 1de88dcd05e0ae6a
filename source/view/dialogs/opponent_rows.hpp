#pragma once

#include <wx/choice.h>
#include <wx/sizer.h>
#include <wx/stattext.h>
#include <wx/textctrl.h>

#include <optional>
#include <vector>

#include "gomoku/controller/controller.hpp"

namespace gomoku {

/// The rows of the New game dialog that choose who plays.
class OpponentRows {
 public:
  /// Adds its controls to a grid of two columns.
  OpponentRows(wxWindow& parent, wxSizer& grid, const GameSetup& offered,
               const Controller& controller);

  /// Enables and words the rows to fit the choices.
  void follow();

  /// If the seed is no good, says so and puts the focus there.
  bool validate();

  GameSetup choice(Variant variant) const;

 private:
  bool computerChosen() const { return kind_->GetSelection() == 1; }
  std::string typedSeed() const;

  const Controller& controller_;
  wxChoice* kind_ = nullptr;
  wxChoice* colour_ = nullptr;
  wxChoice* level_ = nullptr;
  wxStaticText* score_ = nullptr;
  wxTextCtrl* seed_ = nullptr;
  wxStaticText* seedNote_ = nullptr;
  std::vector<wxWindow*> forComputer_;
};

}  // namespace gomoku
