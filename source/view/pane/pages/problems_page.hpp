#pragma once

#include <vector>

#include "gomoku/controller/window/study_inputs.hpp"
#include "view/pane/pane_page.hpp"

namespace gomoku {

/// The player's problem set, and the ways to fill it, solve it and print it.
class ProblemsPage final : public PanePage {
 public:
  ProblemsPage(wxWindow& parent, const ViewContext& context, ProblemsInput& input);

 private:
  void showContent() override;
  std::optional<Card> currentCard() const override { return cardOf(input_.set()); }
  std::size_t selectedProblem() const;
  void solveInLearn();

  ProblemsInput& input_;
  wxListBox* problems_ = nullptr;
  /// The buttons that need a problem in the set.
  std::vector<wxButton*> uses_;
  int listedVersion_ = -1;
};

}  // namespace gomoku
