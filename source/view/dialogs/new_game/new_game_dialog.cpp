#include "view/dialogs/new_game/new_game_dialog.hpp"

#include <wx/display.h>
#include <wx/intl.h>
#include <wx/radiobut.h>
#include <wx/statline.h>

#include <algorithm>
#include <array>
#include <utility>

#include "gomoku/view/native/native.hpp"
#include "view/controls.hpp"
#include "view/dialogs/new_game/setup_form.hpp"

namespace gomoku {
namespace {

struct PresetWords {
  wxString name;
  wxString summary;
};

PresetWords wordsOf(Preset preset) {
  switch (preset) {
    case Preset::TwoPlayers:
      return {_("Two players"), _("Play a friend at this computer, with no clock.")};
    case Preset::Computer:
      return {_("The computer"), _("Climb a ladder of fourteen levels.")};
    case Preset::TimedMatch:
      return {_("A timed match"), _("Play a friend over several games, with clocks.")};
    case Preset::ClubGame:
      break;
  }
  return {_("A club game"), _("Play Renju with a fair opening, as in a tournament.")};
}

class NewGameDialog final : public wxDialog {
 public:
  NewGameDialog(wxWindow& parent, GameSetup offered, const Display& display)
      : wxDialog(&parent, wxID_ANY, _("New game")),
        display_(display),
        offered_(std::move(offered)),
        page_(new wxScrolledWindow(this)) {
    if (!offered_.againstComputer) {
      offered_.computer.level = display.scores().ladderLevel();
    }
    page_->SetSizer(new wxBoxSizer(wxVERTICAL));
    wxRadioButton* const chosen = addPresets();
    page_->GetSizer()->Add(new wxStaticLine(page_),
                           wxSizerFlags().Expand().Border(wxTOP | wxBOTTOM, FromDIP(10)));

    const auto flags = wxSizerFlags().Expand().Border(wxALL, FromDIP(kGutter));
    SetSizer(new wxBoxSizer(wxVERTICAL));
    GetSizer()->Add(page_, wxSizerFlags(flags).Proportion(1));
    GetSizer()->Add(createAcceptRow(*this, _("Start")), flags);
    showForm(presetOf(offered_));
    for (const auto& type : {wxEVT_CHOICE, wxEVT_CHECKBOX, wxEVT_TEXT}) {
      Bind(type, [this](wxCommandEvent&) { followChoices(); });
    }
    CentreOnParent();
    chosen->SetFocus();
  }

  bool Validate() override {
    const bool isValid = form_->Validate();
    fitRows();
    return isValid;
  }

  GameSetup choice() const { return form_->choice(); }

 private:
  /// Returns the button of the preset that is offered.
  wxRadioButton* addPresets() {
    // The buttons are made one after another, since only neighbours form a group on Windows.
    std::array<wxRadioButton*, kPresets.size()> buttons{};
    for (const Preset preset : kPresets) {
      auto* const button =
          new wxRadioButton(page_, wxID_ANY, wordsOf(preset).name, wxDefaultPosition, wxDefaultSize,
                            preset == kPresets.front() ? wxRB_GROUP : 0);
      native::setAccessibleDescription(*button, wordsOf(preset).summary);
      button->SetValue(preset == presetOf(offered_));
      button->Bind(wxEVT_RADIOBUTTON, [this, preset](wxCommandEvent&) { showForm(preset); });
      buttons.at(static_cast<std::size_t>(preset)) = button;
    }
    auto* const grid = new wxFlexGridSizer(2, FromDIP(wxSize(kGutter, 6)));
    for (const Preset preset : kPresets) {
      grid->Add(buttons.at(static_cast<std::size_t>(preset)), wxSizerFlags().CentreVertical());
      grid->Add(new wxStaticText(page_, wxID_ANY, wordsOf(preset).summary),
                wxSizerFlags().CentreVertical());
    }
    page_->GetSizer()->Add(grid);
    return buttons.at(static_cast<std::size_t>(presetOf(offered_)));
  }

  /// The preset of the last game has that game's choices, and the others have their usual ones.
  void showForm(Preset preset) {
    const BySeat<std::string> names = form_ != nullptr ? form_->choice().names : offered_.names;
    GameSetup setup = preset == presetOf(offered_)
                          ? offered_
                          : usualSetup(preset, names, display_.scores().ladderLevel());
    setup.names = names;
    // The rows send events while they are taken down and built, and no form is there to follow.
    if (SetupForm* const old = std::exchange(form_, nullptr)) {
      old->Destroy();
    }
    form_ = new SetupForm(*page_, preset, setup, display_);
    page_->GetSizer()->Add(form_, wxSizerFlags().Expand());
    followChoices();
  }

  void followChoices() {
    if (form_ != nullptr) {
      form_->follow();
      fitRows();
    }
  }

  void fitRows() {
    const wxSize needed = page_->GetSizer()->GetMinSize();
    if (needed != fitted_) {
      fitted_ = needed;
      scrollIfTooTall(*page_);
      GetSizer()->SetSizeHints(this);
      const int lowest = wxDisplay(this).GetClientArea().GetBottom() - GetSize().y;
      if (IsShown() && GetPosition().y > lowest) {
        Move(GetPosition().x, std::max(lowest, 0));
      }
    }
    Layout();
    page_->FitInside();
    page_->Layout();
    form_->Layout();
  }

  const Display& display_;
  GameSetup offered_;
  wxScrolledWindow* page_;
  SetupForm* form_ = nullptr;
  wxSize fitted_;
};

}  // namespace

std::optional<GameSetup> askForGameSetup(wxWindow& parent, const GameSetup& offered,
                                         const Display& display) {
  NewGameDialog dialog(parent, offered, display);
  return dialog.ShowModal() == wxID_OK ? std::optional(dialog.choice()) : std::nullopt;
}

}  // namespace gomoku
