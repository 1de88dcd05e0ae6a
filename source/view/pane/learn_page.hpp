#pragma once

#include <wx/choice.h>
#include <wx/stattext.h>

#include "view/pane/pane_page.hpp"

namespace gomoku {

/// The lessons and the sets of puzzles.
class LearnPage final : public PanePage {
 public:
  LearnPage(wxWindow& parent, const PaneContext& context, LearnInput& input);

  void update() override;

 private:
  void listPuzzles();

  LearnInput& input_;
  wxChoice* set_ = nullptr;
  wxStaticText* progress_ = nullptr;
  wxListBox* puzzles_ = nullptr;
  /// The version of the sets that is listed, since filling the list takes longer than a key may.
  int listedVersion_ = -1;
  std::optional<std::size_t> listedCurrent_;
};

}  // namespace gomoku
