#include "view/panels/table_sizer.hpp"

#include <algorithm>

#include "view/controls.hpp"

namespace gomoku {

int TableSizer::stripHeight() const {
  return players_ != nullptr ? players_->stripHeight() + board_.FromDIP(6) : 0;
}

wxSize TableSizer::CalcMin() {
  return board_.GetMinSize() + wxSize(0, stripHeight());
}

void TableSizer::RepositionChildren(const wxSize& /*least*/) {
  const auto [left, top] = m_position;
  const auto [width, height] = m_size;
  if (players_ == nullptr) {
    return board_.SetSize(left, top, width, height);
  }
  const int column = players_->columnWidth() + board_.FromDIP(kGutter);
  const int beside = std::min(width - column, height);
  const int below = std::min(width, height - stripHeight());
  if (beside >= below) {
    const int boardLeft = left + std::max(column, (width - beside) / 2);
    players_->SetSize(boardLeft - column, top, players_->columnWidth(), height);
    board_.SetSize(boardLeft, top, beside, height);
  } else {
    const int strip = std::min(width, std::max(below, board_.FromDIP(440)));
    players_->SetSize(left + (width - strip) / 2, top, strip, players_->stripHeight());
    board_.SetSize(left, top + stripHeight(), width, height - stripHeight());
  }
}

}  // namespace gomoku
