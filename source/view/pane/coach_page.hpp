#pragma once

#include <wx/checkbox.h>
#include <wx/stattext.h>

#include "view/pane/chance_graph.hpp"
#include "view/pane/pane_page.hpp"

namespace gomoku {

/// The review's graph and list, and the live analysis.
class CoachPage final : public PanePage {
 public:
  CoachPage(wxWindow& parent, const PaneContext& context, ReviewInput& input);

  void update() override;

 private:
  void showAnalysis();

  ReviewInput& input_;
  ChanceGraph* graph_ = nullptr;
  wxListBox* moves_ = nullptr;
  wxCheckBox* live_ = nullptr;
  wxListBox* lines_ = nullptr;
};

}  // namespace gomoku
