#include "app/convert/output.hpp"

#include <wx/intl.h>

#include <algorithm>
#include <array>
#include <iostream>

#include "app/convert/terminal.hpp"
#include "gomoku/text/record_text.hpp"

namespace gomoku {
namespace {

std::string summaryOf(const Position& position) {
  constexpr std::array<std::string_view, 4> kOutcomeWords{"unfinished", "black", "white", "draw"};
  const auto [rule, size] = position.variant();
  std::vector<Point> points = forbiddenPoints(position.board(), rule);
  std::sort(points.begin(), points.end());
  std::string forbidden;
  for (const Point point : points) {
    forbidden += (forbidden.empty() ? "" : " ") + writeMoveList({point});
  }
  return std::string(traitsOf(rule).keyword) + "\t" + std::to_string(size) + "\t" +
         std::to_string(position.moveCount()) + "\t" +
         std::string(kOutcomeWords[static_cast<std::size_t>(position.outcome())]) + "\t" +
         (forbidden.empty() ? "-" : forbidden) + "\n";
}

std::string converted(const GameTree& game, const Position& last, Output output) {
  switch (output) {
    case Output::Sgf:
      return writeSgf(game);
    case Output::Psq:
      return writePsq(game.variant().size, last.moves());
    case Output::MoveList:
      return writeMoveList(last.moves()) + "\n";
    case Output::Summary:
      break;
  }
  return summaryOf(last);
}

}  // namespace

void printRecord(const Record& record, Output output, const wxString& prefix) {
  for (std::size_t index = 0; index < record.games.size(); ++index) {
    const auto remark = [&](const wxString& text) {
      printLine(std::cerr, prefix + (record.games.size() == 1
                                         ? text
                                         : wxString::Format(_("Game %d: %s"),
                                                            static_cast<int>(index + 1), text)));
    };
    const GameTree& game = record.games[index];
    const auto [last, stop] = replayMainLine(game, game.variant());
    std::cout << converted(game, last, output);
    if (record.ruleGuessed[index]) {
      remark(guessedRuleText(game.variant().rule));
    }
    if (stop) {
      remark(stopText(*stop));
    }
    if (output == Output::Psq || output == Output::MoveList) {
      const auto losses =
          lossesIn(output == Output::Psq ? RecordFormat::Psq : RecordFormat::MoveList, game, false);
      if (!losses.empty()) {
        remark(wxString::Format(_("This format leaves out %s."), lossesText(losses)));
      }
    }
  }
}

}  // namespace gomoku
