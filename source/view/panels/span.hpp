#pragma once

#include <wx/window.h>

namespace gomoku {

/// A stretch of the window's width.
struct Span {
  int left = 0;
  int width = 0;

  friend bool operator==(const Span&, const Span&) = default;
};

/// `wanted`, widened to at least `least`: to the right, and then to the left, within the margins of
/// `bar`.
Span widenedWithin(const wxWindow& bar, Span wanted, int least);

}  // namespace gomoku
