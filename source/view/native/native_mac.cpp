#include <objc/message.h>
#include <objc/runtime.h>
#include <wx/eventfilter.h>
#include <wx/osx/core/cfstring.h>
#include <wx/utils.h>

#include <utility>

#include "gomoku/view/native/native.hpp"

namespace gomoku::native {
namespace {

/// Calls a setter of the window's NSView. So few are needed that Objective-C is not worth adding.
template <typename Value>
void setOnView(wxWindow& window, const char* setter, Value value) {
  const auto send = reinterpret_cast<void (*)(void*, SEL, Value)>(&objc_msgSend);
  send(window.GetHandle(), sel_registerName(setter), value);
}

class Cell final : public wxButton {
 public:
  explicit Cell(wxWindow& board)
      : wxButton(&board, wxID_ANY, wxString(), wxDefaultPosition, wxSize(1, 1),
                 wxBORDER_NONE | wxBU_EXACTFIT | wxBU_NOTEXT) {
    constexpr unsigned long kNoFocusRing = 1;
    setOnView<BOOL>(*this, "setTransparent:", YES);
    setOnView(*this, "setFocusRingType:", kNoFocusRing);
  }

  void SetCanFocus(bool canFocus) override { isTabStop_ = canFocus; }
  bool AcceptsFocusFromKeyboard() const override { return isTabStop_ && AcceptsFocus(); }

  /// Buttons refuse the focus unless the system's keyboard navigation is on. The board, which
  /// holds the accelerators, then takes the keys itself.
  void SetFocus() override {
    wxButton::SetFocus();
    if (!HasFocus()) {
      // A panel's own SetFocus would hand the focus back to a child.
      GetParent()->wxWindow::SetFocus();
    }
  }

 private:
  bool isTabStop_ = true;
};

class KeyFilter final : public KeyWatch, private wxEventFilter {
 public:
  explicit KeyFilter(std::function<void(KeyStroke)> report) : report_(std::move(report)) {
    wxEvtHandler::AddFilter(this);
  }
  ~KeyFilter() override { wxEvtHandler::RemoveFilter(this); }

  KeyFilter(const KeyFilter&) = delete;
  KeyFilter& operator=(const KeyFilter&) = delete;

 private:
  int FilterEvent(wxEvent& event) override {
    const wxEventType type = event.GetEventType();
    if (type == wxEVT_CHAR_HOOK) {
      report_(isEscape(event) ? KeyStroke::EscapeDown : KeyStroke::OtherDown);
    } else if (type == wxEVT_KEY_UP && isEscape(event)) {
      report_(KeyStroke::EscapeUp);
    } else if ((type == wxEVT_MENU_CLOSE || type == wxEVT_ACTIVATE) && wxGetKeyState(WXK_ESCAPE)) {
      // A menu or an alert keeps its keys to itself; the Escape that closed it is still down.
      report_(KeyStroke::EscapeDown);
    }
    return Event_Skip;
  }

  static bool isEscape(const wxEvent& event) {
    return static_cast<const wxKeyEvent&>(event).GetKeyCode() == WXK_ESCAPE;
  }

  std::function<void(KeyStroke)> report_;
};

}  // namespace

wxButton* createCell(wxWindow& board, const CellPainter& /*paint*/) {
  return new Cell(board);
}

void setAccessibleName(wxWindow& window, const wxString& name) {
  const wxCFStringRef label(name);
  setOnView(window, "setAccessibilityLabel:", static_cast<CFStringRef>(label));
}

void selectRow(wxListBox& list, int row) {
  list.SetSelection(row);
  list.EnsureVisible(row);
}

std::unique_ptr<KeyWatch> watchKeys(std::function<void(KeyStroke)> report) {
  return std::make_unique<KeyFilter>(std::move(report));
}

}  // namespace gomoku::native
