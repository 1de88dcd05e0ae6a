#include "view/dialogs/new_game/rule_rows.hpp"

#include <wx/intl.h>

#include <algorithm>

#include "gomoku/text/game_text.hpp"
#include "gomoku/text/record_text.hpp"
#include "view/controls.hpp"

namespace gomoku {

RuleRows::RuleRows(const FormSections& form, const GameSetup& offered) {
  const FormSections::Section rules = form.of(SetupPart::Rule);
  rule_ = addChoiceRow(rules.panel, rules.grid, _("&Rule:"));
  for (const Rule each : allRules()) {
    rule_->Append(ruleText(each));
  }
  rule_->SetSelection(static_cast<int>(offered.variant.rule));
  ruleSummary_ = addNoteRow(rules.panel, rules.grid);

  const FormSections::Section sizes = form.of(SetupPart::Size);
  size_ = addChoiceRow(sizes.panel, sizes.grid, _("Board &size:"));
  for (int size = Variant::kMinSize; size <= Board::kMaxSize; ++size) {
    size_->Append(sizeText(size));
  }
  size_->SetSelection(offered.variant.size - Variant::kMinSize);

  const FormSections::Section openings = form.of(SetupPart::Opening);
  opening_ = addChoiceRow(openings.panel, openings.grid, _("O&pening rule:"));
  listOpenings(offered.opening);
  openingSummary_ = addNoteRow(openings.panel, openings.grid);
}

void RuleRows::listOpenings(OpeningRule chosen) {
  openings_ = openingRulesFor(rule());
  opening_->Clear();
  for (const OpeningRule each : openings_) {
    opening_->Append(wxGetTranslation(traitsOf(each).name));
  }
  const auto row = std::ranges::find(openings_, chosen);
  opening_->SetSelection(row == openings_.end() ? 0 : static_cast<int>(row - openings_.begin()));
}

void RuleRows::read(GameSetup& setup) const {
  setup.variant = {.rule = rule(), .size = Variant::kMinSize + size_->GetSelection()};
  setup.opening = openings_[opening_->GetSelection()];
}

void RuleRows::follow() {
  const RuleTraits& traits = traitsOf(rule());
  showNote(*ruleSummary_, wxGetTranslation(traits.summary), rule_);
  if (traits.onlySize) {
    size_->SetSelection(*traits.onlySize - Variant::kMinSize);
  }
  showRow(*size_, !traits.onlySize);
  if (openings_ != openingRulesFor(rule())) {
    listOpenings(OpeningRule::Free);
  }
  showNote(*openingSummary_,
           wxGetTranslation(traitsOf(openings_[opening_->GetSelection()]).summary), opening_);
}

}  // namespace gomoku
