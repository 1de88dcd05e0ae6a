#include <wx/intl.h>

#include <algorithm>

#include "gomoku/text/cards.hpp"
#include "gomoku/text/problem_text.hpp"

namespace gomoku {

Card cardOf(const ProblemSet& set) {
  const std::vector<Problem>& problems = set.problems();
  const auto count = static_cast<int>(problems.size());
  if (count == 0) {
    return {.title = _("Your problem set is empty"),
            .text = _("Gather positions here, to solve them in Learn or to print them. Each is "
                      "checked for a second solution.")};
  }
  Card card{.title = wxString::Format(
                wxPLURAL("Your set has %d problem", "Your set has %d problems", count), count),
            .text = _("No second solution was found.")};
  const auto unchecked = static_cast<int>(std::ranges::count(problems, false, &Problem::isChecked));
  const auto warnings = static_cast<int>(std::ranges::count_if(
      problems, [](const Problem& each) { return !problemWarningText(each).empty(); }));
  if (unchecked > 0) {
    card.text = wxString::Format(_("Still to be checked: %d."), unchecked);
  } else if (warnings > 0) {
    card.tone = Tone::Caution;
    card.text =
        wxString::Format(wxPLURAL("%d has a warning. Open it to look into that.",
                                  "%d have a warning. Open one to look into that.", warnings),
                         warnings);
  }
  return card;
}

}  // namespace gomoku
