#include <wx/init.h>
#include <wx/intl.h>

#include <algorithm>
#include <array>
#include <iostream>

#include "app/console/command_line.hpp"
#include "gomoku/model/ascii.hpp"
#include "gomoku/platform/system.hpp"
#include "gomoku/platform/translation.hpp"
#include "gomoku/records/saving.hpp"
#include "gomoku/text/record_text.hpp"

namespace gomoku {
namespace {

wxString converterUsage() {
  std::string formats;
  for (const Format& format : allFormats()) {
    formats += format.write != nullptr ? std::string(format.keyword) + "|" : "";
  }
  return wxString::Format(
      _("Usage: wxgomoku-convert [--rule %s] [--encoding NAME] --to %ssummary FILE...\n"
        "Convert Gomoku records and write them to standard output. The FILE - is standard input."),
      ruleKeywords(), formats);
}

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

/// `output` is null for the summary. Returns what the output leaves unsaid.
std::vector<wxString> printGame(const GameTree& tree, const Position& last, const Format* output) {
  std::cout << (output != nullptr ? output->write(tree, {}) : summaryOf(last));
  std::vector<wxString> remarks;
  if (const auto& result = tree.info().result;
      result && result->reason == EndReason::Resignation && output != &fullFormat()) {
    remarks.push_back(resultText(*result));
  }
  if (const auto losses = output != nullptr ? lossesIn(*output, tree) : std::vector<Loss>();
      !losses.empty()) {
    remarks.push_back(wxString::Format(_("This format leaves out %s."), lossesText(losses)));
  }
  return remarks;
}

int runConverter(const std::vector<std::string>& arguments) {
  CommandLine commandLine("wxgomoku-convert", converterUsage());
  std::string keyword;
  commandLine.options().add_option("--to", keyword);
  GameSource source;
  if (const auto status = commandLine.parse(arguments, source)) {
    return *status;
  }
  if (keyword.empty() || source.files.empty()) {
    return commandLine.refuse(_("Give a format with --to, and at least one file."));
  }
  const Format* const output = formatWithKeyword(asciiLower(keyword));
  if (output != nullptr ? output->write == nullptr : asciiLower(keyword) != "summary") {
    return commandLine.refuseWord("--to=" + keyword);
  }
  return commandLine.finish(forEachGame(source, [&](const GameTree& tree, const MainLine& line) {
    return printGame(tree, line.position, output);
  }));
}

}  // namespace
}  // namespace gomoku

int main(int count, char** arguments) {
  const wxInitializer wxBase;
  gomoku::os::prepareFileNames();
  gomoku::useLanguage(gomoku::systemLanguage());
  return gomoku::runConverter(gomoku::os::startConsole(count, arguments));
}
