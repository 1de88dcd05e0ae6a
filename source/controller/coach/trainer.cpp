#include "gomoku/controller/coach/trainer.hpp"

#include <algorithm>

#include "gomoku/controller/settings/training_progress.hpp"

namespace gomoku {

std::vector<Puzzle> Trainer::puzzlesOfRecord() const {
  constexpr int kMostProblems = 2000;
  std::vector<Puzzle> puzzles;
  const auto& record = parts_.document.facts().collection;
  for (int index = 0; index < (record ? std::min(record->gameCount(), kMostProblems) : 1);
       ++index) {
    try {
      if (const auto puzzle =
              puzzleIn(record ? record->game(index).tree : parts_.document.timeline().tree())) {
        puzzles.push_back(*puzzle);
      }
    } catch (const RecordError&) {
      continue;  // A broken problem hides no other.
    }
  }
  return puzzles;
}

void Trainer::choose(PuzzleSet set) {
  const TrainingProgress progress = progressIn(parts_.services.settings.read());
  set_ = set;
  index_.reset();
  puzzles_.clear();
  if (!parts_.document.facts().isExercise && set == PuzzleSet::Record) {
    ofRecord_ = puzzlesOfRecord();
  }
  switch (set) {
    case PuzzleSet::Lessons:
      for (const CourseLesson& lesson : course()) {
        puzzles_.push_back(parsePuzzle(lesson.puzzle).value());
      }
      break;
    case PuzzleSet::Freestyle:
    case PuzzleSet::Renju:
      puzzles_ = builtInPuzzles(set == PuzzleSet::Renju ? Rule::Renju : Rule::Freestyle);
      break;
    case PuzzleSet::Mistakes:
      puzzles_ = progress.mistakesDue(dayOf(parts_.services.calendar()));
      break;
    case PuzzleSet::Record:
      puzzles_ = ofRecord_;
      break;
  }
  solved_.clear();
  for (const Puzzle& puzzle : puzzles_) {
    solved_.push_back(set != PuzzleSet::Mistakes && progress.hasSolved(puzzle));
  }
}

std::optional<std::size_t> Trainer::current() const {
  return gameNumber_ == parts_.session.gameNumber() ? index_ : std::nullopt;
}

void Trainer::begin(std::size_t index) {
  const Puzzle& puzzle = puzzles_.at(index);
  if (!starter_.beginExercise(treeOf(puzzle))) {
    return;
  }
  parts_.requests.cancel(EngineRequests::Kind::Attempt);
  hasErred_ = hasErred_ && index_ == index && !isDone_;
  isDone_ = false;
  index_ = index;
  gameNumber_ = parts_.session.gameNumber();
  parts_.notices.post(
      notice::PuzzleStarted{puzzle, static_cast<int>(index) + 1,
                            set_ == PuzzleSet::Lessons ? &course()[index] : nullptr});
}

void Trainer::beginNext() {
  const auto unsolved = [this] {
    const auto start = solved_.begin() + (index_ ? static_cast<int>(*index_) + 1 : 0);
    const auto later = std::find(start, solved_.end(), false);
    return static_cast<std::size_t>(
        (later != solved_.end() ? later : std::ranges::find(solved_, false)) - solved_.begin());
  };
  if (!set_) {
    choose(PuzzleSet::Lessons);
  }
  if (set_ == PuzzleSet::Lessons && unsolved() == puzzles_.size()) {
    choose(PuzzleSet::Freestyle);
  }
  unsolved() < puzzles_.size() ? begin(unsolved()) : parts_.notices.post(notice::Plain::NoPuzzles);
}

void Trainer::attempt(Point point) {
  const Position& position = parts_.document.timeline().position();
  const Puzzle& puzzle = puzzles_[*index_];
  if (position.toMove() != puzzle.position.toMove()) {
    // Undo has stopped at the defender's turn.
    return begin(*index_);
  }
  if (position.refusalAt(point)) {
    return parts_.session.submit(Session::Actor::Person, point);
  }
  triedAt_ = parts_.document.timeline().node();
  parts_.notices.clear();
  parts_.requests.ask<Attempt>(
      EngineRequests::Kind::Attempt,
      [puzzle, position, point](const EnginePort::Worker& worker) {
        return judgeAttempt(worker.engine, puzzle, position, point, worker.stop);
      },
      [this, point](const Attempt& attempt) {
        take(point, attempt);
        parts_.answered();
      });
}

void Trainer::take(Point point, const Attempt& attempt) {
  hasErred_ = hasErred_ || attempt.result == Attempt::Result::Wrong;
  isDone_ = attempt.result == Attempt::Result::Solved;
  if (attempt.result != Attempt::Result::Wrong) {
    parts_.session.submit(Session::Actor::Person, point);
  }
  if (attempt.result == Attempt::Result::GoesOn) {
    // Black's only block may be a foul, which the board refuses; any other move loses as well.
    const Position& position = parts_.document.timeline().position();
    const auto points = position.board().points();
    const Point reply =
        position.refusalAt(attempt.line[0])
            ? *std::ranges::find_if(points, [&](Point each) { return !position.refusalAt(each); })
            : attempt.line[0];
    parts_.session.submit(Session::Actor::Computer, reply);
    return parts_.notices.post(notice::Tried{point, {attempt.result, {reply}}});
  }
  parts_.notices.post(notice::Tried{point, attempt});
  if (!isDone_) {
    return;
  }
  solved_[*index_] = true;
  if (!editProgress(parts_.services.settings, [&](TrainingProgress& progress) {
        set_ == PuzzleSet::Mistakes
            ? progress.reschedule(puzzles_[*index_], !hasErred_, dayOf(parts_.services.calendar()))
            : progress.markSolved(puzzles_[*index_]);
      })) {
    parts_.notices.post(notice::Plain::ProgressNotSaved);
  }
}

void Trainer::printSheet(std::vector<Puzzle> own) {
  constexpr std::size_t kMostProblems = 24;
  if (own.empty()) {
    own = current() ? std::vector(puzzles_.begin() + static_cast<int>(*current()), puzzles_.end())
                    : puzzlesOfRecord();
  }
  if (own.empty()) {
    return parts_.notices.post(notice::Plain::NoPuzzles);
  }
  own.resize(std::min(own.size(), kMostProblems));
  parts_.requests.ask<std::vector<Puzzle>>(
      EngineRequests::Kind::Answers,
      [own](const EnginePort::Worker& worker) {
        std::vector<Puzzle> answered = own;
        for (Puzzle& puzzle : answered) {
          puzzle.answer = answerTo(worker.engine, puzzle, worker.stop);
        }
        return answered;
      },
      [this](const std::vector<Puzzle>& answered) {
        parts_.services.window.printProblems(answered);
        parts_.answered();
      });
}

void Trainer::resetProgress() {
  if (!editProgress(parts_.services.settings, [](TrainingProgress& progress) { progress = {}; })) {
    parts_.notices.post(notice::Plain::ProgressNotSaved);
  }
  choose(set_.value_or(PuzzleSet::Lessons));
}

void Trainer::update(bool resting) {
  if (resting) {
    parts_.requests.cancel(EngineRequests::Kind::Answers);
  }
  if (resting || !current() || triedAt_ != parts_.document.timeline().node()) {
    parts_.requests.cancel(EngineRequests::Kind::Attempt);
  }
}

}  // namespace gomoku
