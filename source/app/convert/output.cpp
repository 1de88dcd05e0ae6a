#include "app/convert/output.hpp"

#include <wx/intl.h>

#include <algorithm>
#include <array>
#include <functional>
#include <iostream>

#include "app/convert/terminal.hpp"
#include "gomoku/records/saving.hpp"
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

void printGame(const RecordedGame& game, const Format* output,
               const std::function<void(const wxString&)>& remark) {
  const auto [last, moves, stop] = replayMainLine(game.tree);
  std::cout << (output != nullptr ? output->write(game.tree, {}) : summaryOf(last));
  for (const Remark& each : game.remarks) {
    remark(remarkText(each));
  }
  if (game.tree.info().ruleIsGuessed) {
    remark(guessedRuleText(game.tree.variant().rule));
  }
  if (const auto& result = game.tree.info().result;
      result && result->reason == EndReason::Resignation && output != &fullFormat()) {
    remark(resultText(*result));
  }
  if (stop) {
    remark(stopText(*stop));
  }
  if (const auto losses = output != nullptr ? lossesIn(*output, game.tree) : std::vector<Loss>();
      !losses.empty()) {
    remark(wxString::Format(_("This format leaves out %s."), lossesText(losses)));
  }
}

}  // namespace

bool printRecord(const Record& record, const Request& request, const wxString& prefix) {
  for (const Remark& remark : record.remarks()) {
    printLine(std::cerr, prefix + remarkText(remark));
  }
  bool allRead = true;
  for (int index = 0; index < record.gameCount(); ++index) {
    const auto remark = [&](const wxString& text) {
      printLine(std::cerr, prefix + (record.gameCount() == 1
                                         ? text
                                         : wxString::Format(_("Game %d: %s"), index + 1, text)));
    };
    try {
      printGame(record.game(index, {.rule = request.rule}), request.output, remark);
    } catch (const RecordError& error) {
      remark(errorText(error));
      allRead = false;
    }
  }
  return allRead;
}

}  // namespace gomoku
