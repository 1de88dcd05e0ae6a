#include "gomoku/controller/settings/pair_history.hpp"

#include <algorithm>
#include <nlohmann/json.hpp>

namespace gomoku {
namespace {

/// Stored with its names in order.
struct StoredPair {
  BySeat<std::string> names;
  BySeat<int> wins{};
  int draws = 0;
  int handicap = 0;
};
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(StoredPair, names, wins, draws, handicap)

StoredPair turnedIf(bool turns, const StoredPair& pair) {
  const auto& [names, wins, draws, handicap] = pair;
  return turns ? StoredPair{{names[1], names[0]}, {wins[1], wins[0]}, draws, -handicap} : pair;
}

std::vector<StoredPair> storedPairs(const Settings& settings) {
  try {
    return settings.contains("pairs")
               ? nlohmann::json::parse(settings.at("pairs")).get<std::vector<StoredPair>>()
               : std::vector<StoredPair>();
  } catch (const nlohmann::json::exception&) {
    return {};
  }
}

}  // namespace

bool isPair(const BySeat<std::string>& names) {
  return !names[0].empty() && !names[1].empty() && names[0] != names[1];
}

PairHistory pairHistoryIn(const Settings& settings, const BySeat<std::string>& names) {
  const auto count = [](int games) { return std::clamp(games, 0, 999'999); };
  for (StoredPair& stored : storedPairs(settings)) {
    stored.handicap =
        std::clamp(stored.handicap, -MatchOptions::kMostHandicap, MatchOptions::kMostHandicap);
    if (const StoredPair pair = turnedIf(names[0] > names[1], stored); pair.names == names) {
      return {{{count(pair.wins[0]), count(pair.wins[1])}, count(pair.draws)}, pair.handicap};
    }
  }
  return {};
}

void writePairHistory(const PairHistory& history, const BySeat<std::string>& names,
                      Settings& settings) {
  constexpr std::size_t kMostPairs = 200;
  const StoredPair newest = turnedIf(
      names[0] > names[1], {names, history.tally.wins, history.tally.draws, history.handicap});
  std::vector<StoredPair> pairs = storedPairs(settings);
  std::erase_if(pairs, [&](const StoredPair& pair) { return pair.names == newest.names; });
  pairs.insert(pairs.begin(), newest);
  pairs.resize(std::min(pairs.size(), kMostPairs));
  settings["pairs"] = nlohmann::json(pairs).dump();
}

}  // namespace gomoku
