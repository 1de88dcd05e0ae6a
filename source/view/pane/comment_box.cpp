#include "view/pane/comment_box.hpp"

#include <wx/intl.h>
#include <wx/sizer.h>

#include <algorithm>

#include "gomoku/controller/document/utf8_text.hpp"
#include "gomoku/view/native/native.hpp"
#include "view/controls.hpp"

namespace gomoku {
namespace {

constexpr std::size_t kPartBytes = 3000;

int partCountOf(const std::string& comment) {
  return static_cast<int>((std::max<std::size_t>(comment.size(), 1) + kPartBytes - 1) / kPartBytes);
}

/// Parts are counted from 1, and begin between characters.
std::size_t startOfPart(const std::string& comment, int part) {
  return characterStart(comment, (part - 1) * kPartBytes);
}

}  // namespace

CommentBox::CommentBox(wxWindow& parent, const Display& display, MovesInput& input, wxSize size)
    : wxPanel(&parent),
      display_(display),
      input_(input),
      text_(new wxTextCtrl(this, wxID_ANY, wxString(), wxDefaultPosition, size, wxTE_MULTILINE)),
      partCaption_(createLabel(*this)),
      part_(new wxSpinCtrl(this)),
      subscription_(display.subscribe(*this)) {
  native::setAccessibleName(*text_, _("Comment"));
  native::setAccessibleName(*part_, _("Part of the comment"));
  auto* row = new wxBoxSizer(wxHORIZONTAL);
  row->Add(partCaption_, wxSizerFlags(1).Centre());
  row->Add(part_);
  SetSizer(new wxBoxSizer(wxVERTICAL));
  GetSizer()->Add(text_, wxSizerFlags(1).Expand());
  GetSizer()->Add(row, wxSizerFlags().Expand());
  showPart(1);
  text_->Bind(wxEVT_TEXT, [this](wxCommandEvent&) { takeTyping(); });
  part_->Bind(wxEVT_SPINCTRL, [this](wxSpinEvent&) { showPart(part_->GetValue()); });
  text_->Bind(wxEVT_CHAR_HOOK, [this](wxKeyEvent& event) {
    if (event.GetKeyCode() == WXK_TAB) {
      text_->Navigate(event.ShiftDown() ? wxNavigationKeyEvent::IsBackward
                                        : wxNavigationKeyEvent::IsForward);
    } else {
      event.Skip();
    }
  });
}

void CommentBox::focusEnd() {
  showPart(partCountOf(comment()));
  text_->SetFocus();
  text_->SetInsertionPointEnd();
}

void CommentBox::onGameChanged(const Game& /*game*/, GameChange change) {
  if (!typing_ && change != GameChange::CursorMoved) {
    showPart(change == GameChange::Commented ? std::min(part_->GetValue(), partCountOf(comment()))
                                             : 1);
  }
}

void CommentBox::showPart(int part) {
  begin_ = startOfPart(comment(), part);
  end_ = startOfPart(comment(), part + 1);
  if (const wxString text = wxString::FromUTF8(comment().substr(begin_, end_ - begin_));
      text != text_->GetValue()) {
    text_->ChangeValue(text);
  }
  countParts();
  part_->SetValue(part);
}

void CommentBox::countParts() {
  const int parts = partCountOf(comment());
  if (parts != part_->GetMax()) {
    part_->SetRange(1, parts);
    showText(*partCaption_, wxString::Format(_("Part, of %d:"), parts));
  }
  if (part_->IsShown() != (parts > 1)) {
    // Hiding the focused control would leave the keyboard nowhere.
    if (part_->HasFocus()) {
      text_->SetFocus();
    }
    part_->Show(parts > 1);
    partCaption_->Show(parts > 1);
    Layout();
  }
}

void CommentBox::takeTyping() {
  const std::string typed = withPlainLines(text_->GetValue().utf8_string());
  const std::string whole = comment().substr(0, begin_) + typed + comment().substr(end_);
  end_ = begin_ + typed.size();
  typing_ = true;
  input_.setComment(whole);
  typing_ = false;
  countParts();
  if (typed.size() > 2 * kPartBytes) {
    CallAfter([this] {
      showPart(std::min(static_cast<int>(end_ / kPartBytes) + 1, partCountOf(comment())));
      text_->SetInsertionPointEnd();
    });
  }
}

}  // namespace gomoku
