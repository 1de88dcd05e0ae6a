#include "controller/storage/match_json.hpp"

#include <algorithm>
#include <stdexcept>

namespace gomoku {
namespace {

int numberWithin(const nlohmann::json& value, int least, int most) {
  const auto number = value.get<std::int64_t>();
  require(number >= least && number <= most);
  return static_cast<int>(number);
}

void readMatch(const nlohmann::json& stored, MatchState& match) {
  constexpr int kMostCount = 1'000'000'000;
  MatchOptions& options = match.options;
  options.clock.kind = static_cast<ClockKind>(numberWithin(stored.at("clock"), 0, 3));
  options.clock.increment = numberWithin(stored.at("increment"), 0, TimeControl::kMostSeconds);
  options.games = numberWithin(stored.at("games"), 0, MatchOptions::kMostGames);
  options.handicap = numberWithin(stored.at("handicap"), -MatchOptions::kMostHandicap,
                                  MatchOptions::kMostHandicap);
  options.balances = stored.at("balances");
  match.earlier.draws = numberWithin(stored.at("draws"), 0, kMostCount / 2);
  match.isRematch = stored.at("rematch");
  match.deepestIncrement = stored.value("deepest_increment", 0);
  match.seats.firstColour = stored.at("first_white").get<bool>() ? Stone::White : Stone::Black;
  for (const SeatIndex index : {0U, 1U}) {
    const nlohmann::json& storedSeat = stored.at("seats").at(index);
    Seat& seat = index == 0 ? match.seats.first : match.seats.second;
    seat.name = storedSeat.at("name");
    seat.isWarned = storedSeat.at("warned");
    options.clock.seconds[index] =
        numberWithin(storedSeat.at("seconds"), 0, TimeControl::kMostSeconds);
    match.timeLeft[index] = Milliseconds(numberWithin(storedSeat.at("left_ms"), 0, 2 * kMostCount));
    match.earlier.wins[index] = numberWithin(storedSeat.at("wins"), 0, kMostCount / 2);
  }
}

nlohmann::json matchJson(const MatchState& match) {
  const MatchOptions& options = match.options;
  nlohmann::json stored{
      {"clock", options.clock.kind},  {"increment", options.clock.increment},
      {"games", options.games},       {"handicap", options.handicap},
      {"balances", options.balances}, {"draws", match.earlier.draws},
      {"rematch", match.isRematch},   {"first_white", match.seats.firstColour == Stone::White}};
  stored["deepest_increment"] = match.deepestIncrement;
  for (const SeatIndex index : {0U, 1U}) {
    stored["seats"].push_back({{"name", match.seats.at(index).name},
                               {"warned", match.seats.at(index).isWarned},
                               {"seconds", options.clock.seconds[index]},
                               {"left_ms", match.timeLeft[index].count()},
                               {"wins", match.earlier.wins[index]}});
  }
  return stored;
}

std::optional<OutsideEngine> outsideEngineIn(const nlohmann::json& computer) {
  const std::string program = computer.value("program", "");
  if (program.empty()) {
    return std::nullopt;
  }
  return OutsideEngine{.name = computer.value("name", engineAt(program).name),
                       .program = program,
                       .arguments = computer.value("arguments", "")};
}

}  // namespace

void require(bool holds) {
  if (!holds) {
    throw std::out_of_range("a value that was never written");
  }
}

void writeMatchState(const MatchState& match, nlohmann::json& state) {
  state["assisted"] = match.assisted;
  state["counted"] = match.counted;
  if (match.winner) {
    state["winner"] = *match.winner;
  }
  if (const auto& computer = match.seats.second.computer) {
    state["computer"] = {{"black", match.seats.secondColour() == Stone::Black},
                         {"level", computer->level},
                         {"seed", computer->seed},
                         {"keeps_seed", computer->keepsSeed},
                         {"adapts", computer->adapts}};
    if (const auto& outside = computer->outside) {
      state["computer"].update({{"program", outside->program},
                                {"name", outside->name},
                                {"arguments", outside->arguments}});
    }
  }
  if (!match.isPlain()) {
    state["match"] = matchJson(match);
  }
}

MatchState matchStateIn(const nlohmann::json& state) {
  MatchState match{.assisted = state.at("assisted"), .counted = state.at("counted")};
  if (state.contains("winner")) {
    match.winner = static_cast<Winner>(numberWithin(state["winner"], 0, 2));
  }
  if (state.contains("computer")) {
    const nlohmann::json& computer = state["computer"];
    const ComputerPlayer player{computer.at("level"), computer.at("seed"),
                                computer.at("keeps_seed"), computer.value("adapts", false),
                                outsideEngineIn(computer)};
    require(std::ranges::count(engine::allLevels(), player.level) > 0);
    match.seats = {.second = {player},
                   .firstColour = computer.at("black").get<bool>() ? Stone::White : Stone::Black};
  }
  if (state.contains("match")) {
    readMatch(state["match"], match);
  }
  return match;
}

}  // namespace gomoku
