#pragma once

#include <wx/window.h>

namespace gomoku {

/// A stretch of the window's width.
struct Span {
  int left = 0;
  int width = 0;

  friend bool operator==(const Span&, const Span&) = default;
};

/// A bar's content is at least this wide, in device-independent pixels, so that the classic game's
/// buttons and labels keep their places however small the board is.
inline constexpr int kNarrowestSpan = 430;

/// Widens `wanted` evenly to at least kNarrowestSpan and `least`, and then moves or narrows it to
/// fit within the margins of `bar`.
Span widenedWithin(const wxWindow& bar, Span wanted, int least = 0);

}  // namespace gomoku
