#pragma once

#include <string>

#include "gomoku/controller/play/match_state.hpp"
#include "gomoku/controller/settings/settings_store.hpp"

namespace gomoku {

/// All the games of two named people, in the order in which they were named.
struct PairHistory {
  Tally tally;
  /// Where their last self-balancing match left it.
  int handicap = 0;
};

/// Only two different names have a history.
bool isPair(const BySeat<std::string>& names);

PairHistory pairHistoryIn(const Settings& settings, const BySeat<std::string>& names);

void writePairHistory(const PairHistory& history, const BySeat<std::string>& names,
                      Settings& settings);

}  // namespace gomoku
