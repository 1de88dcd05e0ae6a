#include "view/dialogs/game_header_dialog.hpp"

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

std::optional<GameHeader> editGameInformation(wxWindow& parent, GameHeader header, int size) {
  wxDialog dialog(&parent, wxID_ANY, _("Game information"));
  auto* grid = new wxFlexGridSizer(2, dialog.FromDIP(wxSize(kGutter, 6)));
  std::vector<std::pair<wxTextCtrl*, std::string*>> texts;
  for (const auto& field : {std::pair{_("&Black:"), &header.info.black},
                            {_("&White:"), &header.info.white},
                            {_("&Event:"), &header.event},
                            {_("&Date:"), &header.info.date}}) {
    addRow(dialog, *grid, field.first, [&] {
      auto* text = new wxTextCtrl(&dialog, wxID_ANY, wxString::FromUTF8(*field.second));
      text->SetMinSize({dialog.GetCharWidth() * 36, wxDefaultCoord});
      return texts.emplace_back(text, field.second).first;
    });
  }
  const std::vector<std::optional<Result>> results = resultsBeside(header.info.result);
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
  rule->SetSelection(static_cast<int>(std::ranges::find(rules, header.rule) - rules.begin()));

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
  header.info.result = results[result->GetSelection()];
  header.info.ruleIsGuessed =
      header.info.ruleIsGuessed && rules[rule->GetSelection()] == header.rule;
  header.rule = rules[rule->GetSelection()];
  return header;
}

}  // namespace gomoku
