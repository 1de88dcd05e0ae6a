#include "gomoku/view/pane/side_pane.hpp"

#include <wx/intl.h>
#include <wx/panel.h>

#include <utility>

#include "gomoku/view/native/native.hpp"
#include "view/pane/coach_page.hpp"
#include "view/pane/edit_page.hpp"
#include "view/pane/games_page.hpp"
#include "view/pane/learn_page.hpp"
#include "view/pane/moves_page.hpp"

namespace gomoku {
namespace {

constexpr int kPaneWidth = 340;

}  // namespace

SidePane::SidePane(wxWindow& parent, const ViewLinks& links, std::function<void()> leave)
    : links_(links),
      leave_(std::move(leave)),
      subscription_(links.display.commandDone().subscribe(
          [this] { fill(static_cast<Page>(GetSelection())).update(); })) {
  native::prepareDialogs();
  // GTK warns if a scroll bar has too little room, even before the first layout.
  Create(&parent, wxID_ANY, wxDefaultPosition, parent.FromDIP(wxSize(kPaneWidth, 400)));
  native::setAccessibleName(*this, _("Side pane"));
  for (const wxString& title : {_("Moves"), _("Coach"), _("Learn"), _("Games"), _("Edit")}) {
    auto* holder = new wxPanel(this, wxID_ANY, wxDefaultPosition, GetSize());
    holder->SetSizer(new wxBoxSizer(wxVERTICAL));
    AddPage(holder, title);
  }
  fill(Page::Moves);
  SetMinSize(FromDIP(wxSize(kPaneWidth, 200)));
  Bind(wxEVT_NOTEBOOK_PAGE_CHANGED,
       [this](wxBookCtrlEvent& event) { fill(static_cast<Page>(event.GetSelection())).update(); });
  Bind(wxEVT_CHAR_HOOK, [this](wxKeyEvent& event) {
    if (event.GetKeyCode() == WXK_ESCAPE) {
      leave_();
    } else {
      event.Skip();
    }
  });
}

PanePage* SidePane::create(wxWindow& holder, Page page) {
  const PaneContext context{links_.display, links_.commands, leave_};
  switch (page) {
    case Page::Coach:
      return new CoachPage(holder, context, links_.review);
    case Page::Learn:
      return new LearnPage(holder, context, links_.learn);
    case Page::Games:
      return new GamesPage(holder, context, links_.games);
    case Page::Edit:
      return new EditPage(holder, context, links_.edit, links_.moves);
    case Page::Moves:
      break;
  }
  return new MovesPage(holder, context, links_.moves);
}

PanePage& SidePane::fill(Page page) {
  PanePage*& content = pages_[page];
  if (content == nullptr) {
    wxWindow& holder = *GetPage(static_cast<std::size_t>(page));
    content = create(holder, page);
    content->SetMinSize(FromDIP(wxSize(100, 100)));
    holder.GetSizer()->Add(content, wxSizerFlags(1).Expand().Border(wxALL, FromDIP(6)));
    holder.Layout();
  }
  return *content;
}

PanePage& SidePane::show(Page page) {
  PanePage& content = fill(page);
  if (GetSelection() != static_cast<int>(page)) {
    ChangeSelection(static_cast<std::size_t>(page));
    leave_();
  }
  content.update();
  return content;
}

void SidePane::turn(int offset) {
  const auto count = static_cast<int>(GetPageCount());
  show(static_cast<Page>((GetSelection() + offset + count) % count)).focusFirst();
}

void SidePane::focusPage() {
  show(static_cast<Page>(GetSelection())).focusFirst();
}

bool SidePane::hasKeyboard() const {
  wxWindow* const focus = FindFocus();
  return focus != this && IsDescendant(focus) && dynamic_cast<wxAnyButton*>(focus) == nullptr;
}

}  // namespace gomoku
