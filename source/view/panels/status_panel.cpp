#include "gomoku/view/panels/status_panel.hpp"

#include <wx/dcclient.h>
#include <wx/intl.h>
#include <wx/settings.h>
#include <wx/sizer.h>

#include <algorithm>
#include <utility>

#include "gomoku/text/computer_text.hpp"
#include "gomoku/text/game_text.hpp"
#include "gomoku/text/history_text.hpp"
#include "view/controls.hpp"
#include "view/drawing.hpp"

namespace gomoku {
namespace {

constexpr int kBadgeSide = 40;

/// The winner, the side to move, or none for a draw.
Stone badgeStoneFor(const Position& position) {
  const auto result = resultOf(position);
  return result ? result->winner : position.toMove();
}

/// The rule and size, and any opponent and file. The window's title never holds game state.
wxString subtitleOf(const Controller& controller) {
  wxString text = variantText(controller.game().position().variant());
  if (const Seats& seats = controller.session().seats(); seats.second.computer) {
    text += L"  ·  " + opponentText(seats.secondColour(), seats.second.computer->level);
  }
  if (const auto& file = controller.document().facts().file) {
    text +=
        (controller.document().hasUnsavedEdits() ? L"  ·  *" : L"  ·  ") + fileNameText(file->name);
  }
  return text;
}

}  // namespace

StatusPanel::StatusPanel(wxWindow& parent, const Controller& controller)
    : Bar(parent),
      controller_(controller),
      sprites_(themeFor(BoardStyle::Wood)),
      state_(createLabel(*this)),
      rule_(createLabel(*this, wxST_ELLIPSIZE_END)),
      moves_(createLabel(*this, wxALIGN_RIGHT)),
      best_(createLabel(*this, wxALIGN_RIGHT)),
      subscriptions_{controller.game().subscribe(*this),
                     controller.document().changed().subscribe([this] { showSubtitle(); }),
                     controller.scores().best().changed().subscribe([this] { showBest(); })} {
  SetCanFocus(false);
  state_->SetFont(GetFont().Scaled(1.45F).Bold());
  // Room for the longest texts is kept, so that nothing shifts during a game.
  reserveRoom(*state_, {_("Black to move"), _("White to move")});
  reserveRoom(*rule_, {variantText({})});
  reserveRoom(*moves_, {moveCountText(888)});
  reserveRoom(*best_, {bestText(888), bestText(std::nullopt)});

  auto* left = new wxBoxSizer(wxVERTICAL);
  left->Add(state_, wxSizerFlags().Expand());
  left->Add(rule_, wxSizerFlags().Expand());
  auto* right = new wxBoxSizer(wxVERTICAL);
  right->Add(moves_, wxSizerFlags().Expand().Border(wxBOTTOM, FromDIP(3)));
  right->Add(best_, wxSizerFlags().Expand());
  auto* row = new wxBoxSizer(wxHORIZONTAL);
  row->AddSpacer(FromDIP(kGutter));
  badge_ = row->Add(FromDIP(kBadgeSide), FromDIP(kBadgeSide), wxSizerFlags().Centre());
  row->Add(left, wxSizerFlags(1).Centre().Border(wxLEFT | wxRIGHT, FromDIP(kGutter)));
  row->Add(right, wxSizerFlags().Centre().Border(wxRIGHT, FromDIP(kGutter)));
  auto* padded = new wxBoxSizer(wxVERTICAL);
  padded->Add(row, wxSizerFlags().Expand().Border(wxTOP | wxBOTTOM, FromDIP(7)));
  SetSizer(padded);

  Bind(wxEVT_PAINT, [this](wxPaintEvent&) { paintBadge(); });
  Bind(wxEVT_SYS_COLOUR_CHANGED, [this](wxSysColourChangedEvent& event) {
    recolour();
    event.Skip();
  });
  showPosition();
  showSubtitle();
  showBest();
}

void StatusPanel::onGameChanged(const Game& /*game*/, GameChange change) {
  if (change != GameChange::CursorMoved) {
    showPosition();
  }
}

void StatusPanel::showBest() {
  showText(*best_, bestText(controller_.scores().best().moves()));
}

void StatusPanel::showPosition() {
  const Position& position = controller_.game().position();
  showText(*state_, stateText(position));
  showText(*moves_, moveCountText(position.moveCount()));
  if (std::exchange(colouredFor_, position.outcome()) != position.outcome()) {
    recolour();
  }
  if (std::exchange(badgeStone_, badgeStoneFor(position)) != badgeStoneFor(position)) {
    RefreshRect(badge_->GetRect());
  }
}

void StatusPanel::showSubtitle() {
  const wxString text = subtitleOf(controller_);
  if (text == rule_->GetLabelText()) {
    return;
  }
  rule_->SetLabelText(text);
  // A file name in another script may need a taller line.
  if (const int height = rule_->GetTextExtent(text).y; height > rule_->GetMinHeight()) {
    rule_->SetMinSize({rule_->GetMinWidth(), height});
    InvalidateBestSize();
    GetParent()->SendSizeEvent(wxSEND_EVENT_POST);
  }
}

void StatusPanel::recolour() {
  const Position& position = controller_.game().position();
  const wxColour banner = position.isWon() ? wxColour(22, 101, 68) : wxColour(66, 82, 110);
  const wxColour paper = position.isOver() ? banner : GetParent()->GetBackgroundColour();
  const wxColour ink =
      position.isOver() ? *wxWHITE : wxSystemSettings::GetColour(wxSYS_COLOUR_BTNTEXT);
  SetBackgroundColour(position.isOver() ? banner : wxNullColour);
  state_->SetForegroundColour(ink);
  moves_->SetForegroundColour(ink);
  rule_->SetForegroundColour(blend(ink, paper, 0.2));
  best_->SetForegroundColour(blend(ink, paper, 0.2));
  Refresh();
}

/// The stone sits on a patch of board, where both colours show in light and dark themes alike.
void StatusPanel::paintBadge() {
  wxPaintDC dc(this);
  const wxRect badge = badge_->GetRect();
  dc.SetPen(*wxTRANSPARENT_PEN);
  const BoardTheme wood = themeFor(BoardStyle::Wood);
  dc.SetBrush(wxBrush(blend(wood.lightGrain, wood.darkGrain, 0.35)));
  dc.DrawRoundedRectangle(badge, badge.width / 5.0);
  const auto drawStone = [&](Stone stone, int side, int shift) {
    const wxPoint corner = wxRect(0, 0, side, side).CentreIn(badge).GetPosition();
    dc.DrawBitmap(sprites_.get(stoneSprite(stone), side, GetContentScaleFactor()),
                  corner + wxPoint(shift, shift), true);
  };
  if (badgeStone_ != Stone::None) {
    drawStone(badgeStone_, badge.width * 8 / 10, 0);
  } else {
    drawStone(Stone::Black, badge.width * 6 / 10, -badge.width / 8);
    drawStone(Stone::White, badge.width * 6 / 10, badge.width / 8);
  }
}

}  // namespace gomoku
