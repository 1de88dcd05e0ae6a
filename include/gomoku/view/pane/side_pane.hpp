#pragma once

#include <wx/notebook.h>

#include <functional>
#include <map>

#include "gomoku/controller/window/view_links.hpp"

namespace gomoku {

class PanePage;

/// The tabs beside the board. Each is filled when it is first shown.
class SidePane final : public wxNotebook {
 public:
  /// `leave` hands the keyboard back to the board.
  SidePane(wxWindow& parent, const ViewLinks& links, std::function<void()> leave);

  PanePage& show(Page page);

  /// Also gives the new tab the keyboard.
  void turn(int offset);

  /// Gives the tab on show the keyboard.
  void focusPage();

  /// A list or a text has it, and means to keep it.
  bool hasKeyboard() const;

 private:
  PanePage& fill(Page page);
  PanePage* create(wxWindow& holder, Page page);

  ViewLinks links_;
  std::function<void()> leave_;
  std::map<Page, PanePage*> pages_;
  Subscription subscription_;
};

}  // namespace gomoku
