#pragma once

#include <wx/checkbox.h>
#include <wx/choice.h>
#include <wx/dataview.h>
#include <wx/stattext.h>
#include <wx/textctrl.h>

#include "view/pane/pane_page.hpp"

namespace gomoku {

class FoundGames;

/// The one list of games, earlier ones or those of a file or folder, with its filters.
class GamesPage final : public PanePage {
 public:
  GamesPage(wxWindow& parent, const ViewContext& context, GamesInput& input);

  /// Also selects the first game.
  void focusList();
  void focusFilters() { player_->SetFocus(); }

 private:
  void showContent() override;
  void addSources();
  void addGames();
  void openSelectedGame();
  void addFilters();
  void showFilters();
  void filter();

  GamesInput& input_;
  wxTextCtrl* player_ = nullptr;
  wxTextCtrl* date_ = nullptr;
  wxChoice* result_ = nullptr;
  wxChoice* opening_ = nullptr;
  wxCheckBox* byPosition_ = nullptr;
  wxStaticText* count_ = nullptr;
  wxDataViewCtrl* games_ = nullptr;
  /// The list owns it.
  FoundGames* rows_ = nullptr;
  wxButton* open_ = nullptr;
  wxButton* erase_ = nullptr;
  /// What the controls of the filters stand for.
  GameFilter shownFilter_;
  int shownVersion_ = -1;
};

}  // namespace gomoku
