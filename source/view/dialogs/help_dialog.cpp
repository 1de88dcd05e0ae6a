#include "view/dialogs/help_dialog.hpp"

#include <wx/dialog.h>
#include <wx/intl.h>
#include <wx/notebook.h>
#include <wx/panel.h>
#include <wx/statbmp.h>
#include <wx/textctrl.h>

#include <algorithm>

#include "gomoku/text/game_text.hpp"
#include "gomoku/text/record_text.hpp"
#include "gomoku/view/board/board_painter.hpp"
#include "gomoku/view/native/native.hpp"
#include "view/accelerators.hpp"
#include "view/controls.hpp"
#include "view/dialogs/rule_lessons.hpp"

namespace gomoku {
namespace {

/// A read-only text control, because it scrolls by keyboard and screen readers can walk it.
class HelpText final : public wxTextCtrl {
 public:
  HelpText(wxWindow& parent, const wxString& name)
      : wxTextCtrl(&parent, wxID_ANY, wxString(), wxDefaultPosition,
                   parent.FromDIP(wxSize(400, 80)), wxTE_MULTILINE | wxTE_READONLY | wxTE_RICH2) {
    native::setAccessibleName(*this, name);
  }

  void addHeading(const wxString& text) {
    add((IsEmpty() ? "" : "\n") + text, GetFont().Scaled(1.15F).Bold());
  }

  void addParagraph(const wxString& text) { add(text, GetFont()); }

  void addKeys() {
    const std::vector<KeyHelp> rows = keyHelp();
    int widest = 0;
    for (const KeyHelp& row : rows) {
      widest = std::max(widest, ToDIP(GetTextExtent(row.keys).x));
    }
    constexpr int kTenthsOfMillimetreIn96Pixels = 254;
    wxArrayInt tabs;
    tabs.Add((widest + 3 * kGutter) * kTenthsOfMillimetreIn96Pixels / 96);
    for (const KeyHelp& row : rows) {
      add(row.keys + "\t" + row.action, GetFont(), tabs);
    }
  }

