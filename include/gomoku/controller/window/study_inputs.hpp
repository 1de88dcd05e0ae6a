#pragma once

#include <cstddef>
#include <string>

#include "gomoku/controller/learn/puzzle_sets.hpp"
#include "gomoku/controller/storage/file_opener.hpp"
#include "gomoku/controller/window/window_input.hpp"

/// What Study's pages can do besides running commands. Each call is a whole command, and does
/// nothing if its index names no row.
namespace gomoku {

class AnalysisInput {
 public:
  AnalysisInput(Workspace& workspace, PreferencesInput& preferences, Perform perform)
      : workspace_(workspace), preferences_(preferences), perform_(std::move(perform)) {}

  /// Puts the cursor on the first move of one of the live analysis's lines.
  void selectLine(std::size_t index);

  /// Adds that line to the tree, if Study is on show.
  void addLine(std::size_t index);
  /// How many lines the analysis is to give.
  void setLineCount(int count);

 private:
  const engine::Line* lineAt(std::size_t index) const;

  Workspace& workspace_;
  PreferencesInput& preferences_;
  Perform perform_;
};

/// For the search in comments and labels. It does nothing unless Study is on show.
class SearchInput {
 public:
  SearchInput(Workspace& workspace, Perform perform)
      : workspace_(workspace), perform_(std::move(perform)) {}

  void setText(const std::string& text);
  void showMatch(std::size_t index);
  void showNextMatch(int offset);

 private:
  Workspace& workspace_;
  Perform perform_;
};

class ProblemsInput {
 public:
  ProblemsInput(Workspace& workspace, ProblemSet& set, PuzzleSets& learnSets, FileSaver& saver,
                Perform perform)
      : workspace_(workspace),
        set_(set),
        learnSets_(learnSets),
        saver_(saver),
        perform_(std::move(perform)) {}

  const ProblemSet& set() const { return set_; }

  void load();
  void addProblemsOfRecord();

  /// Shows a copy of the problem in Study, with its answer and its other solutions.
  void open(std::size_t index);

  /// Has Learn pose the set.
  void solve();

  void print();
  void askAndSave();
  void askAndRemove(std::size_t index);
  void askAndClear();

 private:
  Workspace& workspace_;
  ProblemSet& set_;
  PuzzleSets& learnSets_;
  FileSaver& saver_;
  Perform perform_;
};

}  // namespace gomoku
