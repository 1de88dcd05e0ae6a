#include "view/panels/players_panel.hpp"

#include <wx/dcclient.h>
#include <wx/intl.h>
#include <wx/settings.h>

#include <algorithm>
#include <utility>

#include "gomoku/text/game_text.hpp"
#include "gomoku/text/match_text.hpp"
#include "gomoku/view/board/sprites.hpp"
#include "view/controls.hpp"
#include "view/drawing.hpp"

namespace gomoku {

/// One player: a stone, the name and the clock, framed while it is that player's turn.
class PlayersPanel::Plate final : public wxWindow {
 public:
  Plate(wxWindow& parent, SeatIndex seat)
      : wxWindow(&parent, wxID_ANY, wxDefaultPosition, wxDefaultSize, wxFULL_REPAINT_ON_RESIZE),
        seat_(seat),
        name_(createLabel(*this, wxST_ELLIPSIZE_END)),
        detail_(createLabel(*this, wxST_ELLIPSIZE_END)) {
    SetCanFocus(false);
    name_->SetFont(GetFont().Bold());
    detail_->SetFont(scaledFont(*this, 1.3));
    Bind(wxEVT_PAINT, [this](wxPaintEvent&) { paint(); });
    Bind(wxEVT_SIZE, [this](wxSizeEvent&) { layOut(); });
  }

  bool AcceptsFocus() const override { return false; }

  int height() const { return lineHeight(*name_) + lineHeight(*detail_) + FromDIP(8); }

  void show(const Activity& activity) {
    const Seats seats = activity.seats();
    const TimeControl& clock = activity.match().options.clock;
    const Milliseconds left = activity.match().timeLeft[seat_];
    const Stone colour = seats.colourOf(seat_);
    const wxString side = colour == Stone::Black ? _("Black") : _("White");
    showText(*name_, playerText(seats, seat_));
    showText(*detail_, clock.isOn() ? timeText(left) : side);
    const Look look{colour,
                    !activity.timeline().position().isOver() && activity.actingSeat() == seat_,
                    clock.isOn() && left <= clock.lowTime(seat_)};
    if (std::exchange(look_, look) != look) {
      detail_->SetFont(look.isLow ? detail_->GetFont().Bold() : scaledFont(*this, 1.3));
      detail_->SetForegroundColour(look.isLow ? wxColour(224, 58, 44) : wxNullColour);
      Refresh();
    }
  }

 private:
  struct Look {
    Stone colour = Stone::None;
    bool acts = false;
    bool isLow = false;

    bool operator==(const Look&) const = default;
  };

  /// With room for the taller lines of Chinese and Japanese.
  static int lineHeight(const wxStaticText& label) { return label.GetCharHeight() * 5 / 4; }

  void layOut() {
    const int left = FromDIP(44);
    const int width = std::max(GetClientSize().x - left - FromDIP(4), 1);
    name_->SetSize(left, FromDIP(6), width, lineHeight(*name_));
    detail_->SetSize(left, FromDIP(5) + lineHeight(*name_), width, lineHeight(*detail_));
  }

  void paint() {
    wxPaintDC dc(this);
    const wxColour quiet = blend(GetParent()->GetBackgroundColour(),
                                 wxSystemSettings::GetColour(wxSYS_COLOUR_BTNTEXT), 0.16);
    dc.SetBrush(*wxTRANSPARENT_BRUSH);
    dc.SetPen(look_.acts ? wxPen(wxColour(206, 140, 50), FromDIP(3)) : wxPen(quiet, FromDIP(1)));
    dc.DrawRoundedRectangle(GetClientRect().Deflate(FromDIP(2)), FromDIP(8));
    const int side = FromDIP(32);
    dc.DrawBitmap(sprites_.get(stoneSprite(look_.colour), side, GetContentScaleFactor()),
                  FromDIP(8), (GetClientSize().y - side) / 2, true);
  }

  SeatIndex seat_;
  wxStaticText* name_;
  wxStaticText* detail_;
  /// Its black stone has a light rim, and so shows on a dark desktop too.
  Sprites sprites_{themeFor(BoardStyle::Dark)};
  Look look_;
};

PlayersPanel::PlayersPanel(wxWindow& parent)
    : wxPanel(&parent),
      plates_{new Plate(*this, 0), new Plate(*this, 1)},
      score_(createLabel(*this, wxALIGN_CENTRE_HORIZONTAL)),
      state_(createLabel(*this, wxALIGN_CENTRE_HORIZONTAL | wxST_ELLIPSIZE_END)) {
  SetCanFocus(false);
  score_->SetFont(scaledFont(*this, 1.45).Bold());
  Bind(wxEVT_SIZE, [this](wxSizeEvent&) { Layout(); });
}

int PlayersPanel::stripHeight() const {
  return plates_[0]->height();
}

int PlayersPanel::columnHeight() const {
  const int scoreHeight = score_->IsShown() ? stripHeight() : 0;
  return 2 * stripHeight() + scoreHeight + FromDIP(6);
}

void PlayersPanel::update(const Activity& activity) {
  const MatchState& match = activity.match();
  for (Plate* const plate : plates_) {
    plate->show(activity);
  }
  const auto [first, second] = match.score().wins;
  showText(*score_, match.keepsScore() ? wxString::Format(L"%d – %d", first, second) : wxString());
  showText(*state_, matchStateText(match));
  score_->Show(match.keepsScore());
  state_->Show(match.keepsScore());
}

bool PlayersPanel::Layout() {
  const wxSize size = GetClientSize();
  const int height = stripHeight();
  wxRect middle;
  if (size.y > 2 * height) {
    middle = wxRect(0, 0, size.x, height).CentreIn(GetClientRect());
    plates_[0]->SetSize(0, 0, size.x, height);
    plates_[1]->SetSize(0, size.y - height, size.x, height);
  } else {
    const int width = size.x * 36 / 100;
    middle = {width, 0, size.x - 2 * width, height};
    plates_[0]->SetSize(0, 0, width, height);
    plates_[1]->SetSize(size.x - width, 0, width, height);
  }
  const int upper = height * 3 / 5;
  score_->SetSize(middle.x, middle.y + FromDIP(2), middle.width, upper - FromDIP(2));
  state_->SetSize(middle.x, middle.y + upper, middle.width, height - upper);
  return true;
}

}  // namespace gomoku
