#include "gomoku/view/new_game_dialog.hpp"

#include <wx/choice.h>
#include <wx/intl.h>

#include "gomoku/view/controls.hpp"
#include "gomoku/view/wording.hpp"

namespace gomoku {
namespace {

wxString ruleSummary(Rule rule) {
  switch (rule) {
    case Rule::Standard:
      return _("Exactly five in a row wins; six or more do not.");
    case Rule::Renju:
      return _("Black may not make a double three, a double four or an overline.");
    case Rule::Freestyle:
      break;
  }
  return _("Five or more in a row win.");
}

class NewGameDialog final : public wxDialog {
 public:
  NewGameDialog(wxWindow& parent, Variant current) : wxDialog(&parent, wxID_ANY, _("New game")) {
    auto* grid = new wxFlexGridSizer(2, FromDIP(wxSize(kGutter, 8)));
    grid->AddGrowableCol(1);
    rule_ = addChoiceRow(*this, *grid, _("&Rule:"));
    for (const Rule rule : kRules) {
      rule_->Append(ruleText(rule));
    }
    rule_->SetSelection(static_cast<int>(current.rule));
    summary_ = createLabel(*this);
    summary_->SetMinSize({GetCharWidth() * 36, GetTextExtent(_("New game")).y * 2});
    grid->AddSpacer(0);
    grid->Add(summary_, wxSizerFlags().Expand());
    size_ = addChoiceRow(*this, *grid, _("Board &size:"));
    for (int size = Variant::kMinSize; size <= Board::kMaxSize; ++size) {
      size_->Append(sizeText(size));
    }
    size_->SetSelection(current.size - Variant::kMinSize);

    const auto flags = wxSizerFlags().Expand().Border(wxALL, FromDIP(kGutter));
    auto* column = new wxBoxSizer(wxVERTICAL);
    column->Add(grid, flags);
    column->Add(createAcceptRow(*this, _("Start")), flags);
    SetSizerAndFit(column);
    CentreOnParent();
    Bind(wxEVT_CHOICE, [this](wxCommandEvent&) { followChoices(); });
    followChoices();
    rule_->SetFocus();
  }

  Variant variant() const {
    return {kRules[rule_->GetSelection()], Variant::kMinSize + size_->GetSelection()};
  }

 private:
  void followChoices() {
    const Rule rule = variant().rule;
    showText(*summary_, ruleSummary(rule));
    if (rule == Rule::Renju) {
      size_->SetSelection(Board::kClassicSize - Variant::kMinSize);
    }
    size_->Enable(rule != Rule::Renju);
  }

  wxChoice* rule_ = nullptr;
  wxStaticText* summary_ = nullptr;
  wxChoice* size_ = nullptr;
};

}  // namespace

std::optional<Variant> askForNewGame(wxWindow& parent, Variant current) {
  NewGameDialog dialog(parent, current);
  return dialog.ShowModal() == wxID_OK ? std::optional(dialog.variant()) : std::nullopt;
}

}  // namespace gomoku
