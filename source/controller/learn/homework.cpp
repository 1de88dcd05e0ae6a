#include "gomoku/controller/learn/homework.hpp"

#include <algorithm>

#include "gomoku/controller/learn/learn.hpp"
#include "gomoku/controller/review/review.hpp"

namespace gomoku {
namespace {

using From = HomeworkSheet::From;

/// Up to ten pages of them are chosen, from `first` on.
HomeworkSheet::Source sourceOfPuzzles(From from, const std::vector<Puzzle>& puzzles,
                                      std::size_t first = 0) {
  constexpr std::size_t kChosenAtFirst = 60;
  HomeworkSheet::Source source{.from = from};
  for (std::size_t index = 0; index < puzzles.size(); ++index) {
    source.problems.push_back({.puzzle = puzzles[index]});
    if (index >= first && source.chosen.size() < kChosenAtFirst) {
      source.chosen.insert(index);
    }
  }
  return source;
}

HomeworkSheet::Source sourceOnShow(const Workspace& workspace, const PuzzleSets& sets) {
  const auto* const review = workspace.onShowAs<Review>();
  if (review != nullptr && review->findings() && !review->findings()->problems().empty()) {
    return sourceOfPuzzles(From::Review, review->findings()->problems());
  }
  if (const auto* const learn = workspace.onShowAs<Learn>()) {
    const auto index = sets.indexOf(learn->puzzle());
    if (!index) {
      return sourceOfPuzzles(From::Learn, {learn->puzzle().puzzle});
    }
    std::vector<Puzzle> puzzles;
    std::ranges::transform(sets.puzzles(), std::back_inserter(puzzles), &ListedPuzzle::puzzle);
    return sourceOfPuzzles(From::Learn, puzzles, *index);
  }
  return sourceOfPuzzles(From::Record, problemsIn(workspace.onShow().document()));
}

}  // namespace

HomeworkSheet::HomeworkSheet(EngineRequests& worker, std::vector<Source> sources)
    : worker_(worker), sources_(std::move(sources)) {
  findNextAnswer();
}

void HomeworkSheet::useSource(std::size_t index) {
  inUse_ = index;
  findNextAnswer();
}

std::vector<std::size_t> HomeworkSheet::chosen() const {
  return {sources_[inUse_].chosen.begin(), sources_[inUse_].chosen.end()};
}

void HomeworkSheet::setChosen(std::set<std::size_t> chosen) {
  sources_[inUse_].chosen = std::move(chosen);
  findNextAnswer();
}

void HomeworkSheet::setHasAnswers(bool hasAnswers) {
  hasAnswers_ = hasAnswers;
  findNextAnswer();
}

std::vector<std::size_t> HomeworkSheet::unanswered() const {
  std::vector<std::size_t> indexes = chosen();
  std::erase_if(indexes,
                [this](std::size_t index) { return !hasAnswers_ || problems()[index].isChecked; });
  return indexes;
}

void HomeworkSheet::findNextAnswer() {
  const std::vector<std::size_t> waiting = unanswered();
  if (waiting.empty() || worker_.awaited() == EngineRequests::Kind::Answers) {
    return;
  }
  Problem& problem = sources_[inUse_].problems[waiting.front()];
  const auto think = [puzzle = problem.puzzle](const EnginePort::Worker& worker) {
    return solutionOf(worker.engine, puzzle, puzzle.position, worker.stop).line;
  };
  const auto goOn = [this, &problem] {
    problem.isChecked = true;
    findNextAnswer();
  };
  const auto done = [&problem, goOn](const std::vector<Point>& answer) {
    problem.puzzle.answer = answer;
    goOn();
  };
  worker_.ask<std::vector<Point>>(EngineRequests::Kind::Answers, think, done, goOn);
}

void offerHomework(const Workspace& workspace, const PuzzleSets& sets, ProblemSet& composed,
                   HomeworkStart start) {
  composed.load();
  HomeworkSheet::Source own{.from = From::ProblemSet, .problems = composed.problems()};
  for (std::size_t index = 0; index < own.problems.size(); ++index) {
    own.chosen.insert(index);
  }
  std::vector<HomeworkSheet::Source> sources{sourceOnShow(workspace, sets), std::move(own)};
  // Any unfinished game counts as one problem, which is seldom the one that the player means.
  const bool isOnlyPosition = sources[0].from == From::Record && sources[0].problems.size() == 1;
  if (start == HomeworkStart::ProblemSet || isOnlyPosition) {
    std::ranges::reverse(sources);
  }
  std::erase_if(sources,
                [](const HomeworkSheet::Source& source) { return source.problems.empty(); });

  const ActivityContext& context = workspace.context();
  if (sources.empty()) {
    context.notices.post(notice::Plain::NoProblemsToPrint);
    return;
  }
  HomeworkSheet sheet(context.analyst, std::move(sources));
  context.services.window.editHomework(sheet);
}

}  // namespace gomoku
