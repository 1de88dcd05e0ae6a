#include "gomoku/view/window_placement.hpp"

#include <wx/display.h>
#include <wx/sizer.h>

#include <algorithm>

namespace gomoku {
namespace {

constexpr int kFarthest = 100000;

/// The work area of the monitor that holds `point`, or of the first if that monitor has gone.
wxRect workAreaAt(wxPoint point) {
  return wxDisplay(static_cast<unsigned>(std::max(wxDisplay::GetFromPoint(point), 0)))
      .GetClientArea();
}

}  // namespace

WindowPlacement::WindowPlacement(wxFrame& frame, SettingsStore& settings, wxSize firstClientSize)
    : frame_(frame), settings_(settings) {
  restore(firstClientSize);
  const auto onChange = [this](wxEvent& event) {
    track();
    event.Skip();
  };
  frame.Bind(wxEVT_SIZE, onChange);
  frame.Bind(wxEVT_MOVE, onChange);
  frame.Bind(wxEVT_CLOSE_WINDOW, [this](wxCloseEvent& event) {
    save();
    event.Skip();
  });
}

void WindowPlacement::restore(wxSize firstClientSize) {
  const Settings stored = settings_.read();
  const auto x = numberIn(stored, "window_x", -kFarthest, kFarthest);
  const auto y = numberIn(stored, "window_y", -kFarthest, kFarthest);
  wxSize size(numberIn(stored, "window_width", 1, kFarthest).value_or(firstClientSize.x),
              numberIn(stored, "window_height", 1, kFarthest).value_or(firstClientSize.y));
  const wxRect screen = workAreaAt(wxPoint(x.value_or(0), y.value_or(0)) + size / 2);
  // The window manager has not yet said how large its title bar is.
  const wxSize trim = frame_.ClientToWindowSize(size) - size + frame_.FromDIP(wxSize(0, 32));
  size.DecTo(screen.GetSize() - trim);
  size.IncTo(frame_.GetSizer()->GetMinSize());
  frame_.SetClientSize(size);
  if (x && y) {
    frame_.Move(std::max(screen.x, std::min(*x, screen.GetRight() + 1 - size.x - trim.x)),
                std::max(screen.y, std::min(*y, screen.GetBottom() + 1 - size.y - trim.y)));
  }
  normal_ = {frame_.GetPosition(), size};
  if (numberIn(stored, "window_maximised", 0, 1) == 1) {
    frame_.Maximize();
  }
}

void WindowPlacement::track() {
  if (frame_.IsShown() && !frame_.IsMaximized() && !frame_.IsIconized() && !frame_.IsFullScreen()) {
    normal_ = {frame_.GetPosition(), frame_.GetClientSize()};
  }
}

void WindowPlacement::save() {
  track();
  // The window is closing, so there is nowhere to report a failure, and little is lost by one.
  static_cast<void>(settings_.update([this](Settings& settings) {
    settings["window_x"] = std::to_string(normal_.x);
    settings["window_y"] = std::to_string(normal_.y);
    settings["window_width"] = std::to_string(normal_.width);
    settings["window_height"] = std::to_string(normal_.height);
    settings["window_maximised"] = frame_.IsMaximized() ? "1" : "0";
  }));
}

}  // namespace gomoku
