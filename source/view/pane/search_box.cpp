#include "view/pane/search_box.hpp"

#include <wx/intl.h>
#include <wx/sizer.h>

#include <algorithm>
#include <span>
#include <utility>

#include "gomoku/text/game_text.hpp"
#include "gomoku/text/study_text.hpp"
#include "gomoku/view/native/native.hpp"
#include "view/accelerators.hpp"
#include "view/controls.hpp"
#include "view/pane/pane_page.hpp"

namespace gomoku {
namespace {

constexpr int kMostListedMatches = 200;

}  // namespace

SearchBox::SearchBox(wxWindow& parent, ViewContext context, SearchInput& input)
    : wxPanel(&parent),
      context_(std::move(context)),
      input_(input),
      caption_(new wxStaticText(this, wxID_ANY, _("Search:"))),
      field_(new wxTextCtrl(this, wxID_ANY)),
      next_(createPaneButton(*this, wxID_ANY, _("Next match"))),
      count_(createLabel(*this, wxST_ELLIPSIZE_END)),
      matches_(new wxListBox(this, wxID_ANY, wxDefaultPosition, FromDIP(wxSize(100, 78)))) {
  field_->SetHint(_("In comments and labels"));
  field_->SetToolTip(keyNameOf(Command::SearchText));
  native::setAccessibleName(*field_, _("Search comments and labels"));
  native::setAccessibleName(*matches_, _("Search results"));
  count_->SetMinSize({1, GetTextExtent(_("Search:")).y});

  auto* row = new wxBoxSizer(wxHORIZONTAL);
  row->Add(caption_, wxSizerFlags().CentreVertical().Border(wxRIGHT, FromDIP(6)));
  row->Add(field_, wxSizerFlags(2).CentreVertical());
  row->Add(count_, wxSizerFlags(1).CentreVertical().Border(wxLEFT, FromDIP(6)));
  row->Add(next_, wxSizerFlags().CentreVertical().Border(wxLEFT, FromDIP(4)));
  SetSizer(new wxBoxSizer(wxVERTICAL));
  GetSizer()->Add(row, wxSizerFlags().Expand());

  GetSizer()->Add(matches_, wxSizerFlags().Expand().Border(wxTOP, FromDIP(2)));

  field_->Bind(wxEVT_TEXT,
               [this](wxCommandEvent&) { input_.setText(field_->GetValue().utf8_string()); });
  // Unlike a hook, this leaves an input method the Enter with which it ends a word.
  field_->Bind(wxEVT_CHAR, &SearchBox::onKeyInField, this);
  next_->Bind(wxEVT_BUTTON, [this](wxCommandEvent&) { input_.showNextMatch(1); });
  matches_->Bind(wxEVT_LISTBOX, [this](wxCommandEvent& event) {
    if (event.GetSelection() >= 0) {
      input_.showMatch(event.GetSelection());
    }
  });
  onActivation(*matches_, [this] {
    input_.showMatch(std::max(matches_->GetSelection(), 0));
    context_.leave();
  });
}

void SearchBox::onKeyInField(wxKeyEvent& event) {
  if (isEnterKey(event)) {
    input_.showNextMatch(event.ShiftDown() ? -1 : 1);
  } else {
    event.Skip();
  }
}

void SearchBox::focusField() {
  field_->SetFocus();
  field_->SelectAll();
}

bool SearchBox::update(const Study& study) {
  const TextSearch& search = study.search();
  if (field_->GetValue().utf8_string() != search.text()) {
    field_->ChangeValue(wxString::FromUTF8(search.text()));
  }
  const wxEventBlocker quiet(matches_, wxEVT_LISTBOX);
  const bool isOtherStudy =
      std::exchange(listedStudy_, study.weak_from_this()).lock().get() != &study;
  if (std::exchange(listedVersion_, search.version()) != search.version() || isOtherStudy) {
    listMatches(study);
  }
  const auto listed = std::span(search.matches()).first(matches_->GetCount());
  const auto shown = std::ranges::find(listed, study.timeline().node());
  if (shown == listed.end()) {
    matches_->SetSelection(wxNOT_FOUND);
  } else if (matches_->GetSelection() != shown - listed.begin()) {
    native::selectRow(*matches_, static_cast<int>(shown - listed.begin()));
  }

  bool changes = showControl(*count_, !search.text().empty(), context_.leave);
  changes |= showControl(*next_, !listed.empty(), context_.leave);
  changes |= showControl(*matches_, !listed.empty(), context_.leave);
  if (changes) {
    fitHeight(*this);
  }
  return changes;
}

void SearchBox::listMatches(const Study& study) {
  const TextSearch& search = study.search();
  const GameTree& tree = study.timeline().tree();
  const auto count = static_cast<int>(search.matches().size());
  std::vector<wxString> rows;
  for (const NodeId node : std::span(search.matches()).first(std::min(count, kMostListedMatches))) {
    rows.push_back(searchMatchText(tree, node, search.excerptAt(tree, node)));
  }

  if (count > kMostListedMatches) {
    rows.push_back(_("Next match leads to the others."));
  }
  showRows(*matches_, rows);

  const wxString text = wxString::Format(wxPLURAL("%d match", "%d matches", count), count);
  showText(*count_, text);
  native::setAccessibleDescription(*field_, search.text().empty() ? wxString() : text);
}

}  // namespace gomoku
