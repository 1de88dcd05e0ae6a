#pragma once

#include <wx/button.h>
#include <wx/checkbox.h>
#include <wx/choice.h>
#include <wx/panel.h>
#include <wx/textctrl.h>

#include <functional>
#include <vector>

#include "gomoku/controller/games/explorer.hpp"

namespace gomoku {

/// The controls of the explorer's filter.
class FilterBox final : public wxPanel {
 public:
  /// `apply` is called with each filter that the player sets.
  FilterBox(wxWindow& parent, const Explorer& explorer,
            const std::function<void(const GameFilter&)>& apply);

  /// Call it whenever the findings have changed.
  void showFilter();
  void focusPlayer();

 private:
  wxSizer* createGrid();
  void showOpenings();
  GameFilter chosenFilter() const;

  const Explorer& explorer_;
  wxTextCtrl* player_ = nullptr;
  wxTextCtrl* date_ = nullptr;
  wxChoice* colour_ = nullptr;
  wxChoice* result_ = nullptr;
  wxChoice* opening_ = nullptr;
  wxCheckBox* byPosition_ = nullptr;
  wxButton* clear_ = nullptr;
  /// What each row of `opening_` stands for.
  std::vector<std::optional<OpeningId>> openings_{std::nullopt};
};

}  // namespace gomoku
