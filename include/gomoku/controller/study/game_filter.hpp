#pragma once

#include <cstdint>
#include <string>

#include "gomoku/records/game_index.hpp"

namespace gomoku {

struct GameFilter {
  /// The last two are of the player who is searched for.
  enum class Result : std::uint8_t { Any, BlackWon, WhiteWon, Drawn, PlayerWon, PlayerLost };

  bool namesPlayerIn(const GameIndex& index) const;

  /// Leaves the opening and the position aside.
  bool admits(const GameIndex::Game& game, bool isWholeName) const;

  /// A name or a part of one, in lower case.
  std::string player;
  /// How a date begins, or two such with ".." between them.
  std::string date;
  Result result = Result::Any;
  const NamedOpening* opening = nullptr;
  /// Only the games that reach the position on show.
  bool byPosition = false;

  friend bool operator==(const GameFilter&, const GameFilter&) = default;
};

}  // namespace gomoku
