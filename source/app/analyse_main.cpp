#include <wx/init.h>
#include <wx/intl.h>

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
#include "gomoku/text/review_text.hpp"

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

const char* keywordOf(Verdict verdict) {
  switch (verdict) {
    case Verdict::Mistake:
      return "mistake";
    case Verdict::MissedWin:
      return "missed_win";
    case Verdict::Losing:
      return "losing";
    case Verdict::Ok:
      break;
  }
  return "ok";
}

nlohmann::ordered_json jsonOf(const MoveReview& move) {
  nlohmann::ordered_json entry{{"move", asciiLower(pointName(move.point))},
                               {"black_chance", std::round(*move.blackChance * 1000) / 1000},
                               {"verdict", keywordOf(move.verdict)}};
  if (move.verdict != Verdict::Ok) {
    entry["better"] = nullptr;
    if (const std::vector<Point>& better = move.finding->better; !better.empty()) {
      entry["better"] = asciiLower(pointName(better.front()));
    }
    entry["reason"] = reviewAdviceText(move).utf8_string();
  }
  return entry;
}

nlohmann::ordered_json jsonOf(const GameReview& review) {
  nlohmann::ordered_json game{{"turning_point", nullptr}};
  if (review.turningPoint()) {
    game["turning_point"] = *review.turningPoint() + 1;
  } else if (review.hasSlippedAway()) {
    game["summary"] = slippedAwayText(review).utf8_string();
  }
  game["moves"] = nlohmann::json::array();
  for (const MoveReview& move : review.moves()) {
    game["moves"].push_back(jsonOf(move));
  }
  return game;
}

/// The time is turned into nodes, at about the rate of a core of today, so that a review repeats.
void printReview(engine::Engine& reviewer, const GameTree& game, std::chrono::milliseconds time,
                 bool asSgf, int number) {
  constexpr std::uint64_t kNodesPerMillisecond = 1000;
  const Examiner examiner(reviewer, kNodesPerMillisecond * static_cast<std::uint64_t>(time.count()),
                          nullptr);
  GameReview review((Timeline(game)));
  const auto count = static_cast<int>(review.moves().size());
  for (int done = 0; done < count; ++done) {
    showProgress(wxString::Format(_("Game %d: move %d of %d"), number, done + 1, count));
    review.step(examiner);
  }
  showProgress({});
  std::cout << (asSgf ? writeSgf(annotated(game, review, translatedReviewComments()))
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
  InputFiles source;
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
