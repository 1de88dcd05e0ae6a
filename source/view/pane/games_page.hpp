#pragma once

#include <wx/checkbox.h>
#include <wx/choice.h>
#include <wx/listctrl.h>
#include <wx/stattext.h>
#include <wx/textctrl.h>

#include "view/pane/pane_page.hpp"

namespace gomoku {

/// A set of games: its filters, its list, and what it plays in the position on show.
class GamesPage final : public PanePage {
 public:
  GamesPage(wxWindow& parent, const PaneContext& context, GamesInput& input);

  void update() override;

 private:
  void addSources();
  void addFilters();
  void filter();
  void showNextMoves(const Explorer::Findings& findings);

  GamesInput& input_;
  wxTextCtrl* player_ = nullptr;
  wxTextCtrl* date_ = nullptr;
  wxChoice* result_ = nullptr;
  wxChoice* opening_ = nullptr;
  wxCheckBox* byPosition_ = nullptr;
  wxStaticText* count_ = nullptr;
  wxListCtrl* games_ = nullptr;
  wxListBox* moves_ = nullptr;
  int shownVersion_ = -1;
};

}  // namespace gomoku
