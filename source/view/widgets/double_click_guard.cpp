#include "view/widgets/double_click_guard.hpp"

#include <wx/settings.h>
#include <wx/weakref.h>

#include <algorithm>
#include <optional>

namespace gomoku {
namespace {

struct PointerPress {
  /// Null once the button is gone.
  wxWeakRef<wxWindow> button;
  wxPoint onScreen;
  long milliseconds = 0;
};

bool isSecondHalf(const PointerPress& first, const PointerPress& second) {
  // Not every system says how long a double click may take.
  constexpr int kShortestLimit = 400;
  const int limit = std::max(wxSystemSettings::GetMetric(wxSYS_DCLICK_MSEC), kShortestLimit);
  const wxRect nearby = wxRect(first.onScreen, wxSize(1, 1)).Inflate(second.button->FromDIP(4));
  const long delay = second.milliseconds - first.milliseconds;
  return delay >= 0 && delay < limit && nearby.Contains(second.onScreen);
}

}  // namespace

void guardAgainstDoubleClick(wxWindow& button) {
  button.Bind(wxEVT_LEFT_DOWN, [&button](wxMouseEvent& event) {
    // There is one pointer, so all buttons share this.
    static std::optional<PointerPress> last;
    const PointerPress press{.button = &button,
                             .onScreen = button.ClientToScreen(event.GetPosition()),
                             .milliseconds = event.GetTimestamp()};
    if (last && last->button.get() != &button && isSecondHalf(*last, press)) {
      return;
    }
    last = press;
    event.Skip();
  });
}

}  // namespace gomoku
