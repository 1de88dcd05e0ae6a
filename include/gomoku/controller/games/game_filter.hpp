#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "gomoku/controller/games/game_catalogue.hpp"

namespace gomoku {

struct GameFilter {
  /// PlayerWon and PlayerLost are about the player who is searched for.
  enum class Result : std::uint8_t { Any, BlackWon, WhiteWon, Drawn, PlayerWon, PlayerLost };

  /// A name or a part of one, as it was typed.
  std::string player;
  /// The colour that this player had, or Stone::None for either.
  Stone colour = Stone::None;
  /// The beginning of a date, as in "2024-05", or a range, as in "2024-05..2025".
  std::string date;
  Result result = Result::Any;
  std::optional<OpeningId> opening;
  /// Only the games that reach the position on show.
  bool byPosition = false;

  friend bool operator==(const GameFilter&, const GameFilter&) = default;
};

/// A filter, made ready for the games of one catalogue. The parts are asked one by one, since the
/// scores leave some of them aside.
class GameMatcher {
 public:
  GameMatcher(const GameFilter& filter, const GameCatalogue& catalogue);

  bool isSearchedFor(GameCatalogue::PlayerId player) const { return players_[player]; }

  /// The one player whom the typed name fits, if there is just one.
  std::optional<GameCatalogue::PlayerId> onlyPlayer() const;

  bool admitsDate(const GameCatalogue::Game& game) const;

  /// The player, the colour and the result.
  bool admitsSides(const GameCatalogue::Game& game) const;

 private:
  bool admitsSide(const GameCatalogue::Game& game, Stone colour) const;

  const GameFilter& filter_;
  std::vector<bool> players_;
  std::optional<int> firstDate_;
  std::optional<int> lastDate_;
};

}  // namespace gomoku