 private:
  void add(const wxString& text, const wxFont& font, const wxArrayInt& tabs = {}) {
    constexpr int kIndentInTenthsOfMillimetre = 25;
    wxTextAttr style;
    style.SetFont(font);
    style.SetLeftIndent(kIndentInTenthsOfMillimetre);
    if (!tabs.empty()) {
      style.SetTabs(tabs);
    }
    const long start = GetLastPosition();
    WriteText(text + "\n");
    SetStyle(start, GetLastPosition(), style);
  }
};

HelpText* createPlayingPage(wxWindow& parent) {
  auto* text = new HelpText(parent, _("Rules and keys"));
  text->addHeading(_("Rules"));
  text->addParagraph(
      _("Black and White take turns to place a stone on an empty point, Black first. Five or more "
        "of one colour in an unbroken row, column or diagonal win. A full board with no five is a "
        "draw."));
  text->addHeading(_("Keys"));
  text->addKeys();
  text->addHeading(_("Pointer"));
  text->addParagraph(_("Click a point to select it, then click it again or press Place stone."));
  text->addHeading(_("The computer"));
  text->addParagraph(
      _("\"Play the computer\" starts a game at your level. A win without help earns the next of "
        "fourteen levels. \"Hint\" says what to look for, and tells more each time you ask."));
  text->addHeading(_("Matches"));
  text->addParagraph(
      _("\"New game\", in the Game menu, offers a timed match and a club game. \"More choices\" "
        "has other rules and sizes, handicap stones and warnings. A rematch swaps the colours and "
        "keeps the score."));
  text->addHeading(_("Learn and review"));
  text->addParagraph(
      _("\"Learn\" opens the lessons and puzzles. After a game, \"Review\" shows where it was "
        "decided. A dashed stone with a blue number is not on the board: it shows what could "
        "follow. Your game waits until you press \"Back to the game\"."));
  text->addHeading(_("History and records"));
  text->addParagraph(
      _("Undo takes back any move or edit. Straight after Restart or New game, it brings the last "
        "game back. The game in progress returns at the next start, and \"Earlier games\", in the "
        "Game menu, has all the others. You can open, drop or paste a record, or a list of moves "
        "such as h8i9j10."));
  text->addHeading(_("Study"));
  text->addParagraph(
      _("A record opens in Study. Small stones show the moves that follow, and a click or the "
        "wheel walks through them. The buttons under the board add stones, labels and marks. The "
        "Games tab searches a file or a folder by player or by position."));
  text->addHeading(_("Best result"));
  text->addParagraph(
      _("The fewest moves, counting both sides, in which a classic game was won on this computer: "
        "two players, freestyle and 15 by 15, with no take-back, hint, opened record, clock, "
        "opening rule or help for one player."));
  text->addHeading(_("Boss key"));
  text->addParagraph(
      _("Press Esc twice within half a second to show a spreadsheet in place of the game, and "
        "again to return. It is a convenience, not a security feature: the window's title stays, "
        "and nothing is closed or erased."));
  text->SetInsertionPoint(0);
  text->ShowPosition(0);
  return text;
}

wxWindow* createLessonPage(wxWindow& parent, Rule rule) {
  const Lesson lesson = lessonOn(rule);
  auto* page = new wxPanel(&parent);
  auto* text = new HelpText(*page, ruleText(rule));
  text->addHeading(ruleText(rule));
  for (const wxString& paragraph : lesson.paragraphs) {
    text->addParagraph(paragraph + "\n");
  }
  text->SetInsertionPoint(0);
  BoardPainter painter(BoardStyle::Wood, false);
  auto* row = new wxBoxSizer(wxHORIZONTAL);
  const wxSize room = withinScreen(parent, parent.FromDIP(wxSize(728, 344)));
  const int side = std::min(room.x / 4 - parent.FromDIP(10), room.y / 2);
  for (const auto& [scene, caption] : lesson.diagrams) {
    auto* picture = new wxStaticBitmap(
        page, wxID_ANY,
        painter.picture(scene, Diagram::kLines, side, page->GetContentScaleFactor()));
    native::setAccessibleName(*picture, caption);
    auto* label = new wxStaticText(page, wxID_ANY, caption);
    auto* figure = new wxBoxSizer(wxVERTICAL);
    figure->Add(picture, wxSizerFlags().Centre());
    figure->Add(label, wxSizerFlags().Centre().Border(wxTOP, page->FromDIP(4)));
    row->Add(figure, wxSizerFlags().Border(wxALL, page->FromDIP(5)));
  }
  page->SetSizer(new wxBoxSizer(wxVERTICAL));
  page->GetSizer()->Add(text, wxSizerFlags(1).Expand());
  page->GetSizer()->Add(row, wxSizerFlags().Centre().Border(wxALL, page->FromDIP(5)));
  // GTK warns if a page on a hidden tab has no room for its scroll bar.
  page->Fit();
  return page;
}

}  // namespace

void showHelp(wxWindow& parent) {
  native::prepareDialogs();
  wxDialog dialog(&parent, wxID_ANY, _("Rules and keys"), wxDefaultPosition, wxDefaultSize,
                  wxDEFAULT_DIALOG_STYLE | wxRESIZE_BORDER);
  auto* book = new wxNotebook(&dialog, wxID_ANY);
  native::setAccessibleName(*book, _("Rules and keys"));
  HelpText* const text = createPlayingPage(*book);
  text->SetMinSize(withinScreen(dialog, dialog.FromDIP(wxSize(520, 440))));
  book->AddPage(text, _("Playing"));
  for (const Rule rule : allRules()) {
    book->AddPage(createLessonPage(*book, rule), ruleText(rule));
  }
  const auto flags = wxSizerFlags().Expand().Border(wxALL, dialog.FromDIP(kGutter));
  auto* column = new wxBoxSizer(wxVERTICAL);
  column->Add(book, wxSizerFlags(1).Expand());
  column->Add(createCloseRow(dialog), flags);
  dialog.SetSizerAndFit(column);
  dialog.CentreOnParent();
  text->SetFocus();
  dialog.ShowModal();
}

}  // namespace gomoku
