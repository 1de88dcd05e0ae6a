#pragma once

#include <compare>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "gomoku/model/game/game_tree.hpp"
#include "gomoku/model/rules/opening_names.hpp"

namespace gomoku {

/// A game's first three moves, in whichever rotation or reflection they were played. The named ones
/// sort first, and a game that has no three such moves last.
class OpeningId {
 public:
  OpeningId() = default;
  explicit OpeningId(const NamedOpening& named);
  explicit OpeningId(const GameTree& game);

  /// Null unless it is one of the 26.
  const NamedOpening* named() const;

  /// The moves of an opening without a name, always in the same orientation. Otherwise empty.
  std::vector<Point> moves() const;

  std::uint32_t sortKey() const { return code_; }

  friend auto operator<=>(const OpeningId&, const OpeningId&) = default;

 private:
  static constexpr std::uint32_t kNone = 0xFFFF'FFFF;

  std::uint32_t code_ = kNone;
};

/// What a table shows of a game.
struct GameSummary {
  std::string black;
  std::string white;
  std::string date;
  /// Stone::None for a draw.
  std::optional<Stone> winner;
  OpeningId opening;
  /// The stones of the main line.
  int length = 0;
};

GameSummary summaryOf(const GameTree& game);

/// 20240102 for "2024/1/2" and "2024.01.02" alike. A month or day that is not given counts as
/// `missing`. Nothing if the text has no number.
std::optional<int> dateKeyOf(std::string_view date, int missing = 0);

}  // namespace gomoku
