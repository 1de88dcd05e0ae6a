#include "gomoku/view/panels/bar.hpp"

#include <algorithm>

namespace gomoku {

bool Bar::Layout() {
  if (GetSizer() != nullptr) {
    const wxSize size = GetClientSize();
    const int width = std::min(size.x, std::max(contentWidth_, GetSizer()->GetMinSize().x));
    GetSizer()->SetDimension((size.x - width) / 2, 0, width, size.y);
  }
  return true;
}

}  // namespace gomoku
