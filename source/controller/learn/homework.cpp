#include "gomoku/controller/learn/homework.hpp"

#include <algorithm>
#include <span>

#include "gomoku/controller/learn/learn.hpp"
#include "gomoku/controller/review/review.hpp"

namespace gomoku {
namespace {

std::vector<Puzzle> problemsForHomework(const Workspace& workspace, const PuzzleSets& sets) {
  const auto* const review = workspace.onShowAs<Review>();
  if (review != nullptr && review->findings() && !review->findings()->problems().empty()) {
    return review->findings()->problems();
  }
  if (const auto* const learn = workspace.onShowAs<Learn>()) {
    const auto index = sets.indexOf(learn->puzzle());
    if (!index) {
      return {learn->puzzle().puzzle};
    }
    std::vector<Puzzle> puzzles;
    for (const ListedPuzzle& listed : std::span(sets.puzzles()).subspan(*index)) {
      puzzles.push_back(listed.puzzle);
    }
    return puzzles;
  }
  return problemsIn(workspace.onShow().document());
}

}  // namespace

void printHomework(const Workspace& workspace, const PuzzleSets& sets) {
  constexpr std::size_t kMostProblems = 24;
  const ActivityContext& context = workspace.context();
  std::vector<Puzzle> problems = problemsForHomework(workspace, sets);
  if (problems.empty()) {
    context.notices.post(notice::Plain::NoPuzzles);
    return;
  }
  problems.resize(std::min(problems.size(), kMostProblems));
  const auto think = [problems](const EnginePort::Worker& worker) {
    std::vector<Puzzle> answered = problems;
    for (Puzzle& problem : answered) {
      problem.answer = solutionOf(worker.engine, problem, problem.position, worker.stop).line;
    }
    return answered;
  };
  context.analyst.ask<std::vector<Puzzle>>(
      EngineRequests::Kind::Answers, think,
      [&window = context.services.window](const std::vector<Puzzle>& answered) {
        window.printProblems(answered);
      });
}

}  // namespace gomoku
