#include "view/dialogs/more_rows.hpp"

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

MoreRows::MoreRows(wxWindow& parent, wxSizer& grid, const GameSetup& offered,
                   const Display& display)
    : scores_(display.scores()) {
  const MatchOptions& options = offered.options;
  // A choice that is in force is never hidden at first.
  more_ = addSwitchRow(parent, grid, _("&More: match, handicap, seed"),
                       options != MatchOptions{options.clock} || offered.warned ||
                           (offered.againstComputer && offered.computer.keepsSeed));
  games_ = addChoiceRow(parent, grid, _("&Games in the match:"));
  std::vector numbers{_("No set number")};
  for (int games = 1; games <= std::max(options.games, 21); ++games) {
    numbers.push_back(wxString::Format("%d", games));
  }
  games_->Append(numbers);
  games_->SetSelection(options.games);
  handicap_ = addChoiceRow(parent, grid, _("&Handicap stones:"));
  handicap_->Append(std::vector(2 * kMostHandicap + 1, _("No handicap")));
  handicap_->SetSelection(rowOfHandicap(options.handicap));
  balances_ =
      addSwitchRow(parent, grid, _("Move it towards the loser &after each game"), options.balances);
  warned_ = addChoiceRow(parent, grid, _("&Warn of threes and fours:"));
  warned_->Append(std::vector(3, _("Nobody")));
  warned_->SetSelection(offered.warned ? static_cast<int>(*offered.warned) + 1 : 0);
  // The names would otherwise widen the dialog as they are typed.
  handicap_->SetMinSize({parent.GetCharWidth() * 30, wxDefaultCoord});
  warned_->SetMinSize(handicap_->GetMinSize());

  addRow(parent, grid, _("S&eed:"), [&] {
    return seed_ = new wxTextCtrl(
               &parent, wxID_ANY,
               offered.computer.keepsSeed ? std::to_string(offered.computer.seed) : "");
  });
  seed_->SetHint(_("Random"));
  seedNote_ = addNoteRow(parent, grid, 2);
  const auto& current = display.gameInProgress().match().seats.second.computer;
  showText(*seedNote_,
           sentences(_("The same seed gives the same replies."),
                     current ? wxString::Format(_("This game's seed is %d."), current->seed)
                             : wxString()));
}

void MoreRows::read(GameSetup& setup) const {
  setup.options.games = games_->GetSelection();
  setup.options.handicap = handicapInRow(handicap_->GetSelection());
  setup.options.balances = balances_->GetValue();
  const int warned = warned_->GetSelection();
  setup.warned = warned > 0 ? std::optional<SeatIndex>(warned - 1) : std::nullopt;
  const auto seed = parseInteger(typedSeed());
  setup.computer.seed = seed.value_or(0);
  setup.computer.keepsSeed = seed.has_value();
}

void MoreRows::follow(const GameSetup& setup) {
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
  const bool open = more_->GetValue();
  showRow(*games_, open);
  // Handicap stones would stand in the way of an opening rule.
  showRow(*handicap_, open && setup.opening == OpeningRule::Free);
  showRow(*balances_, open && setup.opening == OpeningRule::Free);
  showRow(*warned_, open);
  showRow(*seed_, open && setup.againstComputer);
  showRow(*seedNote_, open && setup.againstComputer);
}

std::string MoreRows::typedSeed() const {
  return std::string(trimSpace(narrowed(seed_->GetValue().utf8_string())));
}

bool MoreRows::validate(const GameSetup& setup) {
  const int seed = parseInteger(typedSeed()).value_or(-1);
  if (!setup.againstComputer || typedSeed().empty() || (seed >= 0 && seed <= engine::kMaxSeed)) {
    return true;
  }
  const wxString complaint =
      wxString::Format(_("A seed is a whole number from 0 to %d. Leave it empty for a random one."),
                       engine::kMaxSeed);
  more_->SetValue(true);
  follow(setup);
  seedNote_->SetFont(seedNote_->GetFont().Bold());
  showText(*seedNote_, complaint);
  native::setAccessibleName(*seed_,
                            sentences(wxStripMenuCodes(_("S&eed:"), wxStrip_Mnemonics), complaint));
  seed_->SetFocus();
  seed_->SelectAll();
  return false;
}

}  // namespace gomoku
