#include "view/frame_fitter.hpp"

#include <wx/display.h>
#include <wx/sizer.h>

#include <algorithm>
#include <utility>

#include "view/controls.hpp"

namespace gomoku {

FrameFitter::FrameFitter(wxFrame& frame, const GameView& view)
    : frame_(frame), sideWidth_(view.sideWidth()) {
  resizeUnderWay_.Bind(wxEVT_TIMER, [this](wxTimerEvent&) { frame_.SetMinClientSize(least_); });
}

void FrameFitter::fit(GameView& view) {
  constexpr int kTolerableShortfall = 70;
  view.InvalidateBestSize();
  const int margins = frame_.FromDIP(2 * kGutter);
  const wxSize present = frame_.GetClientSize();
  const wxSize screen = wxDisplay(&frame_).GetClientArea().GetSize();
  const int widest = std::max(present.x, screen.x - margins);
  const int tallest = std::max(present.y, screen.y - (frame_.GetSize().y - present.y));
  least_ = frame_.GetSizer()->GetMinSize();
  least_.DecTo({widest, tallest});
  // A width that the player has chosen since is the player's own, and is not given back.
  if (widening_ && widening_->to != present.x) {
    widening_.reset();
  }
  const int ownWidth = widening_ ? widening_->from : present.x;
  wxSize wanted = present;
  const bool sideHasChanged = std::exchange(sideWidth_, view.sideWidth()) != view.sideWidth();
  if (sideHasChanged) {
    const int boardSide = std::min(present.y - view.barsHeight(), ownWidth - margins);
    const int ideal = boardSide + margins + sideWidth_;
    // A pane that is a little narrow is better than a window that changes its size.
    const bool isWideEnough = ownWidth + frame_.FromDIP(kTolerableShortfall) >= ideal;
    wanted.x = isWideEnough ? ownWidth : std::min(ideal, widest);
  }
  wanted.IncTo(least_);
  // The minimum falls at once, so that the frame can shrink. It rises once any resize is over.
  wxSize lowered = frame_.GetMinClientSize();
  lowered.DecTo(least_);
  frame_.SetMinClientSize(lowered);
  if (wanted != present && !frame_.IsMaximized() && !frame_.IsFullScreen()) {
    const wxPoint ownCorner = frame_.GetPosition() - (widening_ ? widening_->shift : wxPoint());
    widening_ = {.from = ownWidth, .to = wanted.x, .shift = resize(wanted, ownCorner)};
  }
  if (!resizeUnderWay_.IsRunning()) {
    frame_.SetMinClientSize(least_);
  }
}

wxPoint FrameFitter::resize(wxSize size, wxPoint corner) {
  const wxRect screen = wxDisplay(&frame_).GetClientArea();
  frame_.SetClientSize(size);
  // A window that grows must not push its buttons off the screen.
  const wxPoint moved(
      std::max(screen.x, std::min(corner.x, screen.GetRight() - frame_.GetSize().x)),
      std::max(screen.y, std::min(corner.y, screen.GetBottom() - frame_.GetSize().y)));
  if (!frame_.IsShown()) {
    return {};
  }
  constexpr int kMillisecondsForAResize = 500;
  resizeUnderWay_.StartOnce(kMillisecondsForAResize);
  if (moved != frame_.GetPosition()) {
    frame_.Move(moved);
  }
  return moved - corner;
}

wxSize FrameFitter::firstClientSize(const GameView& view) const {
  const int screen = wxDisplay(&frame_).GetClientArea().height;
  const int side = std::min(frame_.FromDIP(640), screen - view.barsHeight() - frame_.FromDIP(70));
  return {side + frame_.FromDIP(2 * kGutter) + view.sideWidth(), side + view.barsHeight()};
}

}  // namespace gomoku
