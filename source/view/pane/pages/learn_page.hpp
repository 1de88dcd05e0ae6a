#pragma once

#include <wx/dataview.h>

#include "view/pane/pane_page.hpp"

namespace gomoku {

/// The card of the lesson or puzzle, the sets with their progress, and the puzzles of the chosen
/// set.
class LearnPage final : public PanePage {
 public:
  LearnPage(wxWindow& parent, const ViewContext& context, LearnInput& input);

 private:
  void showContent() override;
  void addSets();
  void listSets();
  void listPuzzles();

  LearnInput& input_;
  wxDataViewListCtrl* sets_ = nullptr;
  std::vector<SetProgress> listedSets_;
  wxListBox* puzzles_ = nullptr;
  /// The version of the sets that is listed, since filling the lists takes longer than a key may.
  int listedVersion_ = -1;
};

}  // namespace gomoku
