#include "view/dialogs/new_game/setup_form.hpp"

namespace gomoku {

SetupForm::SetupForm(wxWindow& parent, Preset preset, const GameSetup& offered,
                     const Display& display)
    : wxPanel(&parent),
      sections_(*this, preset, needsMore(preset, offered)),
      opponent_(sections_, offered, display),
      rules_(sections_, offered),
      clock_(sections_.of(SetupPart::Times), offered.options.clock),
      match_(sections_, offered, display) {
  sections_.alignCaptions();
}

GameSetup SetupForm::choice() const {
  GameSetup setup{.options = {.clock = clock_.choice()}};
  opponent_.read(setup);
  rules_.read(setup);
  match_.read(setup);
  return setup;
}

void SetupForm::follow() {
  rules_.follow();
  const GameSetup setup = choice();
  opponent_.follow(setup);
  clock_.follow();
  match_.follow(setup);
  sections_.follow();
}

bool SetupForm::Validate() {
  if (match_.hasValidSeed(choice())) {
    return true;
  }
  sections_.openMore();
  follow();
  match_.complainOfSeed();
  return false;
}

}  // namespace gomoku
