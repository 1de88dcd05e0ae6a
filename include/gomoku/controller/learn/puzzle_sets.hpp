#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <variant>
#include <vector>

#include "gomoku/coach/course.hpp"
#include "gomoku/controller/activity/activity.hpp"
#include "gomoku/controller/settings/training_progress.hpp"
#include "gomoku/controller/study/problem_set.hpp"

namespace gomoku {

/// Mixed holds one puzzle at a time, since each is chosen by how the last one went.
enum class ExtraSet : std::uint8_t { Mixed, Mistakes, Record, Composed };

using PuzzleSet = std::variant<Chapter, ExtraSet>;

/// One puzzle, with its place in its set.
struct ListedPuzzle {
  bool isLesson() const { return exercise != nullptr && exercise->isLesson(); }

  Puzzle puzzle;
  /// Null for a mistake, and for a problem of a record or of the player's own set.
  const Exercise* exercise = nullptr;
  PuzzleSet set;
  /// From 1. A lesson is counted among all lessons, and a puzzle among those of its set.
  int number = 0;
  int count = 0;
  bool isSolved = false;
};

/// How far the player has come in one set. For the mixed set these are the grade and the top grade.
struct SetProgress {
  PuzzleSet set;
  int solved = 0;
  int total = 0;
  /// True for a chapter that the player has passed, and false for every other set.
  bool isPassed = false;
};

/// The set of puzzles that the player has chosen, and the progress in all sets. Nothing is loaded
/// before the first choice.
class PuzzleSets final : private GameObserver {
 public:
  PuzzleSets(const Services& services, NoticeBoard& notices, ProblemSet& composed)
      : services_(services), notices_(notices), composed_(composed) {}

  std::optional<PuzzleSet> chosen() const { return chosen_; }
  const std::vector<ListedPuzzle>& puzzles() const { return puzzles_; }

  /// Rises whenever the list or its ticks change, so that a view need not compare them.
  int version() const { return version_; }

  /// Where the puzzle stands in the list, if it does.
  std::optional<std::size_t> indexOf(const ListedPuzzle& listed) const;

  void choose(PuzzleSet set);

  /// Of the chosen set, and of each other one that holds a puzzle.
  std::vector<SetProgress> progress() const;

  /// The exercises that a chapter still needs to be passed. 0 for any other set.
  int leftToPass(PuzzleSet set) const;

  /// As of the last choice or solution.
  int mistakesDue() const { return mistakesDue_; }

  /// The last solution has passed its chapter, and the next puzzle will come from this set.
  std::optional<PuzzleSet> upNext() const { return upNext_; }

  /// The first unsolved puzzle of the chosen set, or else its first. Requires that it has one.
  ListedPuzzle firstToSolve() const { return puzzles_.at(nextUnsolved(nullptr).value_or(0)); }

  /// The next unsolved puzzle after `last`, which is null if none is on show. Once its set is
  /// solved or its chapter is passed, the course goes on, and after the course the mixed set.
  ListedPuzzle chooseNext(const ListedPuzzle* last);

  void markSolved(const ListedPuzzle& listed, bool atFirstTry);
  void markFailed(const ListedPuzzle& listed);
  void resetProgress();

  /// The problems of the record that is open in Study are the set ExtraSet::Record. This lists them
  /// anew if that is chosen, and the record has been edited, replaced or closed. Null is for none.
  void followOpenRecord(const Activity* study);

 private:
  void onGameChanged(const Game& game, GameChange change) override;
  void reload();
  void store(const std::function<void(TrainingProgress&)>& edit);
  std::vector<ListedPuzzle> load(PuzzleSet set) const;
  std::vector<ListedPuzzle> loadChapter(Chapter chapter) const;
  std::vector<ListedPuzzle> loadExtra(ExtraSet set) const;
  std::optional<std::size_t> nextUnsolved(const ListedPuzzle* last) const;
  PuzzleSet setToLearn(std::optional<Chapter> last = {}) const;

  const Services& services_;
  NoticeBoard& notices_;
  ProblemSet& composed_;
  /// As it was last read from the settings.
  TrainingProgress stored_;
  int mistakesDue_ = 0;
  std::optional<PuzzleSet> chosen_;
  std::optional<PuzzleSet> upNext_;
  std::vector<ListedPuzzle> puzzles_;
  int version_ = 0;

  std::weak_ptr<const Activity> study_;
  std::vector<Puzzle> recordsProblems_;
  bool hadStudy_ = false;
  bool recordHasChanged_ = false;
  Subscription subscription_;
};

/// The problems of a document, as it now stands, and of the other games of its file.
std::vector<Puzzle> problemsIn(const Document& document);

}  // namespace gomoku
