#include "gomoku/controller/settings/pair_history.hpp"

#include <algorithm>

#include "controller/settings/json_entries.hpp"

namespace gomoku {
namespace {

/// It is stored with its names in alphabetical order, so that a pair has one entry.
struct StoredPair {
  BySeat<std::string> names;
  BySeat<int> wins{};
  int draws = 0;
  int handicap = 0;
};

NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(StoredPair, names, wins, draws, handicap)

StoredPair withSeatsExchanged(const StoredPair& pair) {
  return {.names = {pair.names[1], pair.names[0]},
          .wins = {pair.wins[1], pair.wins[0]},
          .draws = pair.draws,
          .handicap = -pair.handicap};
}

std::vector<StoredPair> storedPairs(const Settings& settings) {
  constexpr int kMostPairGames = 999'999;
  std::vector<StoredPair> pairs = intactEntriesIn<StoredPair>(textIn(settings, "pairs"));
  for (StoredPair& pair : pairs) {
    for (int& wins : pair.wins) {
      wins = std::clamp(wins, 0, kMostPairGames);
    }
    pair.draws = std::clamp(pair.draws, 0, kMostPairGames);
    pair.handicap =
        std::clamp(pair.handicap, -MatchOptions::kMostHandicap, MatchOptions::kMostHandicap);
  }
  return pairs;
}

}  // namespace

bool isPair(const BySeat<std::string>& names) {
  return !names[0].empty() && !names[1].empty() && names[0] != names[1];
}

PairHistory pairHistoryIn(const Settings& settings, const BySeat<std::string>& names) {
  for (const StoredPair& stored : storedPairs(settings)) {
    const StoredPair pair = names[0] > names[1] ? withSeatsExchanged(stored) : stored;
    if (pair.names == names) {
      return {.tally = {.wins = pair.wins, .draws = pair.draws}, .handicap = pair.handicap};
    }
  }
  return {};
}

void writePairHistory(const PairHistory& history, const BySeat<std::string>& names,
                      Settings& settings) {
  StoredPair newest{.names = names,
                    .wins = history.tally.wins,
                    .draws = history.tally.draws,
                    .handicap = history.handicap};
  if (names[0] > names[1]) {
    newest = withSeatsExchanged(newest);
  }
  std::vector<StoredPair> pairs = storedPairs(settings);
  std::erase_if(pairs, [&](const StoredPair& pair) { return pair.names == newest.names; });
  pairs.insert(pairs.begin(), newest);
  settings["pairs"] = nlohmann::json(pairs).dump();
}

}  // namespace gomoku
