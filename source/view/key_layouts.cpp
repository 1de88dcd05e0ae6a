#include "view/key_layouts.hpp"

#include <wx/textctrl.h>

#include "gomoku/model/ascii.hpp"
#include "view/accelerators.hpp"

namespace gomoku {
namespace {

/// The capital, digit or comma that a key types, or 0.
char latinKeyTyped(char32_t typed) {
  const char key = typed < 0x80 ? static_cast<char>(typed) : '\0';
  if (isAsciiLower(key)) {
    return static_cast<char>(key - 'a' + 'A');
  }
  return isAsciiUpper(key) || isAsciiDigit(key) || key == ',' ? key : '\0';
}

/// What is printed on a key comes first, so that Dvorak and AZERTY keep their letters.
char latinKeyOf(const native::KeyIdentity& key) {
  if (const char typed = latinKeyTyped(key.typed)) {
    return typed;
  }
  const bool goesByPlace =
      key.typed >= 0x80 || !key.layoutIsLatin || isAsciiDigit(key.onUsKeyboard);
  return goesByPlace ? key.onUsKeyboard : '\0';
}

bool sendCommand(wxWindow& window, int id) {
  wxCommandEvent command(wxEVT_MENU, id);
  return window.HandleWindowEvent(command);
}

}  // namespace

bool takeForeignKey(const wxKeyEvent& event, wxWindow& board) {
  const native::KeyIdentity identity = native::identify(event);
  const char key = latinKeyOf(identity);
  if (key == '\0' || event.AltDown() ||
      (key == event.GetKeyCode() && key == latinKeyTyped(identity.typed))) {
    return false;
  }
  wxWindow* const focus = wxWindow::FindFocus();
  if (!event.CmdDown()) {
    return key != ',' && board.IsDescendant(focus) && sendCommand(board, idOf(key));
  }
  const auto command =
      commandWithKey(wxACCEL_CTRL | (event.ShiftDown() ? wxACCEL_SHIFT : wxACCEL_NORMAL), key);
  if (auto* const text = dynamic_cast<wxTextCtrl*>(focus);
      text != nullptr && (command == Command::Copy || command == Command::Paste)) {
    command == Command::Copy ? text->Copy() : text->Paste();
    return true;
  }
  return command && sendCommand(*wxGetTopLevelParent(&board), idOf(*command));
}

}  // namespace gomoku
