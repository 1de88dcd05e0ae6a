#include "view/dialogs/heading_dialog.hpp"

#include <wx/intl.h>
#include <wx/textctrl.h>

#include <algorithm>

#include "gomoku/text/game_text.hpp"
#include "gomoku/text/record_text.hpp"
#include "view/controls.hpp"

namespace gomoku {
namespace {

/// The game's own comes first.
std::vector<std::optional<Result>> resultsBeside(std::optional<Result> own) {
  std::vector<std::optional<Result>> results{std::nullopt, Result()};
  for (const EndReason reason : {EndReason::Unstated, EndReason::Resignation, EndReason::Time}) {
    results.insert(results.end(), {Result{Stone::Black, reason}, Result{Stone::White, reason}});
  }
  std::erase(results, own);
  results.insert(results.begin(), own);
  return results;
}

}  // namespace

std::optional<Heading> editGameInformation(wxWindow& parent, Heading heading, int size) {
  wxDialog dialog(&parent, wxID_ANY, _("Game information"));
  auto* grid = new wxFlexGridSizer(2, dialog.FromDIP(wxSize(kGutter, 6)));
  std::vector<std::pair<wxTextCtrl*, std::string*>> texts;
  for (const auto& field : {std::pair{_("&Black:"), &heading.info.black},
                            {_("&White:"), &heading.info.white},
                            {_("&Event:"), &heading.event},
                            {_("&Date:"), &heading.info.date}}) {
    addRow(dialog, *grid, field.first, [&] {
      auto* text = new wxTextCtrl(&dialog, wxID_ANY, wxString::FromUTF8(*field.second));
      text->SetMinSize({dialog.GetCharWidth() * 36, wxDefaultCoord});
      return texts.emplace_back(text, field.second).first;
    });
  }
  const std::vector<std::optional<Result>> results = resultsBeside(heading.info.result);
  wxChoice* const result = addChoiceRow(dialog, *grid, _("Re&sult:"));
  for (const auto& each : results) {
    result->Append(each ? resultText(*each) : _("Unknown"));
  }
  result->SetSelection(0);
  result->Enable(!results[0] || !results[0]->isOnBoard());
  std::vector<Rule> rules = allRules();
  std::erase_if(rules, [size](Rule each) { return !Variant{each, size}.isOffered(); });
  wxChoice* const rule = addChoiceRow(dialog, *grid, _("&Rule:"));
  for (const Rule each : rules) {
    rule->Append(ruleText(each));
  }
  rule->SetSelection(static_cast<int>(std::ranges::find(rules, heading.rule) - rules.begin()));

  const auto flags = wxSizerFlags().Expand().Border(wxALL, dialog.FromDIP(kGutter));
  auto* column = new wxBoxSizer(wxVERTICAL);
  column->Add(grid, flags);
  column->Add(createAcceptRow(dialog, _("OK")), flags);
  dialog.SetSizerAndFit(column);
  dialog.CentreOnParent();
  texts[0].first->SetFocus();
  if (dialog.ShowModal() != wxID_OK) {
    return std::nullopt;
  }
  for (const auto& [control, text] : texts) {
    *text = control->IsModified() ? control->GetValue().Trim().Trim(false).utf8_string() : *text;
  }
  heading.info.result = results[result->GetSelection()];
  heading.info.ruleIsGuessed =
      heading.info.ruleIsGuessed && rules[rule->GetSelection()] == heading.rule;
  heading.rule = rules[rule->GetSelection()];
  return heading;
}

}  // namespace gomoku
