#include "gomoku/controller/study/problem_set.hpp"

#include <algorithm>

#include "gomoku/model/ascii.hpp"
#include "gomoku/records/saving.hpp"

namespace gomoku {
namespace {

bool isSameTask(const Position& one, const Position& other) {
  return one.variant() == other.variant() && one.board() == other.board() &&
         one.toMove() == other.toMove();
}

}  // namespace

void ProblemSet::load() {
  std::vector<std::string> stored = services_.problems.list();
  std::ranges::sort(stored);
  if (stored == names_) {
    return;
  }
  names_.clear();
  problems_.clear();
  ++version_;
  for (const std::string& name : stored) {
    try {
      const Record record(services_.decode(services_.problems.read(name).value_or(""), {}));
      if (auto problem = problemIn(record.game(0).tree)) {
        names_.push_back(name);
        problems_.push_back(std::move(*problem));
      }
    } catch (const RecordError&) {
      continue;  // A damaged file stays where it is, and hides no other.
    }
  }
}

std::vector<Puzzle> ProblemSet::puzzles() const {
  std::vector<Puzzle> puzzles;
  std::ranges::transform(problems_, std::back_inserter(puzzles), &Problem::puzzle);
  return puzzles;
}

/// A running number, the day, and a random number that keeps two windows apart.
std::string ProblemSet::newName() const {
  constexpr int kFirstNumber = 1'000'001;
  constexpr unsigned kSuffixes = 1'000'000;
  const std::string_view last = names_.empty() ? std::string_view() : names_.back();
  const int number = parseInteger(last.substr(0, last.find('_'))).value_or(kFirstNumber - 1) + 1;
  return std::to_string(number) + '_' + dateOf(services_.calendar()) + '_' +
         std::to_string(services_.randomNumber() % kSuffixes);
}

bool ProblemSet::store(const std::string& name, const Problem& problem) {
  const bool isStored = services_.problems.write(name, writeSgf(recordOf(problem)));
  if (!isStored) {
    notices_.post(notice::Plain::ProblemsNotSaved);
  }
  return isStored;
}

void ProblemSet::add(const std::vector<Puzzle>& puzzles) {
  load();
  hasCheckFailed_ = false;
  std::vector<Problem> fresh;
  for (const Puzzle& puzzle : puzzles) {
    const auto isSame = [&](const Problem& each) {
      return isSameTask(each.puzzle.position, puzzle.position);
    };
    if (std::ranges::none_of(problems_, isSame) && std::ranges::none_of(fresh, isSame)) {
      // As it will be read again, without the moves that led to it.
      fresh.push_back(problemIn(recordOf({.puzzle = puzzle})).value());
    }
    if (problems_.size() + fresh.size() > kMostProblems) {
      notices_.post(notice::Plain::TooManyProblems);
      return;
    }
  }
  if (fresh.empty()) {
    notices_.post(notice::Plain::AlreadyInProblemSet);
    return;
  }
  for (const Problem& problem : fresh) {
    const std::string name = newName();
    if (!store(name, problem)) {
      return;
    }
    names_.push_back(name);
    problems_.push_back(problem);
    ++version_;
  }
  notices_.post(notice::ProblemsAdded{.count = static_cast<int>(fresh.size()),
                                      .total = static_cast<int>(problems_.size())});
}

void ProblemSet::remove(const Position& position) {
  for (std::size_t index = 0; index < problems_.size(); ++index) {
    if (isSameTask(problems_[index].puzzle.position, position)) {
      services_.problems.remove(names_[index]);
    }
  }
  checked_ = {};
  load();
}

void ProblemSet::clear() {
  for (const std::string& name : names_) {
    services_.problems.remove(name);
  }
  checked_ = {};
  load();
}

std::string ProblemSet::sgf() const {
  std::string text;
  for (Problem problem : problems_) {
    // Whether it has been checked means nothing to another reader.
    problem.isChecked = true;
    text += writeSgf(recordOf(problem));
  }
  return text;
}

void ProblemSet::proceed() {
  const auto next = std::ranges::find(problems_, false, &Problem::isChecked);
  if (next == problems_.end() || hasCheckFailed_ ||
      worker_.awaited() != EngineRequests::Kind::None) {
    return;
  }
  worker_.ask<Problem>(
      EngineRequests::Kind::ProblemCheck,
      [puzzle = next->puzzle](const EnginePort::Worker& worker) {
        return checkProblem(worker.engine, puzzle, worker.stop);
      },
      [this, name = names_[next - problems_.begin()]](const Problem& checked) {
        takeChecked(name, checked);
      },
      [this] { hasCheckFailed_ = true; });
}

void ProblemSet::takeChecked(const std::string& name, const Problem& checked) {
  // It may have been removed meanwhile, here or in another window.
  load();
  const auto index = std::ranges::find(names_, name) - names_.begin();
  if (index == std::ssize(names_)) {
    return;
  }
  if (!store(name, checked)) {
    hasCheckFailed_ = true;
    return;
  }
  problems_[index] = checked;
  ++version_;
  checked_.problems.push_back({.number = static_cast<int>(index) + 1, .problem = checked});
  if (std::ranges::all_of(problems_, &Problem::isChecked)) {
    notices_.post(std::exchange(checked_, {}));
  }
}

}  // namespace gomoku
