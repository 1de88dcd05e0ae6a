#pragma once

#include <wx/choice.h>

#include "view/pane/pane_page.hpp"

namespace gomoku {

/// The editor's tools, the game's information, and the tree.
class EditPage final : public PanePage {
 public:
  EditPage(wxWindow& parent, Controller& owner, std::function<void()> toBoard);

  void update() override;

 private:
  wxChoice* tool_ = nullptr;
  wxChoice* mark_ = nullptr;
  wxWindow* tree_ = nullptr;
};

}  // namespace gomoku
