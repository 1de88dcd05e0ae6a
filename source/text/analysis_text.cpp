#include "gomoku/text/analysis_text.hpp"

#include <wx/intl.h>

#include <algorithm>

#include "gomoku/coach/analysis.hpp"
#include "gomoku/coach/examiner.hpp"
#include "gomoku/text/coach_text.hpp"

namespace gomoku {
namespace {

double uncertainChanceOf(engine::Score score) {
  return std::clamp(chanceOf(score), 0.01, 0.99);
}

}  // namespace

wxString lossText(int moves) {
  return wxString::Format(_("Loses in %d"), moves);
}

wxString shortLossText(int moves) {
  // TRANSLATORS: "Loses in 4", in one character and the number.
  return wxString::Format(_("L%d"), moves);
}

wxString scoreText(engine::Score score) {
  if (engine::isWin(score)) {
    return wxString::Format(_("Wins in %d"), movesToEnd(score));
  }
  return engine::isDecided(score) ? lossText(movesToEnd(score))
                                  : percentText(uncertainChanceOf(score));
}

wxString shortScoreText(engine::Score score) {
  if (engine::isWin(score)) {
    // TRANSLATORS: "Wins in 9", in one character and the number.
    return wxString::Format(_("W%d"), movesToEnd(score));
  }
  if (engine::isDecided(score)) {
    return shortLossText(movesToEnd(score));
  }
  return percentText(uncertainChanceOf(score));
}

wxString analysedLineText(const engine::Analysis& analysis, const engine::Line& line) {
  constexpr std::size_t kLongestLine = 8;
  wxString text = analysis.depth > 0 ? scoreText(line.score) + "  " : wxString();
  for (std::size_t ply = 0; ply < std::min(line.moves.size(), kLongestLine); ++ply) {
    text += " " + wxString(pointName(line.moves[ply]));
  }
  const bool stopsBeforeTheFive =
      engine::isDecided(line.score) && std::ssize(line.moves) < engine::pliesToFive(line.score);
  return line.moves.size() > kLongestLine || stopsBeforeTheFive ? text + L" …" : text;
}

}  // namespace gomoku
