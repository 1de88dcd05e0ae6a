#include "gomoku/text/paper.hpp"

#include <wx/intl.h>

#include <algorithm>

#include "gomoku/records/diagram.hpp"
#include "gomoku/text/coach_text.hpp"
#include "gomoku/text/game_text.hpp"
#include "gomoku/text/history_text.hpp"
#include "gomoku/text/problem_text.hpp"
#include "gomoku/text/record_text.hpp"

namespace gomoku {
namespace {

// On A4 these are about millimetres.
constexpr double kPageWidth = 185;
constexpr double kPageHeight = 265;
constexpr double kTextSize = 3.4;
constexpr double kLinePitch = 4.5;

constexpr int kProblemColumns = 2;
constexpr int kProblemRows = 3;
constexpr int kProblemsOnPage = kProblemColumns * kProblemRows;

Drawing blankPage() {
  return {.width = kPageWidth, .height = kPageHeight};
}

Drawing::Text lineOfText(double left, double top, const std::string& text) {
  return {
      .x = left, .y = top + kLinePitch / 2, .size = kTextSize, .utf8 = text, .isCentred = false};
}

/// The game's event, rule and result, and then each comment with its move.
std::vector<wxString> paragraphsOf(const Timeline& timeline) {
  const GameTree& tree = timeline.tree();
  const wxString result = tree.info().result ? resultText(*tree.info().result) : wxString();
  std::vector<wxString> paragraphs{
      dotted(wxString::FromUTF8(headerOf(tree).event), dotted(variantText(tree.variant()), result)),
      wxString()};
  int number = 0;
  for (int depth = 0; depth <= timeline.length(); ++depth) {
    const auto action = tree.action(timeline.nodeAt(depth));
    number += static_cast<int>(action && action->kind == ActionKind::Place);
    if (const std::string& comment = tree.notes(timeline.nodeAt(depth)).comment; !comment.empty()) {
      const wxString move =
          action ? wxString::Format("%d. %s", number, actionText(*action)) : wxString();
      paragraphs.push_back(dotted(move, wxString::FromUTF8(comment)));
    }
  }
  return paragraphs;
}

/// Its stones are set up, so that a diagram numbers only the moves that follow.
Position posedPosition(const Puzzle& puzzle) {
  return Timeline(treeOf(puzzle)).position();
}

Position answeredPosition(const Puzzle& puzzle) {
  Position position = posedPosition(puzzle);
  for (const Point point : puzzle.answer) {
    if (!position.isOver() && position.board().holds(point, Stone::None)) {
      position.play(point);
    }
  }
  return position;
}

wxString taskOnPaperText(const Puzzle& puzzle) {
  constexpr std::size_t kLongestPrintedComment = 200;
  Puzzle posed = puzzle;
  if (posed.goal == Puzzle::Goal::Unstated && answeredPosition(puzzle).isWon()) {
    posed.goal = Puzzle::Goal::Win;
  }
  return dotted(stateText(puzzle.position), puzzleGoalText(posed)) + '\n' +
         dotted(ruleText(puzzle.position.variant().rule),
                excerptText(puzzle.comment, kLongestPrintedComment));
}

wxString answerOnPaperText(const Problem& problem) {
  if (problem.puzzle.answer.empty()) {
    return problem.isChecked ? problemWarningText(problem) : wxString();
  }
  const Action first{ActionKind::Place, problem.puzzle.position.toMove(),
                     problem.puzzle.answer.front()};
  return sentences(asSentence(actionText(first)), problemWarningText(problem));
}

/// The words stand above the diagram. What does not fit in three lines is cut off.
void addProblem(Drawing& page, int place, double top, const wxString& words,
                const Drawing& diagram) {
  constexpr std::size_t kLinesOfWords = 3;
  const double cellWidth = kPageWidth / kProblemColumns;
  const double cellHeight = (kPageHeight - top) / kProblemRows;
  const int row = place / kProblemColumns;
  const double left = place % kProblemColumns * cellWidth;
  const double diagramTop = top + row * cellHeight + kLinesOfWords * kLinePitch;

  std::vector<std::string> lines = wrappedLines(words.utf8_string(), (cellWidth - 4) / kTextSize);
  if (lines.size() > kLinesOfWords) {
    lines.resize(kLinesOfWords);
    lines.back() += "…";
  }
  double lineTop = diagramTop - static_cast<double>(lines.size()) * kLinePitch;
  for (const std::string& line : lines) {
    page.shapes.emplace_back(lineOfText(left, lineTop, line));
    lineTop += kLinePitch;
  }
  page.place(diagram, left, diagramTop,
             (cellHeight - kLinesOfWords * kLinePitch - 1) / diagram.height);
}

/// A long one is set smaller, on up to two lines. Returns the height that it takes.
double addHeading(Drawing& page, const wxString& heading) {
  constexpr double kHeadingHeight = 11;
  double size = 6;
  std::vector<std::string> lines = wrappedLines(heading.utf8_string(), kPageWidth / size);
  if (lines.size() > 1) {
    size = 4;
    lines = wrappedLines(heading.utf8_string(), kPageWidth / size);
    lines.resize(std::min<std::size_t>(lines.size(), 2));
  }
  double middle = 3;
  for (const std::string& line : lines) {
    page.shapes.emplace_back(Drawing::Text{kPageWidth / 2, middle, size, line});
    middle += 1.25 * size;
  }
  return kHeadingHeight;
}

int pagesOfProblems(const HomeworkSheet& sheet) {
  return (static_cast<int>(sheet.chosen().size()) + kProblemsOnPage - 1) / kProblemsOnPage;
}

}  // namespace

std::vector<Drawing> gamePages(const Timeline& timeline) {
  constexpr double kDiagramWidth = 150;
  Timeline atEnd = timeline;
  atEnd.goTo(atEnd.length());
  const Drawing diagram = diagramOf(atEnd);
  const double scale = kDiagramWidth / diagram.width;

  std::vector<Drawing> pages{blankPage()};
  pages.back().place(diagram, (kPageWidth - kDiagramWidth) / 2, 0, scale);
  double top = diagram.height * scale + kLinePitch;
  for (const wxString& paragraph : paragraphsOf(timeline)) {
    for (const std::string& line : wrappedLines(paragraph.utf8_string(), kPageWidth / kTextSize)) {
      if (top + kLinePitch > kPageHeight) {
        pages.push_back(blankPage());
        top = 0;
      }
      pages.back().shapes.emplace_back(lineOfText(0, top, line));
      top += kLinePitch;
    }
  }
  return pages;
}

int homeworkPageCount(const HomeworkSheet& sheet) {
  return (sheet.hasAnswers() ? 2 : 1) * pagesOfProblems(sheet);
}

Drawing homeworkPage(const HomeworkSheet& sheet, int index) {
  const bool showsAnswers = index >= pagesOfProblems(sheet);
  const wxString title = wxString::FromUTF8(sheet.title());
  Drawing page = blankPage();
  const double top = addHeading(page, showsAnswers ? dotted(_("Answers"), title) : title);

  const std::vector<std::size_t> chosen = sheet.chosen();
  const int first = index % pagesOfProblems(sheet) * kProblemsOnPage;
  for (int place = 0; place < kProblemsOnPage && first + place < std::ssize(chosen); ++place) {
    const Problem& problem = sheet.problems()[chosen[first + place]];
    const wxString words =
        showsAnswers ? answerOnPaperText(problem) : taskOnPaperText(problem.puzzle);
    addProblem(
        page, place, top, wxString::Format("%d. %s", first + place + 1, words),
        diagramOf(showsAnswers ? answeredPosition(problem.puzzle) : posedPosition(problem.puzzle)));
  }
  return page;
}

std::vector<Drawing> homeworkPages(const HomeworkSheet& sheet) {
  std::vector<Drawing> pages(homeworkPageCount(sheet));
  for (std::size_t index = 0; index < pages.size(); ++index) {
    pages[index] = homeworkPage(sheet, static_cast<int>(index));
  }
  return pages;
}

}  // namespace gomoku
