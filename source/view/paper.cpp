#include "view/paper.hpp"

#include <wx/intl.h>
#include <wx/log.h>
#include <wx/msgdlg.h>
#include <wx/print.h>

#include <algorithm>
#include <span>
#include <utility>

#include "gomoku/records/markup.hpp"
#include "gomoku/text/coach_text.hpp"
#include "gomoku/text/game_text.hpp"
#include "gomoku/text/history_text.hpp"
#include "gomoku/text/record_text.hpp"
#include "gomoku/view/native/native.hpp"
#include "view/drawing.hpp"

namespace gomoku {
namespace {

/// Text is set on a grid, so that pages can be counted before a printer is chosen.
constexpr int kLinesOnPage = 60;
constexpr int kColumnsOnPage = 84;

using Lines = std::vector<wxString>;

/// Fonts are measured in points, whose size in pixels differs from one surface to another.
void setTextHeight(wxDC& dc, double height) {
  constexpr int kTrial = 40;
  dc.SetFont(boardFont(kTrial));
  dc.SetFont(boardFont(wxRound(kTrial * 1.17 * height / dc.GetTextExtent("0").y)));
}

/// Breaks at spaces, and anywhere in scripts that have none, whose characters count twice.
void addWrapped(Lines& lines, const wxString& text) {
  wxString line;
  int width = 0;
  for (const wxUniChar character : text + '\n') {
    const bool isWide = character.GetValue() >= 0x2E80;
    if (character == '\n') {
      lines.push_back(std::exchange(line, {}));
      width = 0;
      continue;
    }
    line += character;
    if (width += isWide ? 2 : 1; width >= kColumnsOnPage) {
      const wxString rest = !isWide && line.Right(kColumnsOnPage / 3).Contains(' ')
                                ? line.AfterLast(' ')
                                : wxString();
      lines.push_back(line.Left(line.length() - rest.length()));
      line = rest;
      width = static_cast<int>(rest.length());
    }
  }
}

void drawLines(wxDC& dc, std::span<const wxString> lines, wxPoint corner, const wxRect& page) {
  const int pitch = page.height / kLinesOnPage;
  setTextHeight(dc, std::min(pitch * 0.8, page.width * 1.8 / kColumnsOnPage));
  dc.SetTextForeground(*wxBLACK);
  for (const wxString& line : lines) {
    dc.DrawText(line, corner);
    corner.y += pitch;
  }
}

void addTextPages(std::vector<PaperPage>& pages, std::span<const wxString> lines) {
  while (!lines.empty()) {
    const auto part = lines.first(std::min<std::size_t>(lines.size(), kLinesOnPage));
    pages.emplace_back([own = Lines(part.begin(), part.end())](wxDC& dc, const wxRect& page) {
      drawLines(dc, own, page.GetPosition(), page);
    });
    lines = lines.subspan(part.size());
  }
}

class Printout final : public wxPrintout {
 public:
  explicit Printout(std::vector<PaperPage> pages)
      : wxPrintout(_("Gomoku")), pages_(std::move(pages)) {}

  bool HasPage(int page) override { return page >= 1 && page <= std::ssize(pages_); }

  void GetPageInfo(int* least, int* most, int* first, int* last) override {
    *least = *first = 1;
    *most = *last = static_cast<int>(pages_.size());
  }

  bool OnPrintPage(int page) override {
    FitThisSizeToPage({2000, 2800});
    pages_.at(page - 1)(*GetDC(), GetLogicalPageRect().Deflate(100));
    return true;
  }

