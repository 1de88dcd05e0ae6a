#include <wx/init.h>
#include <wx/intl.h>

#include <chrono>
#include <iostream>
#include <nlohmann/json.hpp>

#include "app/console/command_line.hpp"
#include "gomoku/engine/solver/solver.hpp"
#include "gomoku/model/ascii.hpp"
#include "gomoku/platform/system.hpp"
#include "gomoku/platform/translation.hpp"

namespace gomoku {
namespace {

struct SolveRequest {
  std::chrono::milliseconds time{};
  bool listsParries = false;

  engine::SearchLimits limits() const {
    return {.deadline = std::chrono::steady_clock::now() + time};
  }
};

wxString analyserUsage() {
  return wxString::Format(
      _("Usage: wxgomoku-analyse solve [--rule %s] [--time MS] [--parries] [--encoding NAME] "
        "FILE...\n"
        "Look for a forced win in each game's last position, and print one line of JSON. The FILE "
        "- is standard input."),
      ruleKeywords());
}

std::vector<std::string> lowerNamesOf(const std::vector<Point>& points) {
  std::vector<std::string> names(points.size());
  std::ranges::transform(points, names.begin(),
                         [](Point point) { return asciiLower(pointName(point)); });
  return names;
}

nlohmann::ordered_json solutionOf(engine::Engine& solver, const Position& position,
                                  const SolveRequest& request) {
  solver.prepare(position.variant().rule);
  if (const auto proof = engine::solve(solver, position, request.limits())) {
    const std::vector<Point> line = proof->line();
    return {{"result", "win"},
            {"kind", proof->isVcf() ? "vcf" : "vct"},
            {"moves", (line.size() + 1) / 2},
            {"line", lowerNamesOf(line)}};
  }
  nlohmann::ordered_json solution{{"result", "unknown"}};
  if (const auto parries =
          request.listsParries ? engine::findParries(position, request.limits()) : std::nullopt) {
    solution["threat"] = lowerNamesOf(parries->threat);
    solution["parries"] = lowerNamesOf(parries->points);
  }
  return solution;
}

int runAnalyser(const std::vector<std::string>& arguments) {
  CommandLine commandLine("wxgomoku-analyse", analyserUsage());
  std::string command;
  std::string time = "5000";
  SolveRequest request;
  commandLine.options().add_option("COMMAND", command);
  commandLine.options().add_option("--time", time);
  commandLine.options().add_flag("--parries", request.listsParries);
  GameSource source;
  if (const auto status = commandLine.parse(arguments, source)) {
    return *status;
  }
  if (command != "solve" || source.files.empty()) {
    return commandLine.refuse(_("Give the command solve, and at least one file."));
  }
  request.time = std::chrono::milliseconds(parseInteger(time).value_or(0));
  if (request.time.count() < 1) {
    return commandLine.refuse(_("--time takes a whole number of milliseconds, from 1 up."));
  }
  engine::Engine solver;
  return commandLine.finish(forEachGame(source, [&](const GameTree&, const MainLine& line) {
    std::cout << solutionOf(solver, line.position, request) << std::endl;
    return isFinished(line.position) ? std::vector{wxString(_("The game is over."))}
                                     : std::vector<wxString>();
  }));
}

}  // namespace
}  // namespace gomoku

int main(int count, char** arguments) {
  const wxInitializer wxBase;
  gomoku::os::prepareFileNames();
  gomoku::useLanguage(gomoku::systemLanguage());
  return gomoku::runAnalyser(gomoku::os::startConsole(count, arguments));
}
