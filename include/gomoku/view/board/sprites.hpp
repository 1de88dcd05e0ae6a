#pragma once

#include <wx/bitmap.h>

#include <cstdint>
#include <map>

#include "gomoku/model/rules/board.hpp"
#include "gomoku/view/board/board_theme.hpp"

namespace gomoku {

enum class Sprite : std::uint8_t {
  BlackStone,
  WhiteStone,
  BlackPreview,
  WhitePreview,
  BlackForeseen,
  WhiteForeseen,
  /// Behind the number of a foreseen stone.
  StepTag,
  BlackNext,
  WhiteNext,
  /// In the order of PointMark.
  Triangle,
  Square,
  Circle,
  Cross,
  /// In the order of Rating::Kind.
  RatedWins,
  RatedBest,
  RatedWorse,
  RatedLoses,
  RatedDefends,
  Played,
  Better,
  Star,
  Cursor,
  LastMove,
  /// Stands in for LastMove where a number takes the stone's middle.
  LastMoveCorner,
  Forbidden,
  /// The frames of the ring that closes in on a new stone. They are three cells wide.
  WideRing,
  NarrowRing,
};

constexpr Sprite stoneSprite(Stone stone) {
  return stone == Stone::Black ? Sprite::BlackStone : Sprite::WhiteStone;
}

/// Stones and marks, each rendered on first use at the size last asked for.
class Sprites {
 public:
  explicit Sprites(const BoardTheme& theme) : theme_(theme) {}

  const wxBitmap& get(Sprite sprite, int side, double scale);

 private:
  BoardTheme theme_;
  int side_ = 0;
  double scale_ = 0;
  std::map<Sprite, wxBitmap> rendered_;
};

}  // namespace gomoku