 private:
  std::vector<PaperPage> pages_;
};

}  // namespace

void drawDiagram(wxDC& dc, const InkDiagram& diagram, const wxRect& area) {
  const double unit = std::min(area.width, area.height) / diagram.side;
  const auto at = [&](double x, double y) {
    return area.GetPosition() + wxPoint(wxRound(x * unit), wxRound(y * unit));
  };
  const auto ink = [](bool isBlack) { return isBlack ? *wxBLACK : *wxWHITE; };
  for (const auto& [x1, y1, x2, y2, width] : diagram.lines) {
    dc.SetPen(wxPen(*wxBLACK, std::max(wxRound(width * unit), 1)));
    dc.DrawLine(at(x1, y1), at(x2, y2));
  }
  for (const auto& [x, y, radius, isBlack, hasRim] : diagram.discs) {
    // The pen comes last: after a circle, wxGTK's printer believes that its colour is in force.
    dc.SetBrush(ink(isBlack));
    dc.SetPen(wxPen(ink(hasRim), std::max(wxRound(InkDiagram::kRimWidth * unit), 1)));
    dc.DrawCircle(at(x, y), wxRound(radius * unit));
  }
  for (const auto& [x, y, height, isBlack, text] : diagram.texts) {
    setTextHeight(dc, height * unit);
    dc.SetTextForeground(ink(isBlack));
    drawCentred(dc, wxString::FromUTF8(text), wxRect(at(x, y), wxSize()));
  }
}

std::vector<PaperPage> gamePages(const Timeline& timeline) {
  constexpr int kLinesBelowDiagram = 24;
  const GameTree& tree = timeline.tree();
  Lines lines;
  addWrapped(lines, joined(wxString::FromUTF8(captionOf(tree.info())),
                           wxString::FromUTF8(headerOf(tree).event)));
  addWrapped(lines, dotted(variantText(tree.variant()),
                           tree.info().result ? resultText(*tree.info().result) : wxString()) +
                        '\n');
  int number = 0;
  for (int depth = 0; depth <= timeline.length(); ++depth) {
    const auto action = tree.action(timeline.nodeAt(depth));
    number += static_cast<int>(action && action->kind == ActionKind::Place);
    if (const std::string& comment = tree.notes(timeline.nodeAt(depth)).comment; !comment.empty()) {
      addWrapped(lines, dotted(action ? wxString::Format("%d. %s", number, actionText(*action))
                                      : wxString(),
                               wxString::FromUTF8(comment)));
    }
  }
  const auto below =
      std::span(lines).first(std::min<std::size_t>(lines.size(), kLinesBelowDiagram));
  std::vector<PaperPage> pages{
      [diagram =
           diagramOf(timeline.positionAt(timeline.length()), tree.notes(timeline.place().end)),
       own = Lines(below.begin(), below.end())](wxDC& dc, const wxRect& page) {
        const int side = std::min(
            page.width, page.height * (kLinesOnPage - kLinesBelowDiagram - 1) / kLinesOnPage);
        drawDiagram(dc, diagram, wxRect(0, page.y, side, side).CentreIn(page, wxHORIZONTAL));
        drawLines(dc, own, {page.x, page.y + side + page.height / kLinesOnPage}, page);
      }};
  addTextPages(pages, std::span(lines).subspan(below.size()));
  return pages;
}

std::vector<PaperPage> problemPages(const std::vector<Puzzle>& puzzles) {
  constexpr int kColumns = 2;
  constexpr int kRows = 3;
  std::vector<std::vector<std::pair<InkDiagram, Lines>>> sheets;
  Lines answers{_("Answers"), {}};
  int number = 0;
  for (const Puzzle& puzzle : puzzles) {
    if (number++ % (kColumns * kRows) == 0) {
      sheets.emplace_back();
    }
    const Lines caption{
        wxString::Format("%d. %s", number,
                         joined(stateText(puzzle.position), puzzleGoalText(puzzle))),
        joined(ruleText(puzzle.position.variant().rule), excerptText(puzzle.comment, 16))};
    // Without the numbers of the moves.
    sheets.back().emplace_back(diagramOf(Timeline(treeOf(puzzle)).position()), caption);
    addWrapped(answers, wxString::Format("%d. %s", number, pointsText(puzzle.answer)));
  }
  std::vector<PaperPage> pages;
  pages.reserve(sheets.size() + 1);
  for (const auto& sheet : sheets) {
    pages.emplace_back([sheet](wxDC& dc, const wxRect& page) {
      const wxSize cell(page.width / kColumns, page.height / kRows);
      const int heading = 5 * page.height / kLinesOnPage / 2;
      int place = 0;
      for (const auto& [diagram, caption] : sheet) {
        const wxPoint corner =
            page.GetPosition() + wxPoint(place % kColumns * cell.x, place / kColumns * cell.y);
        drawLines(dc, caption, corner, page);
        drawDiagram(dc, diagram,
                    {corner + wxPoint(0, heading), cell - wxSize(heading / 2, heading * 3 / 2)});
        ++place;
      }
    });
  }
  addTextPages(pages, answers);
  return pages;
}

void print(wxWindow& parent, std::vector<PaperPage> pages) {
  native::prepareDialogs();
  const wxLogNull noDialogs;
  Printout printout(std::move(pages));
  if (!wxPrinter().Print(&parent, &printout) && wxPrinter::GetLastError() == wxPRINTER_ERROR) {
    wxMessageBox(_("Printing failed. Check the printer."), _("Gomoku"), wxOK | wxICON_ERROR,
                 &parent);
  }
}

}  // namespace gomoku
