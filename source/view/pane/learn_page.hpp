#pragma once

#include <wx/choice.h>
#include <wx/stattext.h>

#include "view/pane/pane_page.hpp"

namespace gomoku {

/// The lessons and the sets of puzzles.
class LearnPage final : public PanePage {
 public:
  LearnPage(wxWindow& parent, Controller& owner, std::function<void()> toBoard);

  void update() override;

 private:
  wxChoice* set_ = nullptr;
  wxStaticText* progress_ = nullptr;
  wxListBox* puzzles_ = nullptr;
  /// What the list was last filled from, since filling it takes longer than a key may.
  std::optional<PuzzleSet> listedSet_;
  std::vector<bool> listedSolved_;
  std::optional<std::size_t> listedCurrent_;
};

}  // namespace gomoku
