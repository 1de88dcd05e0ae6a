#include "gomoku/controller/learn/puzzle_sets.hpp"

#include <algorithm>
#include <utility>

namespace gomoku {
namespace {

std::vector<bool> solvedAmong(const std::vector<Puzzle>& puzzles, PuzzleSet set,
                              const TrainingProgress& stored) {
  std::vector<bool> solved;
  solved.reserve(puzzles.size());
  for (const Puzzle& puzzle : puzzles) {
    // A mistake that is due has to be solved again.
    solved.push_back(set != PuzzleSet::Mistakes && stored.hasSolved(puzzle));
  }
  return solved;
}

}  // namespace

std::vector<Puzzle> problemsIn(const Document& document) {
  constexpr int kMostProblems = 2000;
  const auto& collection = document.facts().collection;
  const int gameCount = collection ? std::min(collection->record->gameCount(), kMostProblems) : 1;
  std::vector<Puzzle> problems;
  for (int index = 0; index < gameCount; ++index) {
    try {
      const bool isDocumentsOwn = !collection || index == collection->index;
      const auto problem = isDocumentsOwn ? puzzleIn(document.timeline().tree())
                                          : puzzleIn(collection->record->game(index).tree);
      if (problem) {
        problems.push_back(*problem);
      }
    } catch (const RecordError&) {
      continue;  // A broken problem hides no other.
    }
  }
  return problems;
}

std::vector<Puzzle> PuzzleSets::load(PuzzleSet set, const TrainingProgress& stored) const {
  std::vector<Puzzle> puzzles;
  switch (set) {
    case PuzzleSet::Lessons:
      for (const CourseLesson& lesson : course()) {
        puzzles.push_back(parsePuzzle(lesson.puzzle).value());
      }
      break;
    case PuzzleSet::Freestyle:
      puzzles = builtInPuzzles(Rule::Freestyle);
      break;
    case PuzzleSet::Renju:
      puzzles = builtInPuzzles(Rule::Renju);
      break;
    case PuzzleSet::Mistakes:
      puzzles = stored.mistakesDue(dayOf(services_.calendar()));
      break;
    case PuzzleSet::Record:
      if (const auto study = study_.lock()) {
        puzzles = problemsIn(study->document());
      }
      break;
  }
  return puzzles;
}

std::vector<SetProgress> PuzzleSets::progress() const {
  using enum PuzzleSet;
  const TrainingProgress stored = progressIn(services_.settings.read());
  std::vector<SetProgress> all;
  for (const PuzzleSet set : {Lessons, Freestyle, Renju, Mistakes, Record}) {
    const std::vector<bool> solved =
        set == chosen_ ? solved_ : solvedAmong(load(set, stored), set, stored);
    if (set == chosen_ || !solved.empty()) {
      all.push_back({.set = set,
                     .solved = static_cast<int>(std::ranges::count(solved, true)),
                     .total = static_cast<int>(solved.size())});
    }
  }
  return all;
}

ListedPuzzle PuzzleSets::at(std::size_t index) const {
  return {
      .puzzle = puzzles_.at(index), .set = *chosen_, .index = index, .setSize = puzzles_.size()};
}

void PuzzleSets::choose(PuzzleSet set) {
  chosen_ = set;
  const TrainingProgress stored = progressIn(services_.settings.read());
  puzzles_ = load(set, stored);
  solved_ = solvedAmong(puzzles_, set, stored);
  recordHasChanged_ = false;
  ++version_;
}

std::optional<std::size_t> PuzzleSets::indexOf(const ListedPuzzle& listed) const {
  const bool isListed = listed.set == chosen_ && listed.index < puzzles_.size() &&
                        puzzles_[listed.index].position == listed.puzzle.position;
  return isListed ? std::optional(listed.index) : std::nullopt;
}

std::optional<std::size_t> PuzzleSets::nextUnsolved(const ListedPuzzle* last) const {
  const auto lastIndex = last != nullptr ? indexOf(*last) : std::nullopt;
  const std::size_t start = lastIndex ? *lastIndex + 1 : 0;
  for (std::size_t offset = 0; offset < solved_.size(); ++offset) {
    const std::size_t index = (start + offset) % solved_.size();
    if (!solved_[index]) {
      return index;
    }
  }
  return std::nullopt;
}

ListedPuzzle PuzzleSets::chooseNext(const ListedPuzzle* last) {
  if (const auto index = nextUnsolved(last)) {
    return at(*index);
  }
  for (const PuzzleSet set : {PuzzleSet::Lessons, PuzzleSet::Freestyle, PuzzleSet::Renju}) {
    choose(set);
    if (const auto index = nextUnsolved(nullptr)) {
      return at(*index);
    }
  }
  choose(PuzzleSet::Lessons);
  return at(0);
}

void PuzzleSets::markSolved(const ListedPuzzle& listed, bool atFirstTry) {
  if (const auto index = indexOf(listed)) {
    solved_[*index] = true;
    ++version_;
  }
  const bool isStored = editProgress(services_.settings, [&](TrainingProgress& progress) {
    if (listed.set == PuzzleSet::Mistakes) {
      progress.reschedule(listed.puzzle, atFirstTry, dayOf(services_.calendar()));
    } else {
      progress.markSolved(listed.puzzle);
    }
  });
  if (!isStored) {
    notices_.post(notice::Plain::ProgressNotSaved);
  }
}

void PuzzleSets::resetProgress() {
  const bool isStored =
      editProgress(services_.settings, [](TrainingProgress& progress) { progress = {}; });
  notices_.post(isStored ? notice::Plain::ProgressReset : notice::Plain::ProgressNotSaved);
  choose(chosen_.value_or(PuzzleSet::Lessons));
}

void PuzzleSets::followOpenRecord(const Activity* study) {
  const bool isSameStudy = study != nullptr ? study == study_.lock().get() : !hadStudy_;
  if (!isSameStudy) {
    hadStudy_ = study != nullptr;
    study_ = study != nullptr ? study->weak_from_this() : std::weak_ptr<const Activity>();
    subscription_ = study != nullptr ? study->document().game().subscribe(*this) : nullptr;
    recordHasChanged_ = true;
  }
  if (chosen_ == PuzzleSet::Record && recordHasChanged_) {
    choose(PuzzleSet::Record);
  }
}

void PuzzleSets::onGameChanged(const Game& /*game*/, GameChange change) {
  if (change == GameChange::Played || change == GameChange::Edited) {
    recordHasChanged_ = true;
  }
}

}  // namespace gomoku
