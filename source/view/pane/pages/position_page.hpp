#pragma once

#include <wx/choice.h>
#include <wx/textctrl.h>

#include "gomoku/controller/window/view_links.hpp"
#include "view/pane/analysis_box.hpp"
#include "view/pane/comment_box.hpp"
#include "view/pane/pane_page.hpp"
#include "view/pane/search_box.hpp"

namespace gomoku {

/// All that Study knows of the position on show: the solver's answer, the analysis, the tree, the
/// comment, and the moves that the listed games played next. The settings of a tool join them while
/// it is in use.
class PositionPage final : public PanePage {
 public:
  PositionPage(wxWindow& parent, const ViewContext& context, const ViewLinks& links);

  void focusComment() { comment_->focusEnd(); }
  void focusSearch() { search_->focusField(); }

 private:
  void showContent() override;
  void addToolSettings();
  void addCommentHeading();
  void showToolSettings(const Study& study);
  void showPlayedNext();
  void showRowIf(wxWindow& control, bool isNeeded);
  std::string typedLabel() const;

  EditInput& edit_;
  GamesInput& games_;
  wxTextCtrl* label_ = nullptr;
  wxChoice* shape_ = nullptr;
  wxStaticText* moveMarkCaption_ = nullptr;
  wxChoice* moveMark_ = nullptr;
  wxButton* switchTurn_ = nullptr;
  AnalysisBox* analysis_ = nullptr;
  wxWindow* tree_ = nullptr;
  CommentBox* comment_ = nullptr;
  SearchBox* search_ = nullptr;
  wxStaticText* playedNextCaption_ = nullptr;
  wxListBox* playedNext_ = nullptr;
  /// The version of the explorer's statistics when the moves played next were last listed.
  int listedVersion_ = -1;
};

}  // namespace gomoku
