#include "view/dialogs/new_game_dialog.hpp"

#include <wx/choice.h>
#include <wx/intl.h>

#include <memory>

#include "gomoku/text/game_text.hpp"
#include "gomoku/text/record_text.hpp"
#include "view/controls.hpp"
#include "view/dialogs/opponent_rows.hpp"

namespace gomoku {
namespace {

class NewGameDialog final : public wxDialog {
 public:
  NewGameDialog(wxWindow& parent, const GameSetup& offered, const Controller& controller)
      : wxDialog(&parent, wxID_ANY, _("New game")) {
    const Variant current = offered.variant;
    auto* form = new wxScrolledWindow(this);
    auto* grid = new wxFlexGridSizer(2, FromDIP(wxSize(kGutter, 8)));
    grid->AddGrowableCol(1);
    rule_ = addChoiceRow(*form, *grid, _("&Rule:"));
    for (const Rule rule : allRules()) {
      rule_->Append(ruleText(rule));
    }
    rule_->SetSelection(static_cast<int>(current.rule));
    summary_ = addNoteRow(*form, *grid, 2);
    size_ = addChoiceRow(*form, *grid, _("Board &size:"));
    for (int size = Variant::kMinSize; size <= Board::kMaxSize; ++size) {
      size_->Append(sizeText(size));
    }
    size_->SetSelection(current.size - Variant::kMinSize);
    opponent_ = std::make_unique<OpponentRows>(*form, *grid, offered, controller);
    form->SetSizer(grid);
    scrollIfTooTall(*form);

    const auto flags = wxSizerFlags().Expand().Border(wxALL, FromDIP(kGutter));
    auto* column = new wxBoxSizer(wxVERTICAL);
    column->Add(form, flags);
    column->Add(createAcceptRow(*this, _("Start")), flags);
    SetSizerAndFit(column);
    CentreOnParent();
    Bind(wxEVT_CHOICE, [this](wxCommandEvent&) { followChoices(); });
    followChoices();
    rule_->SetFocus();
  }

  bool Validate() override { return opponent_->validate(); }

  GameSetup choice() const { return opponent_->choice(variant()); }

 private:
  Variant variant() const {
    return {allRules()[rule_->GetSelection()], Variant::kMinSize + size_->GetSelection()};
  }

  void followChoices() {
    opponent_->follow();
    const RuleTraits& traits = traitsOf(variant().rule);
    showText(*summary_, wxGetTranslation(traits.summary));
    if (traits.onlySize) {
      size_->SetSelection(*traits.onlySize - Variant::kMinSize);
    }
    size_->Enable(!traits.onlySize);
  }

  wxChoice* rule_ = nullptr;
  wxStaticText* summary_ = nullptr;
  wxChoice* size_ = nullptr;
  std::unique_ptr<OpponentRows> opponent_;
};

}  // namespace

std::optional<GameSetup> askForGameSetup(wxWindow& parent, const GameSetup& offered,
                                         const Controller& controller) {
  NewGameDialog dialog(parent, offered, controller);
  return dialog.ShowModal() == wxID_OK ? std::optional(dialog.choice()) : std::nullopt;
}

}  // namespace gomoku
