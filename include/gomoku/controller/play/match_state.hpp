#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

#include "gomoku/controller/play/time_control.hpp"
#include "gomoku/model/game/game_tree.hpp"

namespace gomoku {

/// A game's result, by seat.
enum class Winner : std::uint8_t { First, Second, Neither };

struct Tally {
  int games() const { return wins[0] + wins[1] + draws; }
  void add(std::optional<Winner> winner, int times = 1);

  BySeat<int> wins{};
  int draws = 0;

  friend bool operator==(const Tally&, const Tally&) = default;
};

struct MatchOptions {
  static constexpr int kMostGames = 99;
  static constexpr int kMostHandicap = 8;

  TimeControl clock;
  /// 0 for no set number.
  int games = 0;
  /// Stones for the first seat, or below 0 for the second. Whoever gets them has Black.
  int handicap = 0;
  /// After each game the handicap moves one step towards the loser.
  bool balances = false;

  friend bool operator==(const MatchOptions&, const MatchOptions&) = default;
};

/// Who plays a game, on what terms, and what its result may count for.
struct MatchState {
  /// Two nameless people, with no score and no terms.
  bool isPlain() const { return seats == Seats() && options == MatchOptions() && !isRematch; }
  bool keepsScore() const;

  /// With this game, if it has ended.
  Tally score() const;

  /// A match of a set number of games ends as soon as one player is too far ahead to be caught.
  bool isMatchOver() const;
  /// This is a match of a set number of games, and it is not over yet.
  bool hasGamesLeft() const { return options.games > 0 && !isMatchOver(); }
  /// The player who has won more games, or nothing if the score is level.
  std::optional<SeatIndex> leader() const;
  int nextHandicap() const;

  /// The level above the computer's, where the player is the one to choose it.
  std::optional<engine::Level> nextLevel() const;

  /// With the colours that they began with.
  Seats seats;
  MatchOptions options;
  /// The games before this one.
  Tally earlier;
  bool isRematch = false;
  BySeat<Milliseconds> timeLeft{};
  /// The furthest step of this game that has earned Fischer's increment.
  int deepestIncrement = 0;
  /// The result of the main line. Playing on after a take-back withdraws it.
  std::optional<Winner> winner;
  /// A take-back, a hint, analysis or a review keeps the game from the best result.
  bool assisted = false;
  /// Its first ending has gone into the score against the computer.
  bool counted = false;
};

/// A record names our own engine by this and its level, in every language.
inline constexpr std::string_view kComputersRecordName = "wxgomoku level ";

/// Where a new game begins: colours and times are dealt to `match`, and the record is given the
/// names, the time control and the handicap stones.
GameTree dealGame(Variant variant, OpeningRule opening, MatchState& match);

/// The time that a colour has left, as SGF keeps it.
Property timeLeftProperty(Stone colour, Milliseconds left);

}  // namespace gomoku
