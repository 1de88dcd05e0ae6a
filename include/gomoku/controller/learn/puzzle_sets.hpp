#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

#include "gomoku/coach/puzzle.hpp"
#include "gomoku/controller/activity/activity.hpp"
#include "gomoku/controller/settings/training_progress.hpp"

namespace gomoku {

enum class PuzzleSet : std::uint8_t { Lessons, Freestyle, Renju, Mistakes, Record };

/// One puzzle, with its place in its set.
struct ListedPuzzle {
  Puzzle puzzle;
  PuzzleSet set = PuzzleSet::Lessons;
  std::size_t index = 0;
  std::size_t setSize = 0;
};

/// How far the player has come in one set.
struct SetProgress {
  PuzzleSet set = PuzzleSet::Lessons;
  int solved = 0;
  int total = 0;
};

/// The set of puzzles that the player has chosen, and the progress in it. Nothing is loaded before
/// the first choice.
class PuzzleSets final : private GameObserver {
 public:
  PuzzleSets(const Services& services, NoticeBoard& notices)
      : services_(services), notices_(notices) {}

  std::optional<PuzzleSet> chosen() const { return chosen_; }
  const std::vector<Puzzle>& puzzles() const { return puzzles_; }
  const std::vector<bool>& solved() const { return solved_; }
  ListedPuzzle at(std::size_t index) const;

  /// Rises whenever the list or its ticks change, so that a view need not compare them.
  int version() const { return version_; }

  /// Where the puzzle stands in the list, if it does.
  std::optional<std::size_t> indexOf(const ListedPuzzle& listed) const;

  void choose(PuzzleSet set);

  /// Of the chosen set, and of each other one that holds a puzzle. It loads them all.
  std::vector<SetProgress> progress() const;

  /// The first unsolved puzzle of the chosen set, or else its first. Requires that it has one.
  ListedPuzzle firstToSolve() const { return at(nextUnsolved(nullptr).value_or(0)); }

  /// The next unsolved puzzle after `last`. Once its set is solved, it is the first of the built-in
  /// ones, and once those are solved too, the first lesson again.
  ListedPuzzle chooseNext(const ListedPuzzle* last);

  void markSolved(const ListedPuzzle& listed, bool atFirstTry);
  void resetProgress();

  /// The problems of the record that is open in Study are the set PuzzleSet::Record. This lists
  /// them anew if that is chosen, and the record has been edited, replaced or closed. Null is for
  /// none.
  void followOpenRecord(const Activity* study);

 private:
  void onGameChanged(const Game& game, GameChange change) override;
  std::vector<Puzzle> load(PuzzleSet set, const TrainingProgress& stored) const;
  std::optional<std::size_t> nextUnsolved(const ListedPuzzle* last) const;

  const Services& services_;
  NoticeBoard& notices_;
  std::optional<PuzzleSet> chosen_;
  std::vector<Puzzle> puzzles_;
  std::vector<bool> solved_;
  int version_ = 0;
  std::weak_ptr<const Activity> study_;
  bool hadStudy_ = false;
  bool recordHasChanged_ = false;
  Subscription subscription_;
};

/// The problems of a document, as it now stands, and of the other games of its file.
std::vector<Puzzle> problemsIn(const Document& document);

}  // namespace gomoku
