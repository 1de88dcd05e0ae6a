#include "view/pane/side_pane.hpp"

#include <wx/dataview.h>
#include <wx/intl.h>
#include <wx/listbox.h>

#include <algorithm>
#include <utility>

#include "gomoku/view/native/native.hpp"
#include "view/accelerators.hpp"
#include "view/controls.hpp"
#include "view/pane/pages/games_page.hpp"
#include "view/pane/pages/learn_page.hpp"
#include "view/pane/pages/moves_page.hpp"
#include "view/pane/pages/position_page.hpp"
#include "view/pane/pages/problems_page.hpp"
#include "view/pane/pages/review_page.hpp"

namespace gomoku {
namespace {

constexpr int kNarrowestPane = 320;
constexpr int kUsualPane = 370;
/// For the table of games.
constexpr int kStudyPane = 560;

/// wxGTK gives the keyboard to a notebook's first page as soon as that is added, even if another
/// window has it.
class PageHolder final : public wxPanel {
 public:
  explicit PageHolder(wxNotebook& tabs)
      : wxPanel(&tabs, wxID_ANY, wxDefaultPosition, tabs.GetSize()) {
    SetSizer(new wxBoxSizer(wxVERTICAL));
  }

  void SetFocus() override {
    if (!GetChildren().empty()) {
      wxPanel::SetFocus();
    }
  }
};

wxString pageTitle(Page page) {
  switch (page) {
    case Page::Review:
      return _("Review");
    case Page::Learn:
      return _("Learn");
    case Page::Position:
      return _("Position");
    case Page::Games:
      return _("Games");
    case Page::Problems:
      return _("Problems");
    case Page::Moves:
      break;
  }
  return _("Moves");
}

}  // namespace

std::vector<Page> SidePane::pagesFor(const Display& display) {
  std::vector<Page> pages;
  switch (display.activity().kind()) {
    case ActivityKind::Play:
      break;
    case ActivityKind::Review:
      // A practice game has its card on the table, as any game has.
      if (display.activity().tier() != Tier::Sparring) {
        pages = {Page::Review};
      }
      break;
    case ActivityKind::Learn:
      pages = {Page::Learn};
      break;
    case ActivityKind::Study:
      pages = {Page::Position, Page::Games, Page::Problems};
      break;
  }
  if (display.preferences().moveListOpen) {
    pages.push_back(Page::Moves);
  }
  return pages;
}

SidePane::SidePane(wxWindow& parent, const ViewLinks& links, ViewContext context,
                   std::vector<Page> pages)
    : links_(links), context_(std::move(context)), pages_(std::move(pages)) {
  // GTK warns if a scroll bar has too little room, even before the first layout.
  Create(&parent, wxID_ANY, wxDefaultPosition, parent.FromDIP(wxSize(kUsualPane, 400)));
  native::setAccessibleName(*this, _("Side pane"));
  SetMinSize(FromDIP(wxSize(kNarrowestPane, 160)));
  SetSizer(new wxBoxSizer(wxVERTICAL));
  if (pages_.size() > 1) {
    native::prepareDialogs();
    tabs_ = new wxNotebook(this, wxID_ANY, wxDefaultPosition, GetSize());
    native::setAccessibleName(*tabs_, _("Side pane"));
    for (const Page page : pages_) {
      tabs_->AddPage(new PageHolder(*tabs_), pageTitle(page));
    }
    tabs_->SetMinSize(FromDIP(wxSize(kNarrowestPane - kGutter, 160)));
    GetSizer()->Add(tabs_, wxSizerFlags(1).Expand().Border(wxLEFT, FromDIP(8)));
    tabs_->Bind(wxEVT_NOTEBOOK_PAGE_CHANGED,
                [this](wxBookCtrlEvent& event) { fill(event.GetSelection()).update(); });
  }
  Bind(wxEVT_CHAR_HOOK, &SidePane::onKey, this);
}

void SidePane::onKey(wxKeyEvent& event) {
  const int key = event.GetKeyCode();
  if (key == WXK_ESCAPE) {
    context_.leave();
    return;
  }

  // GTK's lists have uses of their own for Ctrl with A, F, N and P, which would hide the menus'.
  const wxObject* const focus = event.GetEventObject();
  const bool isInList = dynamic_cast<const wxListBox*>(focus) != nullptr ||
                        dynamic_cast<const wxDataViewCtrl*>(focus) != nullptr;
  const bool isControlLetter =
      (event.GetModifiers() & ~wxMOD_SHIFT) == wxMOD_CONTROL && key >= 'A' && key <= 'Z';
  const int modifiers = wxACCEL_CTRL | (event.ShiftDown() ? wxACCEL_SHIFT : 0);
  if (const auto command =
          isInList && isControlLetter ? commandWithKey(modifiers, key) : std::nullopt) {
    wxCommandEvent chosen(wxEVT_MENU, idOf(*command));
    ProcessWindowEvent(chosen);
  } else {
    event.Skip();
  }
}

int SidePane::usualWidth() const {
  return FromDIP(pages_.front() == Page::Position ? kStudyPane : kUsualPane);
}

void SidePane::update() {
  fill(selection()).update();
}

PanePage* SidePane::create(wxWindow& holder, Page page) {
  switch (page) {
    case Page::Review:
      return new ReviewPage(holder, context_, links_.review, links_.analysis);
    case Page::Learn:
      return new LearnPage(holder, context_, links_.learn);
    case Page::Position:
      return new PositionPage(holder, context_, links_);
    case Page::Games:
      return new GamesPage(holder, context_, links_.games);
    case Page::Problems:
      return new ProblemsPage(holder, context_, links_.problems);
    case Page::Moves:
      break;
  }
  return new MovesPage(holder, context_, links_.moves);
}

PanePage& SidePane::fill(int index) {
  PanePage*& content = filled_[index];
  if (content == nullptr) {
    wxWindow& holder = tabs_ != nullptr ? *tabs_->GetPage(index) : *this;
    content = create(holder, pages_.at(index));
    content->SetMinSize(FromDIP(wxSize(100, 100)));
    holder.GetSizer()->Add(
        content, wxSizerFlags(1).Expand().Border(tabs_ != nullptr ? wxALL : wxLEFT, FromDIP(8)));
    holder.Layout();
  }
  return *content;
}

PanePage& SidePane::show(Page page) {
  const auto index = static_cast<int>(std::ranges::find(pages_, page) - pages_.begin());
  if (selection() != index) {
    tabs_->ChangeSelection(index);
    context_.leave();
  }

  PanePage& content = fill(index);
  content.update();
  return content;
}

void SidePane::turn(int offset) {
  const auto count = static_cast<int>(pages_.size());
  show(pages_[(selection() + offset + count) % count]).focusFirst();
}

bool SidePane::hasKeyboard() const {
  wxWindow* const focus = FindFocus();
  return focus != this && focus != tabs_ && IsDescendant(focus) &&
         dynamic_cast<wxAnyButton*>(focus) == nullptr;
}

}  // namespace gomoku
