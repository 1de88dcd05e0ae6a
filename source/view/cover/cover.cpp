#include "gomoku/view/cover/cover.hpp"

#include <wx/app.h>
#include <wx/dialog.h>
#include <wx/sizer.h>

#include <utility>

#include "gomoku/view/native/native.hpp"
#include "view/cover/cover_panel.hpp"

namespace gomoku {
namespace {

/// Escape has usually closed them already, unless something inside took the key.
void cancelModalDialogs() {
  for (wxWindow* window : wxTopLevelWindows) {
    if (auto* dialog = dynamic_cast<wxDialog*>(window); dialog != nullptr && dialog->IsModal()) {
      dialog->EndModal(wxID_CANCEL);
    }
  }
  native::dismissSystemWindows();
}

}  // namespace

void Cover::raise(wxWindow& content) {
  cancelModalDialogs();
  panel_ = new CoverPanel(frame_);
  frame_.GetSizer()->Replace(&content, panel_);
  // The focus goes first: hiding the focused button would end all key handling.
  panel_->SetFocus();
  if (hiddenFrame_ == nullptr) {
    hiddenFrame_ = new wxFrame(&frame_, wxID_ANY, wxString());
  }
  content.Reparent(hiddenFrame_);
  frame_.Layout();
}

void Cover::lower(wxWindow& content, const std::function<void()>& focusContent) {
  content.Reparent(&frame_);
  frame_.GetSizer()->Replace(panel_, &content);
  frame_.Layout();
  // wxGTK shows a reparented window only when idle, too late for a key that is already waiting.
  content.OnInternalIdle();
  focusContent();
  panel_->Hide();
  wxTheApp->ScheduleForDestruction(std::exchange(panel_, nullptr));
}

}  // namespace gomoku
