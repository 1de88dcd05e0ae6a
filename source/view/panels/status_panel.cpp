#include "gomoku/view/panels/status_panel.hpp"

#include <wx/dcclient.h>
#include <wx/intl.h>
#include <wx/settings.h>
#include <wx/sizer.h>

#include <algorithm>
#include <utility>

#include "gomoku/records/diagram.hpp"
#include "gomoku/text/computer_text.hpp"
#include "gomoku/text/game_text.hpp"
#include "gomoku/text/history_text.hpp"
#include "gomoku/text/message_text.hpp"
#include "gomoku/text/opening_text.hpp"
#include "view/controls.hpp"
#include "view/drawing.hpp"

namespace gomoku {
namespace {

constexpr int kBadgeSide = 40;

/// The winner, the side to move, or none for a draw.
Stone badgeStoneFor(const Timeline& timeline) {
  const auto result = timeline.result();
  return result ? result->winner : timeline.position().toMove();
}

/// The rule and size, and any opening, opponent and file. The window's title never holds game
/// state.
wxString subtitleOf(const Controller& controller) {
  const Position& position = controller.game().position();
  const OpeningRule opening = controller.game().tree().info().opening;
  wxString text = variantText(position.variant());
  if (opening != OpeningRule::Free) {
    text = joined(text, wxGetTranslation(traitsOf(opening).name));
  }
  if (opening != OpeningRule::Free || traitsOf(position.variant().rule).hasFouls()) {
    text = dotted(text, openingNameText(position));
  }
  if (const Seats seats = controller.session().seats(); seats.second.computer) {
    text = dotted(text, opponentText(seats.secondColour(), *seats.second.computer));
  }
  if (controller.document().facts().firstOwnNode > 0) {
    text = dotted(text, excerptText(captionOf(controller.game().tree().info()), 60));
  }
  if (const auto& file = controller.document().facts().file) {
    text = dotted(text,
                  (controller.document().hasUnsavedEdits() ? "*" : "") + fileNameText(file->name));
  }
  return text;
}

/// None while the game goes on.
wxColour bannerFor(const Session& session) {
  const auto result = session.timeline().result();
  if (!result || result->winner == Stone::None) {
    return result ? wxColour(66, 82, 110) : wxNullColour;
  }
  return session.seats().of(result->winner).computer ? wxColour(104, 66, 58)
                                                     : wxColour(22, 101, 68);
}

}  // namespace

StatusPanel::StatusPanel(wxWindow& parent, const Controller& controller)
    : Bar(parent),
      controller_(controller),
      sprites_(themeFor(BoardStyle::Wood)),
      state_(createLabel(*this, wxST_ELLIPSIZE_END)),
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
  recolour();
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
  showTallText(*state_, headlineText(controller_.session()));
  showSubtitle();
  showText(*moves_, moveCountText(position.moveCount()));
  if (const wxColour banner = bannerFor(controller_.session());
      std::exchange(banner_, banner) != banner) {
    recolour();
  }
  if (const Stone badge = badgeStoneFor(controller_.game().timeline());
      std::exchange(badgeStone_, badge) != badge) {
    RefreshRect(badge_->GetRect());
  }
}

void StatusPanel::showSubtitle() {
  showTallText(*rule_, subtitleOf(controller_));
}

void StatusPanel::recolour() {
  const wxColour paper = banner_.IsOk() ? banner_ : GetParent()->GetBackgroundColour();
  const wxColour ink =
      banner_.IsOk() ? *wxWHITE : wxSystemSettings::GetColour(wxSYS_COLOUR_BTNTEXT);
  SetBackgroundColour(banner_);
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
