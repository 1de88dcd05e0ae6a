#pragma once

#include <wx/choice.h>
#include <wx/stattext.h>

#include <vector>

#include "view/dialogs/new_game/form_sections.hpp"

namespace gomoku {

/// The rows of the New game dialog that choose the rule, the size and the opening rule.
class RuleRows {
 public:
  RuleRows(const FormSections& form, const GameSetup& offered);

  void read(GameSetup& setup) const;

  /// Offers the sizes and openings of the chosen rule, and says what each choice is.
  void follow();

 private:
  Rule rule() const { return allRules()[rule_->GetSelection()]; }
  void listOpenings(OpeningRule chosen);

  wxChoice* rule_ = nullptr;
  wxStaticText* ruleSummary_ = nullptr;
  wxChoice* size_ = nullptr;
  wxChoice* opening_ = nullptr;
  wxStaticText* openingSummary_ = nullptr;
  std::vector<OpeningRule> openings_;
};

}  // namespace gomoku
