#include "view/panels/span.hpp"

#include <algorithm>

#include "view/controls.hpp"

namespace gomoku {

Span widenedWithin(const wxWindow& bar, Span wanted, int least) {
  const int margin = bar.FromDIP(kGutter);
  const int room = std::max(bar.GetClientSize().x - 2 * margin, 1);
  const int width = std::min(std::max({wanted.width, least, bar.FromDIP(kNarrowestSpan)}), room);
  const int left = wanted.left - (width - wanted.width) / 2;
  return {.left = std::clamp(left, margin, margin + room - width), .width = width};
}

}  // namespace gomoku
