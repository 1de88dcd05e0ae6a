#pragma once

#include <wx/button.h>
#include <wx/listbox.h>
#include <wx/scrolwin.h>
#include <wx/sizer.h>

#include <functional>
#include <initializer_list>
#include <utility>
#include <vector>

#include "gomoku/controller/window/display.hpp"
#include "gomoku/controller/window/pane_inputs.hpp"

namespace gomoku {

/// What every tab needs.
struct PaneContext {
  const Display& display;
  CommandInput& commands;
  /// Hands the keyboard back to the board.
  std::function<void()> leave;
};

/// A tab of the side pane: a column of controls, which scrolls in a short window.
class PanePage : public wxScrolledWindow {
 public:
  /// Called after each command while the tab is on show.
  virtual void update();

  void focusFirst();

 protected:
  PanePage(wxWindow& parent, PaneContext context);

  const Display& display() const { return context_.display; }
  CommandInput& commands() const { return context_.commands; }

  /// Hands the keyboard back to the board.
  void leave() const { context_.leave(); }

  /// Of two columns, for captions and their controls.
  wxSizer& addGrid();

  void addCaption(const wxString& caption);
  void add(wxWindow* control, const wxString& name, int proportion = 0);

  /// A row of buttons, each grey while its command can do nothing.
  void addButtons(std::initializer_list<std::pair<Command, wxString>> buttons);

  /// For what is no command.
  void addActions(std::initializer_list<std::pair<wxString, std::function<void()>>> actions);

  /// Enter or a double click calls `activate` and leaves for the board.
  wxListBox* addList(const wxString& name, int proportion,
                     const std::function<void(int)>& activate);

 private:
  wxButton* addButton(wxSizer& row, int id, const wxString& label);

  PaneContext context_;
  std::vector<std::pair<Command, wxButton*>> buttons_;
};

/// Touches only the rows that differ, which keeps the scroll position and a screen reader's place.
void showRows(wxItemContainer& control, const std::vector<wxString>& rows);

}  // namespace gomoku
