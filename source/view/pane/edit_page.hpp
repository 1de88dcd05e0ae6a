#pragma once

#include <wx/choice.h>
#include <wx/textctrl.h>

#include "view/pane/pane_page.hpp"

namespace gomoku {

/// The editor's tools, the game's information, and the tree.
class EditPage final : public PanePage {
 public:
  EditPage(wxWindow& parent, const PaneContext& context, EditInput& input, MovesInput& moves);

  void update() override;

 private:
  std::string typedLabel() const;

  EditInput& input_;
  wxTextCtrl* label_ = nullptr;
  wxChoice* tool_ = nullptr;
  wxChoice* mark_ = nullptr;
  wxWindow* tree_ = nullptr;
};

}  // namespace gomoku
