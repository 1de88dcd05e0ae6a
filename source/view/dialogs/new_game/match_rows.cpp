#include "view/dialogs/new_game/match_rows.hpp"

#include <wx/intl.h>

#include <algorithm>
#include <utility>

#include "gomoku/model/ascii.hpp"
#include "gomoku/records/narrowed.hpp"
#include "gomoku/text/game_text.hpp"
#include "gomoku/text/match_text.hpp"
#include "gomoku/view/native/native.hpp"
#include "view/controls.hpp"

namespace gomoku {
namespace {

constexpr int kMostHandicap = MatchOptions::kMostHandicap;

/// None, then the first seat's, then the second's.
int handicapInRow(int row) {
  return row <= kMostHandicap ? row : kMostHandicap - row;
}

int rowOfHandicap(int handicap) {
  return handicap >= 0 ? handicap : kMostHandicap - handicap;
}

void reword(wxChoice& choice, int row, const wxString& text) {
  if (choice.GetString(row) != text) {
    choice.SetString(row, text);
  }
}

}  // namespace

MatchRows::MatchRows(const FormSections& form, const GameSetup& offered, const Display& display)
    : scores_(display.scores()) {
  const MatchOptions& options = offered.options;
  const FormSections::Section length = form.of(SetupPart::Length);
  games_ = addChoiceRow(length.panel, length.grid, _("&Games in the match:"));
  std::vector<wxString> numbers;
  for (int games = 0; games <= std::max(options.games, 21); ++games) {
    numbers.push_back(matchLengthText(games));
  }
  games_->Append(numbers);
  games_->SetSelection(options.games);
  const auto [parent, grid] = form.of(SetupPart::Help);
  handicap_ = addChoiceRow(parent, grid, _("&Handicap stones:"));
  handicap_->Append(std::vector(2 * kMostHandicap + 1, _("No handicap")));
  handicap_->SetSelection(rowOfHandicap(options.handicap));
  balances_ = addSwitchRow(parent, grid, _("&After each game, help the loser by one stone"),
                           options.balances);
  warned_ = addChoiceRow(parent, grid, _("&Warn of threes and fours:"));
  warned_->Append(std::vector(3, _("Nobody")));
  warned_->SetSelection(offered.warned ? static_cast<int>(*offered.warned) + 1 : 0);
  // The names would otherwise widen the dialog as they are typed.
  handicap_->SetMinSize({parent.GetCharWidth() * 30, wxDefaultCoord});
  warned_->SetMinSize(handicap_->GetMinSize());

  const FormSections::Section seed = form.of(SetupPart::Seed);
  addRow(seed.panel, seed.grid, _("S&eed:"), [&] {
    return seed_ = new wxTextCtrl(
               &seed.panel, wxID_ANY,
               offered.computer.keepsSeed ? std::to_string(offered.computer.seed) : "");
  });
  seed_->SetHint(_("Random"));
  seedNote_ = addNoteRow(seed.panel, seed.grid);
  const auto& current = display.gameInProgress().match().seats.second.computer;
  showNote(
      *seedNote_,
      sentences(
          _("With the same number here, the computer answers the same moves in the same way."),
          current ? wxString::Format(_("This game's seed is %d."), current->seed) : wxString()));
}

void MatchRows::read(GameSetup& setup) const {
  setup.options.games = games_->GetSelection();
  setup.options.handicap = handicapInRow(handicap_->GetSelection());
  setup.options.balances = balances_->GetValue();
  const int warned = warned_->GetSelection();
  setup.warned = warned > 0 ? std::optional<SeatIndex>(warned - 1) : std::nullopt;
  const auto seed = parseInteger(typedSeed());
  setup.computer.seed = seed.value_or(0);
  setup.computer.keepsSeed = seed.has_value();
}

void MatchRows::follow(const GameSetup& setup) {
  const Seats seats = setup.match().seats;
  for (int row = 1; row <= 2 * kMostHandicap; ++row) {
    reword(*handicap_, row, handicapText(seats, handicapInRow(row)));
  }
  reword(*warned_, 1, playerText(seats, 0));
  reword(*warned_, 2, playerText(seats, 1));
  if (setup.options.balances && !setup.againstComputer && isPair(setup.names) &&
      std::exchange(balancedPair_, setup.names) != setup.names) {
    if (const PairHistory history = scores_.historyOf(setup.names); history.tally.games() > 0) {
      handicap_->SetSelection(rowOfHandicap(history.handicap));
    }
  }
  // Handicap stones would stand in the way of an opening rule.
  showRow(*handicap_, setup.opening == OpeningRule::Free);
  showRow(*balances_, setup.opening == OpeningRule::Free);
  showRow(*seed_, setup.againstComputer);
  showRow(*seedNote_, setup.againstComputer);
}

std::string MatchRows::typedSeed() const {
  return std::string(trimSpace(narrowed(seed_->GetValue().utf8_string())));
}

bool MatchRows::hasValidSeed(const GameSetup& setup) const {
  const int seed = parseInteger(typedSeed()).value_or(-1);
  return !setup.againstComputer || typedSeed().empty() || (seed >= 0 && seed <= engine::kMaxSeed);
}

void MatchRows::complainOfSeed() {
  const wxString complaint =
      wxString::Format(_("A seed is a whole number from 0 to %d. Leave it empty for a random one."),
                       engine::kMaxSeed);
  seedNote_->SetFont(seedNote_->GetFont().Bold());
  showNote(*seedNote_, complaint);
  native::setAccessibleName(*seed_,
                            sentences(wxStripMenuCodes(_("S&eed:"), wxStrip_Mnemonics), complaint));
  seed_->SetFocus();
  seed_->SelectAll();
}

}  // namespace gomoku
