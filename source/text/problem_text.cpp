#include "gomoku/text/problem_text.hpp"

#include <wx/intl.h>

#include <algorithm>

#include "gomoku/text/coach_text.hpp"
#include "gomoku/text/game_text.hpp"
#include "gomoku/text/history_text.hpp"

namespace gomoku {
namespace {

wxString problemRowText(int number, const Problem& problem) {
  constexpr std::size_t kLongestRowComment = 60;
  const Puzzle& puzzle = problem.puzzle;
  const wxString warning = problemWarningText(problem);
  const wxString about = puzzle.comment.empty() ? puzzleGoalText(puzzle)
                                                : excerptText(puzzle.comment, kLongestRowComment);
  const wxString row =
      warning.empty() ? dotted(stateText(puzzle.position), about) : L"⚠ " + dotted(warning, about);
  return wxString::Format("%d.  %s", number, row);
}

}  // namespace

wxString problemWarningText(const Problem& problem) {
  const std::vector<Point>& others = problem.otherSolutions;
  if (problem.isChecked && problem.puzzle.answer.empty()) {
    return _("No solution was found.");
  }
  if (others.empty()) {
    return {};
  }
  return wxString::Format(wxPLURAL("It has a second solution: %s.", "It has more solutions: %s.",
                                   static_cast<unsigned>(others.size())),
                          pointsText(others));
}

std::vector<wxString> problemRowsText(const std::vector<Problem>& problems) {
  std::vector<wxString> rows;
  rows.reserve(problems.size());
  for (const Problem& problem : problems) {
    rows.push_back(problemRowText(static_cast<int>(rows.size()) + 1, problem));
  }
  return rows;
}

wxString textOf(const notice::ProblemsAdded& added) {
  if (added.count == 1) {
    return wxString::Format(_("It is added as problem %d, and is being checked."), added.total);
  }
  return wxString::Format(_("%d problems are added, and are being checked."), added.count);
}

wxString textOf(const notice::ProblemsChecked& checked) {
  if (checked.problems.size() == 1) {
    const auto& [number, problem] = checked.problems.front();
    const wxString warning = problemWarningText(problem);
    return sentences(wxString::Format(_("Problem %d is in your problem set."), number),
                     warning.empty() ? _("No second solution was found.") : warning);
  }
  const auto warnings = std::ranges::count_if(
      checked.problems, [](const auto& each) { return !problemWarningText(each.problem).empty(); });
  return wxString::Format(_("%d problems are checked. Warnings: %d."),
                          static_cast<int>(checked.problems.size()), static_cast<int>(warnings));
}

}  // namespace gomoku
