#pragma once

#include <wx/checkbox.h>
#include <wx/stattext.h>

#include "view/pane/chance_graph.hpp"
#include "view/pane/pane_page.hpp"

namespace gomoku {

/// The review's graph and list, and the live analysis.
class CoachPage final : public PanePage {
 public:
  CoachPage(wxWindow& parent, Controller& owner, std::function<void()> toBoard);

  void update() override;

 private:
  void showAnalysis();

  ChanceGraph* graph_ = nullptr;
  wxListBox* moves_ = nullptr;
  wxCheckBox* live_ = nullptr;
  wxListBox* lines_ = nullptr;
  Subscription subscription_;
};

}  // namespace gomoku
