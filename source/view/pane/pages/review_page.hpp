#pragma once

#include "view/pane/analysis_box.hpp"
#include "view/pane/chance_graph.hpp"
#include "view/pane/pane_page.hpp"

namespace gomoku {

/// The card for the moment on show, the graph, and the marked moves.
class ReviewPage final : public PanePage {
 public:
  ReviewPage(wxWindow& parent, const ViewContext& context, ReviewInput& input,
             AnalysisInput& analysis);

 private:
  void showContent() override;

  ChanceGraph* graph_ = nullptr;
  wxStaticText* movesCaption_ = nullptr;
  wxListBox* moves_ = nullptr;
  /// For each row, the index of its move among the findings.
  std::vector<std::size_t> listed_;
  AnalysisBox* analysis_ = nullptr;
};

}  // namespace gomoku
