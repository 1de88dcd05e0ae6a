#include <wx/init.h>
#include <wx/intl.h>

#include <array>
#include <chrono>
#include <cmath>
#include <iostream>
#include <nlohmann/json.hpp>

#include "app/console/command_line.hpp"
#include "app/console/terminal.hpp"
#include "gomoku/engine/solver/solver.hpp"
#include "gomoku/model/ascii.hpp"
#include "gomoku/platform/system.hpp"
#include "gomoku/platform/translation.hpp"
#include "gomoku/records/saving.hpp"
#include "gomoku/text/coach_text.hpp"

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
      _("Usage: wxgomoku-analyse solve [--rule %1$s] [--time MS] [--parries] FILE...\n"
        "       wxgomoku-analyse review [--rule %1$s] [--time MS] [--to json|sgf] FILE...\n"
        "solve looks for a forced win in each game's last position. review judges each move, and "
        "finds where the game was lost. --time is for each position, and --encoding NAME gives the "
        "character set. The FILE - is standard input."),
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

nlohmann::ordered_json jsonOf(const GameReview& review) {
  constexpr std::array kVerdicts{"ok", "mistake", "missed_win", "losing"};
  nlohmann::ordered_json game{{"turning_point", nullptr}, {"moves", nlohmann::json::array()}};
  if (review.turningPoint()) {
    game["turning_point"] = *review.turningPoint() + 1;
  }
  for (const MoveReview& move : review.moves()) {
    nlohmann::ordered_json entry{{"move", asciiLower(pointName(move.point))},
                                 {"black_chance", std::round(*move.blackChance * 1000) / 1000},
                                 {"verdict", kVerdicts[static_cast<std::size_t>(move.verdict)]}};
    if (move.verdict != Verdict::Ok) {
      entry["better"] = asciiLower(pointName(move.better[0]));
      entry["reason"] = reviewReasonText(move).utf8_string();
    }
    game["moves"].push_back(entry);
  }
  return game;
}

void printReview(engine::Engine& reviewer, const GameTree& game, std::chrono::milliseconds time,
                 bool asSgf, int number) {
  GameReview review((Timeline(game)));
  const auto count = static_cast<int>(review.moves().size());
  for (int done = 0; done < count; ++done) {
    showProgress(wxString::Format(_("Game %d: move %d of %d"), number, done + 1, count));
    review.step(reviewer, time);
  }
  showProgress({});
  std::cout << (asSgf ? writeSgf(annotated(game, review, &reviewComment))
                      : jsonOf(review).dump() + '\n')
            << std::flush;
}

int runAnalyser(const std::vector<std::string>& arguments) {
  CommandLine commandLine("wxgomoku-analyse", analyserUsage());
  std::string command;
  std::string time;
  std::string format = "json";
  SolveRequest request;
  commandLine.options().add_option("COMMAND", command);
  const CLI::Option* const timed = commandLine.options().add_option("--time", time);
  const CLI::Option* const to = commandLine.options().add_option("--to", format);
  commandLine.options().add_flag("--parries", request.listsParries);
  GameSource source;
  if (const auto status = commandLine.parse(arguments, source)) {
    return *status;
  }
  if ((command != "solve" && command != "review") || source.files.empty()) {
    return commandLine.refuse(_("Give the command solve or review, and at least one file."));
  }
  const bool reviews = command == "review";
  if (reviews ? request.listsParries : to->count() > 0) {
    return commandLine.refuseWord(reviews ? "--parries" : "--to");
  }
  if (format != "json" && format != "sgf") {
    return commandLine.refuseWord(format);
  }
  if (timed->count() == 0) {
    time = reviews ? "200" : "5000";
  }
  request.time = std::chrono::milliseconds(parseInteger(time).value_or(0));
  if (request.time.count() < 1) {
    return commandLine.refuse(_("--time takes a whole number of milliseconds, from 1 up."));
  }
  engine::Engine solver;
  if (reviews) {
    int number = 0;
    return commandLine.finish(forEachGame(source, [&](const GameTree& game, const MainLine&) {
      printReview(solver, game, request.time, format == "sgf", ++number);
      return std::vector<wxString>();
    }));
  }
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
