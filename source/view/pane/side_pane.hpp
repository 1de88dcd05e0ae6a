#pragma once

#include <wx/notebook.h>
#include <wx/panel.h>

#include <map>
#include <vector>

#include "gomoku/controller/window/view_links.hpp"
#include "view/pane/pane_page.hpp"

namespace gomoku {

/// The pages that the activity on show has beside the board. Several stand on tabs, and each of
/// those is filled when it is first shown.
class SidePane final : public wxPanel {
 public:
  SidePane(wxWindow& parent, const ViewLinks& links, ViewContext context, std::vector<Page> pages);

  /// Empty if there is to be no pane.
  static std::vector<Page> pagesFor(const Display& display);

  const std::vector<Page>& pages() const { return pages_; }
  Page pageOnShow() const { return pages_.at(selection()); }
  int usualWidth() const;

  /// Brings the page on show up to date.
  void update();

  /// Requires that the pane has that page.
  PanePage& show(Page page);

  /// Also gives the new page the keyboard.
  void turn(int offset);

  /// The focus is in a list or a text of the pane. The tabs and the buttons do not count.
  bool hasKeyboard() const;

 private:
  void onKey(wxKeyEvent& event);
  int selection() const { return tabs_ != nullptr ? tabs_->GetSelection() : 0; }
  PanePage& fill(int index);
  PanePage* create(wxWindow& holder, Page page);

  ViewLinks links_;
  ViewContext context_;
  std::vector<Page> pages_;
  /// Null if there is only one page.
  wxNotebook* tabs_ = nullptr;
  std::map<int, PanePage*> filled_;
};

}  // namespace gomoku
