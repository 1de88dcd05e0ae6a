#include "view/panels/table_panel.hpp"

#include <algorithm>
#include <utility>

#include "view/controls.hpp"

namespace gomoku {
namespace {

constexpr int kNarrowestColumn = 290;
constexpr int kWidestColumn = 380;

}  // namespace

TablePanel::TablePanel(wxWindow& parent, ViewContext context, std::function<void()> laidOut)
    : wxPanel(&parent),
      context_(std::move(context)),
      laidOut_(std::move(laidOut)),
      board_(new BoardPanel(*this, context_.display, context_.board)) {
  Bind(wxEVT_SIZE, [this](wxSizeEvent&) { Layout(); });
}

bool TablePanel::update() {
  // While the move list is open, the players and the card stand above it, in the side pane.
  const bool isMoveListOpen = context_.display.preferences().moveListOpen;
  const Play* const game = isMoveListOpen ? nullptr : context_.display.activityAs<Play>();
  const std::optional<Card> card = game != nullptr ? cardOf(*game) : std::nullopt;
  const bool wantsPlayers = game != nullptr && hasPlayers(*game);
  const int columnBefore = columnWidth();
  bool needsLayout =
      wantsPlayers != (players_ != nullptr) || card.has_value() != (card_ != nullptr);
  if (wantsPlayers) {
    if (players_ == nullptr) {
      players_ = new PlayersPanel(*this);
    }
    const int heightBefore = players_->columnHeight();
    players_->update(*game);
    needsLayout |= players_->columnHeight() != heightBefore;
  } else {
    discard(std::exchange(players_, nullptr), context_.leave);
  }
  if (card) {
    if (card_ == nullptr) {
      card_ = new CardPanel(*this, context_);
    }
    needsLayout |= card_->show(*card);
  } else {
    discard(std::exchange(card_, nullptr), context_.leave);
  }
  if (needsLayout) {
    Layout();
  }
  const wxSize least =
      board_->GetMinSize() + wxSize(0, players_ != nullptr ? players_->stripHeight() : 0);
  const bool changes = least != GetMinSize() || columnWidth() != columnBefore;
  SetMinSize(least);
  return changes;
}

int TablePanel::columnWidth() const {
  return players_ != nullptr || card_ != nullptr ? FromDIP(kNarrowestColumn + kGutter) : 0;
}

Span TablePanel::boardSpan() const {
  const wxRect slab = board_->geometry().slab();
  return {.left = board_->GetPosition().x + slab.x, .width = slab.width};
}

Span TablePanel::contentSpan() const {
  const Span board = boardSpan();
  if (column_.width == 0) {
    return board;
  }
  return {.left = board.left, .width = column_.left + column_.width - board.left};
}

/// The card tells the score too, so the players give way to it rather than shrink the board
/// further.
bool TablePanel::showsPlayersAbove() const {
  if (players_ == nullptr || card_ == nullptr) {
    return players_ != nullptr;
  }
  const wxSize size = room();
  return size.y - size.x >= players_->stripHeight() + card_->heightFor(size.x);
}

int TablePanel::heightAbove(int width) const {
  const int gap = FromDIP(6);
  return (showsPlayersAbove() ? players_->stripHeight() + gap : 0) +
         (card_ != nullptr ? card_->heightFor(width) + gap : 0);
}

bool TablePanel::Layout() {
  const wxSize size = room();
  const int sideIfBeside = std::min(size.x - columnWidth(), size.y);
  const int sideIfAbove = std::min(size.x, size.y - heightAbove(size.x));
  column_ = {};
  if (columnWidth() == 0) {
    board_->SetSize(wxRect(size));
  } else if (sideIfBeside >= sideIfAbove) {
    layOutBeside(std::max(sideIfBeside, 1));
  } else {
    layOutAbove();
  }
  laidOut_();
  return true;
}

void TablePanel::layOutBeside(int boardSide) {
  const wxSize size = room();
  const int gap = FromDIP(kGutter);
  // The board stays in the middle, where it is in the classic game, if that leaves the column room.
  // Otherwise the two are centred together.
  const int spare = size.x - boardSide;
  const int boardLeft = spare / 2 >= columnWidth()
                            ? spare / 2
                            : std::max(spare - gap - FromDIP(kWidestColumn), 0) / 2;
  const int left = boardLeft + boardSide + gap;
  column_ = {.left = left, .width = std::clamp(size.x - left, 1, FromDIP(kWidestColumn))};
  board_->SetSize(boardLeft, 0, boardSide, size.y);

  const int cardHeight = card_ != nullptr ? card_->heightFor(column_.width) : 0;
  const int playersHeight = players_ != nullptr ? players_->columnHeight() + gap : 0;
  // On a very low screen the card, which tells the score too, takes the players' place.
  const bool showsPlayers = card_ == nullptr || playersHeight + cardHeight <= size.y;
  const int needed = cardHeight + (showsPlayers ? playersHeight : 0);
  int top = std::max(std::min((size.y - boardSide) / 2, size.y - needed), 0);
  if (players_ != nullptr) {
    players_->Show(showsPlayers);
    players_->SetSize(left, top, column_.width, players_->columnHeight());
    top += showsPlayers ? playersHeight : 0;
  }
  if (card_ != nullptr) {
    card_->SetSize(left, top, column_.width, cardHeight);
  }
}

void TablePanel::layOutAbove() {
  const wxSize size = room();
  const int gap = FromDIP(6);
  const int boardSide = std::min(size.x, size.y - heightAbove(size.x));
  const int width = std::min(size.x, std::max(boardSide, FromDIP(500)));
  const int left = (size.x - width) / 2;
  int top = 0;
  if (players_ != nullptr) {
    players_->Show(showsPlayersAbove());
  }
  if (showsPlayersAbove()) {
    players_->SetSize(left, top, width, players_->stripHeight());
    top += players_->stripHeight() + gap;
  }
  if (card_ != nullptr) {
    card_->SetSize(left, top, width, card_->heightFor(width));
    top += card_->GetSize().y + gap;
  }
  board_->SetSize(0, top, size.x, std::max(size.y - top, 1));
}

}  // namespace gomoku
