#include "gomoku/controller/learn/puzzle_sets.hpp"

#include <algorithm>
#include <utility>

#include "controller/learn/syllabus.hpp"
#include "gomoku/engine/random.hpp"

namespace gomoku {
namespace {

std::vector<ListedPuzzle> numbered(const std::vector<Puzzle>& puzzles, ExtraSet set) {
  std::vector<ListedPuzzle> listed;
  listed.reserve(puzzles.size());
  for (const Puzzle& puzzle : puzzles) {
    listed.push_back({.puzzle = puzzle,
                      .set = set,
                      .number = static_cast<int>(listed.size()) + 1,
                      .count = static_cast<int>(puzzles.size())});
  }
  return listed;
}

SetProgress progressOf(PuzzleSet set, const std::vector<ListedPuzzle>& puzzles) {
  return {.set = set,
          .solved = static_cast<int>(std::ranges::count(puzzles, true, &ListedPuzzle::isSolved)),
          .total = static_cast<int>(puzzles.size())};
}

}  // namespace

std::vector<Puzzle> problemsIn(const Document& document) {
  constexpr int kMostProblems = 2000;
  const auto& collection = document.facts().collection;
  const int gameCount = collection ? std::min(collection->record->gameCount(), kMostProblems) : 1;
  std::vector<Puzzle> problems;
  for (int index = 0; index < gameCount && problems.size() < kMostProblems; ++index) {
    try {
      const bool isDocumentsOwn = !collection || index == collection->index;
      const std::size_t room = kMostProblems - problems.size();
      const std::vector<Puzzle> found = isDocumentsOwn
                                            ? puzzlesIn(document.timeline().tree(), room)
                                            : puzzlesIn(collection->record->game(index).tree, room);
      problems.insert(problems.end(), found.begin(), found.end());
    } catch (const RecordError&) {
      continue;  // A broken problem hides no other.
    }
  }
  return problems;
}

void PuzzleSets::reload() {
  composed_.load();
  stored_ = progressIn(services_.settings.read());
  mistakesDue_ = static_cast<int>(stored_.mistakesDue(dayOf(services_.calendar())).size());
  if (std::exchange(recordHasChanged_, false)) {
    const auto study = study_.lock();
    recordsProblems_ = study ? problemsIn(study->document()) : std::vector<Puzzle>();
  }
  ++version_;
}

void PuzzleSets::store(const std::function<void(TrainingProgress&)>& edit) {
  if (!editProgress(services_.settings, edit)) {
    notices_.post(notice::Plain::ProgressNotSaved);
  }
  reload();
}

std::vector<ListedPuzzle> PuzzleSets::load(PuzzleSet set) const {
  const Chapter* const chapter = std::get_if<Chapter>(&set);
  return chapter != nullptr ? loadChapter(*chapter) : loadExtra(std::get<ExtraSet>(set));
}

std::vector<ListedPuzzle> PuzzleSets::loadChapter(Chapter chapter) const {
  const auto puzzleCount = std::ranges::count(coursePuzzles(), chapter, &Exercise::chapter);
  std::vector<ListedPuzzle> listed;
  int puzzleNumber = 0;
  for (const Exercise* const exercise : exercisesOf(chapter)) {
    const bool isLesson = exercise->isLesson();
    listed.push_back(
        {.puzzle = exercise->puzzle(),
         .exercise = exercise,
         .set = chapter,
         .number =
             isLesson ? static_cast<int>(exercise - courseLessons().data()) + 1 : ++puzzleNumber,
         .count = static_cast<int>(isLesson ? std::ssize(courseLessons()) : puzzleCount),
         .isSolved = stored_.solved.contains(exercise->id)});
  }
  return listed;
}

std::vector<ListedPuzzle> PuzzleSets::loadExtra(ExtraSet set) const {
  const int today = dayOf(services_.calendar());
  switch (set) {
    case ExtraSet::Mixed: {
      const Exercise* const last = puzzles_.empty() ? nullptr : puzzles_.front().exercise;
      const Exercise& exercise = mixedPuzzleFor(stored_, last, engine::splitMix(today) + version_);
      return {{.puzzle = exercise.puzzle(), .exercise = &exercise, .set = set}};
    }
    case ExtraSet::Mistakes:
      return numbered(stored_.mistakesDue(today), set);
    case ExtraSet::Record:
    case ExtraSet::Composed:
      break;
  }
  std::vector<ListedPuzzle> problems =
      numbered(set == ExtraSet::Record ? recordsProblems_ : composed_.puzzles(), set);
  for (ListedPuzzle& problem : problems) {
    problem.isSolved = stored_.solved.contains(idOfProblem(problem.puzzle));
  }
  return problems;
}

std::vector<SetProgress> PuzzleSets::progress() const {
  std::vector<SetProgress> all;
  for (const Chapter chapter : kChapters) {
    const std::vector<const Exercise*> exercises = exercisesOf(chapter);
    const auto solved = std::ranges::count_if(exercises, [this](const Exercise* exercise) {
      return stored_.solved.contains(exercise->id);
    });
    all.push_back({.set = chapter,
                   .solved = static_cast<int>(solved),
                   .total = static_cast<int>(exercises.size()),
                   .isPassed = leftToPass(chapter) == 0});
  }
  all.push_back({.set = ExtraSet::Mixed, .solved = stored_.strength.grade(), .total = kTopGrade});
  for (const PuzzleSet set : {ExtraSet::Mistakes, ExtraSet::Record, ExtraSet::Composed}) {
    const SetProgress progress =
        set == chosen_ ? progressOf(set, puzzles_) : progressOf(set, load(set));
    if (set == chosen_ || progress.total > 0) {
      all.push_back(progress);
    }
  }
  return all;
}

int PuzzleSets::leftToPass(PuzzleSet set) const {
  const Chapter* const chapter = std::get_if<Chapter>(&set);
  return chapter != nullptr ? exercisesToPass(stored_, *chapter) : 0;
}

void PuzzleSets::choose(PuzzleSet set) {
  reload();
  puzzles_ = load(set);
  chosen_ = set;
  upNext_.reset();
}

std::optional<std::size_t> PuzzleSets::indexOf(const ListedPuzzle& listed) const {
  const auto found = std::ranges::find_if(puzzles_, [&](const ListedPuzzle& each) {
    return each.set == listed.set && each.exercise == listed.exercise &&
           each.number == listed.number && each.puzzle.position == listed.puzzle.position;
  });
  if (found == puzzles_.end()) {
    return std::nullopt;
  }
  return found - puzzles_.begin();
}

std::optional<std::size_t> PuzzleSets::nextUnsolved(const ListedPuzzle* last) const {
  const auto lastIndex = last != nullptr ? indexOf(*last) : std::nullopt;
  const std::size_t start = lastIndex ? *lastIndex + 1 : 0;
  for (std::size_t offset = 0; offset < puzzles_.size(); ++offset) {
    const std::size_t index = (start + offset) % puzzles_.size();
    if (!puzzles_[index].isSolved) {
      return index;
    }
  }
  return std::nullopt;
}

PuzzleSet PuzzleSets::setToLearn(std::optional<Chapter> last) const {
  const auto chapter = chapterToLearn(stored_, last);
  return chapter ? PuzzleSet(*chapter) : ExtraSet::Mixed;
}

ListedPuzzle PuzzleSets::chooseNext(const ListedPuzzle* last) {
  if (upNext_) {
    choose(*upNext_);
  } else if (chosen_ && (last == nullptr || chosen_ == PuzzleSet(ExtraSet::Mixed))) {
    // Since the last visit, a review or a new day may have made more mistakes due.
    choose(*chosen_);
  }
  if (const auto index = nextUnsolved(last)) {
    return puzzles_[*index];
  }
  reload();
  choose(setToLearn());
  return firstToSolve();
}

void PuzzleSets::markSolved(const ListedPuzzle& listed, bool atFirstTry) {
  if (const auto index = indexOf(listed)) {
    puzzles_[*index].isSolved = true;
  }
  const bool isInUnpassedChapter = leftToPass(listed.set) > 0;
  store([&](TrainingProgress& progress) {
    if (listed.set == PuzzleSet(ExtraSet::Mistakes)) {
      progress.reschedule(listed.puzzle, atFirstTry, dayOf(services_.calendar()));
    } else if (listed.exercise == nullptr) {
      progress.solved.insert(idOfProblem(listed.puzzle));
    } else {
      const bool isNew = progress.solved.insert(listed.exercise->id).second;
      if (isNew && atFirstTry && !listed.isLesson()) {
        progress.strength.noteSuccess(listed.exercise->grade);
      }
    }
  });
  if (isInUnpassedChapter && leftToPass(listed.set) == 0) {
    upNext_ = setToLearn(std::get<Chapter>(listed.set));
  }
}

void PuzzleSets::markFailed(const ListedPuzzle& listed) {
  if (listed.exercise != nullptr && !listed.isLesson()) {
    store(
        [&](TrainingProgress& progress) { progress.strength.noteFailure(listed.exercise->grade); });
  }
}

void PuzzleSets::resetProgress() {
  const bool isStored =
      editProgress(services_.settings, [](TrainingProgress& progress) { progress = {}; });
  notices_.post(isStored ? notice::Plain::ProgressReset : notice::Plain::ProgressNotSaved);
  choose(chosen_.value_or(Chapter::FiveInARow));
}

void PuzzleSets::followOpenRecord(const Activity* study) {
  const bool isSameStudy = study != nullptr ? study == study_.lock().get() : !hadStudy_;
  if (!isSameStudy) {
    hadStudy_ = study != nullptr;
    study_ = study != nullptr ? study->weak_from_this() : std::weak_ptr<const Activity>();
    subscription_ = study != nullptr ? study->document().game().subscribe(*this) : nullptr;
    recordHasChanged_ = true;
  }
  if (chosen_ == PuzzleSet(ExtraSet::Record) && recordHasChanged_) {
    choose(ExtraSet::Record);
  }
}

void PuzzleSets::onGameChanged(const Game& /*game*/, GameChange change) {
  if (change == GameChange::Played || change == GameChange::Edited) {
    recordHasChanged_ = true;
  }
}

}  // namespace gomoku
