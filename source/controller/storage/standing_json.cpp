#include "controller/storage/standing_json.hpp"

#include <algorithm>
#include <stdexcept>

namespace gomoku {
namespace {

int numberWithin(const nlohmann::json& value, int least, int most) {
  const auto number = value.get<std::int64_t>();
  require(number >= least && number <= most);
  return static_cast<int>(number);
}

void readMatch(const nlohmann::json& match, Standing& standing) {
  constexpr int kMostCount = 1'000'000'000;
  MatchOptions& options = standing.options;
  options.clock.kind = static_cast<ClockKind>(numberWithin(match.at("clock"), 0, 3));
  options.clock.increment = numberWithin(match.at("increment"), 0, TimeControl::kMostSeconds);
  options.games = numberWithin(match.at("games"), 0, MatchOptions::kMostGames);
  options.handicap =
      numberWithin(match.at("handicap"), -MatchOptions::kMostHandicap, MatchOptions::kMostHandicap);
  options.balances = match.at("balances");
  standing.earlier.draws = numberWithin(match.at("draws"), 0, kMostCount / 2);
  standing.isRematch = match.at("rematch");
  standing.seats.firstColour = match.at("first_white").get<bool>() ? Stone::White : Stone::Black;
  for (const SeatIndex index : {0U, 1U}) {
    const nlohmann::json& stored = match.at("seats").at(index);
    Seat& seat = index == 0 ? standing.seats.first : standing.seats.second;
    seat.name = stored.at("name");
    seat.isWarned = stored.at("warned");
    options.clock.seconds[index] = numberWithin(stored.at("seconds"), 0, TimeControl::kMostSeconds);
    standing.timeLeft[index] = Milliseconds(numberWithin(stored.at("left_ms"), 0, 2 * kMostCount));
    standing.earlier.wins[index] = numberWithin(stored.at("wins"), 0, kMostCount / 2);
  }
}

nlohmann::json matchJson(const Standing& standing) {
  const MatchOptions& options = standing.options;
  nlohmann::json match{
      {"clock", options.clock.kind},   {"increment", options.clock.increment},
      {"games", options.games},        {"handicap", options.handicap},
      {"balances", options.balances},  {"draws", standing.earlier.draws},
      {"rematch", standing.isRematch}, {"first_white", standing.seats.firstColour == Stone::White}};
  for (const SeatIndex index : {0U, 1U}) {
    match["seats"].push_back({{"name", standing.seats.at(index).name},
                              {"warned", standing.seats.at(index).isWarned},
                              {"seconds", options.clock.seconds[index]},
                              {"left_ms", standing.timeLeft[index].count()},
                              {"wins", standing.earlier.wins[index]}});
  }
  return match;
}

}  // namespace

void require(bool holds) {
  if (!holds) {
    throw std::out_of_range("a value that was never written");
  }
}

void writeStanding(const Standing& standing, nlohmann::json& state) {
  state["assisted"] = standing.assisted;
  state["counted"] = standing.counted;
  if (standing.winner) {
    state["winner"] = *standing.winner;
  }
  if (const auto& computer = standing.seats.second.computer) {
    state["computer"] = {{"black", standing.seats.secondColour() == Stone::Black},
                         {"level", computer->level},
                         {"seed", computer->seed},
                         {"keeps_seed", computer->keepsSeed},
                         {"adapts", computer->adapts},
                         {"program", computer->program}};
  }
  if (!standing.isPlain()) {
    state["match"] = matchJson(standing);
  }
}

Standing standingIn(const nlohmann::json& state) {
  Standing standing{.assisted = state.at("assisted"), .counted = state.at("counted")};
  if (state.contains("winner")) {
    standing.winner = static_cast<Winner>(numberWithin(state["winner"], 0, 2));
  }
  if (state.contains("computer")) {
    const nlohmann::json& computer = state["computer"];
    const ComputerPlayer player{computer.at("level"), computer.at("seed"),
                                computer.at("keeps_seed"), computer.value("adapts", false),
                                computer.value("program", "")};
    require(std::ranges::count(engine::allLevels(), player.level) > 0);
    standing.seats = {
        .second = {player},
        .firstColour = computer.at("black").get<bool>() ? Stone::White : Stone::Black};
  }
  if (state.contains("match")) {
    readMatch(state["match"], standing);
  }
  return standing;
}

}  // namespace gomoku
