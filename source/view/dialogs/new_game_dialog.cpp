#include "view/dialogs/new_game_dialog.hpp"

#include <wx/choice.h>
#include <wx/display.h>
#include <wx/intl.h>

#include <algorithm>
#include <memory>

#include "gomoku/text/game_text.hpp"
#include "gomoku/text/record_text.hpp"
#include "view/controls.hpp"
#include "view/dialogs/clock_rows.hpp"
#include "view/dialogs/more_rows.hpp"
#include "view/dialogs/opponent_rows.hpp"

namespace gomoku {
namespace {

class NewGameDialog final : public wxDialog {
 public:
  NewGameDialog(wxWindow& parent, const GameSetup& offered, const Display& display)
      : wxDialog(&parent, wxID_ANY, _("New game")), form_(new wxScrolledWindow(this)) {
    auto* grid = new wxFlexGridSizer(2, FromDIP(wxSize(kGutter, 6)));
    grid->AddGrowableCol(1);
    opponent_ = std::make_unique<OpponentRows>(*form_, *grid, offered, display);
    addRuleRows(*grid, offered);
    clock_ = std::make_unique<ClockRows>(*form_, *grid, offered.options.clock);
    more_ = std::make_unique<MoreRows>(*form_, *grid, offered, display);
    form_->SetSizer(grid);

    const auto flags = wxSizerFlags().Expand().Border(wxALL, FromDIP(kGutter));
    SetSizer(new wxBoxSizer(wxVERTICAL));
    GetSizer()->Add(form_, wxSizerFlags(flags).Proportion(1));
    GetSizer()->Add(createAcceptRow(*this, _("Start")), flags);
    for (const auto& type : {wxEVT_CHOICE, wxEVT_CHECKBOX, wxEVT_TEXT}) {
      Bind(type, [this](wxCommandEvent&) { followChoices(); });
    }
    followChoices();
    CentreOnParent();
    opponent_->focus();
  }

  bool Validate() override {
    const bool isValid = more_->validate(choice());
    fitRows();
    return isValid;
  }

  GameSetup choice() const {
    GameSetup setup{.variant = {rule(), Variant::kMinSize + size_->GetSelection()},
                    .opening = openings_[opening_->GetSelection()],
                    .options = {clock_->choice()}};
    opponent_->read(setup);
    more_->read(setup);
    return setup;
  }

 private:
  Rule rule() const { return allRules()[rule_->GetSelection()]; }

  void addRuleRows(wxSizer& grid, const GameSetup& offered) {
    rule_ = addChoiceRow(*form_, grid, _("&Rule:"));
    for (const Rule each : allRules()) {
      rule_->Append(ruleText(each));
    }
    rule_->SetSelection(static_cast<int>(offered.variant.rule));
    summary_ = addNoteRow(*form_, grid, 2);
    size_ = addChoiceRow(*form_, grid, _("Board &size:"));
    for (int size = Variant::kMinSize; size <= Board::kMaxSize; ++size) {
      size_->Append(sizeText(size));
    }
    size_->SetSelection(offered.variant.size - Variant::kMinSize);
    opening_ = addChoiceRow(*form_, grid, _("O&pening rule:"));
    listOpenings(offered.opening);
    openingSummary_ = addNoteRow(*form_, grid, 3);
  }

  void listOpenings(OpeningRule chosen) {
    openings_ = openingRulesFor(rule());
    opening_->Clear();
    for (const OpeningRule each : openings_) {
      opening_->Append(wxGetTranslation(traitsOf(each).name));
    }
    const auto row = std::ranges::find(openings_, chosen);
    opening_->SetSelection(row == openings_.end() ? 0 : static_cast<int>(row - openings_.begin()));
  }

  void followChoices() {
    const RuleTraits& traits = traitsOf(rule());
    showText(*summary_, wxGetTranslation(traits.summary));
    if (traits.onlySize) {
      size_->SetSelection(*traits.onlySize - Variant::kMinSize);
    }
    size_->Enable(!traits.onlySize);
    if (openings_ != openingRulesFor(rule())) {
      listOpenings(OpeningRule::Free);
    }
    const GameSetup setup = choice();
    showText(*openingSummary_, wxGetTranslation(traitsOf(setup.opening).summary));
    showRow(*openingSummary_, setup.opening != OpeningRule::Free);
    opponent_->follow(setup);
    clock_->follow();
    more_->follow(setup);
    fitRows();
  }

  void fitRows() {
    const wxSize needed = form_->GetSizer()->GetMinSize();
    if (needed != fitted_) {
      fitted_ = needed;
      scrollIfTooTall(*form_);
      GetSizer()->SetSizeHints(this);
      const int lowest = wxDisplay(this).GetClientArea().GetBottom() - GetSize().y;
      if (IsShown() && GetPosition().y > lowest) {
        Move(GetPosition().x, std::max(lowest, 0));
      }
    }
    Layout();
    form_->FitInside();
    form_->Layout();
  }

  wxScrolledWindow* form_;
  wxChoice* rule_ = nullptr;
  wxStaticText* summary_ = nullptr;
  wxChoice* size_ = nullptr;
  wxChoice* opening_ = nullptr;
  wxStaticText* openingSummary_ = nullptr;
  std::vector<OpeningRule> openings_;
  std::unique_ptr<OpponentRows> opponent_;
  std::unique_ptr<ClockRows> clock_;
  std::unique_ptr<MoreRows> more_;
  wxSize fitted_;
};

}  // namespace

std::optional<GameSetup> askForGameSetup(wxWindow& parent, const GameSetup& offered,
                                         const Display& display) {
  NewGameDialog dialog(parent, offered, display);
  return dialog.ShowModal() == wxID_OK ? std::optional(dialog.choice()) : std::nullopt;
}

}  // namespace gomoku
