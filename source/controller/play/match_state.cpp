#include "gomoku/controller/play/match_state.hpp"

#include <algorithm>
#include <cstdlib>
#include <span>

namespace gomoku {
namespace {

std::string recordName(const Seat& seat) {
  if (seat.computer && seat.computer->outside) {
    return seat.computer->outside->name;
  }
  return seat.computer ? std::string(kComputersRecordName) + engine::levelName(seat.computer->level)
                       : seat.name;
}

std::vector<Property> timeProperties(const MatchState& match) {
  const TimeControl& clock = match.options.clock;
  const SeatIndex black = match.seats.indexOf(Stone::Black);
  const std::string seconds = std::to_string(clock.seconds[black]);
  std::vector<Property> all{{"TM", {clock.kind == ClockKind::PerMove ? "0" : seconds}}};
  if (clock.kind != ClockKind::SuddenDeath) {
    all.push_back({"OT",
                   {clock.kind == ClockKind::Fischer ? std::to_string(clock.increment) + " fischer"
                                                     : seconds + " simple"}});
  }
  all.push_back(timeLeftProperty(Stone::Black, match.timeLeft[black]));
  all.push_back(timeLeftProperty(Stone::White, match.timeLeft[1 - black]));
  return all;
}

}  // namespace

void Tally::add(std::optional<Winner> winner, int times) {
  if (winner) {
    int& count = winner == Winner::Neither ? draws : wins[static_cast<SeatIndex>(*winner)];
    count = std::max(count + times, 0);
  }
}

bool MatchState::keepsScore() const {
  return isRematch || options.games > 0 || options.balances || !seats.first.name.empty() ||
         !seats.second.name.empty();
}

Tally MatchState::score() const {
  Tally all = earlier;
  all.add(winner);
  return all;
}

bool MatchState::isMatchOver() const {
  const Tally now = score();
  const int gamesLeft = options.games - now.games();
  return options.games > 0 && (gamesLeft <= 0 || std::abs(now.wins[0] - now.wins[1]) > gamesLeft);
}

std::optional<SeatIndex> MatchState::leader() const {
  const auto [first, second] = score().wins;
  if (first == second) {
    return std::nullopt;
  }
  return first > second ? 0 : 1;
}

int MatchState::nextHandicap() const {
  int handicap = options.handicap;
  if (options.balances && winner == Winner::First) {
    --handicap;
  } else if (options.balances && winner == Winner::Second) {
    ++handicap;
  }
  return std::clamp(handicap, -MatchOptions::kMostHandicap, MatchOptions::kMostHandicap);
}

std::optional<engine::Level> MatchState::nextLevel() const {
  const auto& computer = seats.second.computer;
  const bool playerChoosesLevel = seats.second.hasOwnEngine() && !computer->adapts;
  if (!playerChoosesLevel || computer->level >= engine::kTopLevel) {
    return std::nullopt;
  }
  return engine::levelAfter(computer->level, 1);
}

GameTree dealGame(Variant variant, OpeningRule opening, MatchState& match) {
  // Too far apart to be a threat by themselves, and each within reach of play in the centre.
  constexpr std::array<Step, MatchOptions::kMostHandicap> kHandicapSteps{
      {{3, 3}, {-3, -3}, {3, -3}, {-3, 3}, {-3, 0}, {3, 0}, {0, 3}, {0, -3}}};
  GameTree tree(variant);
  const MatchOptions& options = match.options;
  if (options.handicap != 0) {
    match.seats.firstColour = options.handicap > 0 ? Stone::Black : Stone::White;
    Notes& root = tree.editNotes(GameTree::kRoot);
    for (const Step step : std::span(kHandicapSteps).first(std::abs(options.handicap))) {
      root.setup.push_back({Stone::Black, Board(variant.size).centre() + step});
    }
    root.turn = Stone::Black;
  }
  if (options.clock.isOn()) {
    const auto [first, second] = options.clock.seconds;
    match.timeLeft = {std::chrono::seconds(first), std::chrono::seconds(second)};
    tree.editNotes(GameTree::kRoot).others = timeProperties(match);
  }
  tree.editInfo() = {.black = recordName(match.seats.of(Stone::Black)),
                     .white = recordName(match.seats.of(Stone::White)),
                     .opening = opening};
  return tree;
}

Property timeLeftProperty(Stone colour, Milliseconds left) {
  const auto tenths = left.count() / 100;
  return {colour == Stone::Black ? "BL" : "WL",
          {std::to_string(tenths / 10) + "." + std::to_string(tenths % 10)}};
}

}  // namespace gomoku
