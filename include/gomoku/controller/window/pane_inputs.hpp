#pragma once

#include <cstddef>
#include <string>
#include <string_view>

#include "gomoku/controller/games/explorer.hpp"
#include "gomoku/controller/learn/puzzle_sets.hpp"
#include "gomoku/controller/study/editor.hpp"
#include "gomoku/controller/window/window_input.hpp"

/// What each page of the side pane can do besides running commands. Each call is a whole command.
namespace gomoku {

/// For the move list, the tree and the comment.
class MovesInput {
 public:
  MovesInput(Workspace& workspace, Perform perform)
      : workspace_(workspace), perform_(std::move(perform)) {}

  void goTo(int depth);
  void show(NodeId node);
  void chooseVariation(int index);
  void setComment(std::string_view text);

 private:
  Workspace& workspace_;
  Perform perform_;
};

class ReviewInput {
 public:
  ReviewInput(Workspace& workspace, Perform perform)
      : workspace_(workspace), perform_(std::move(perform)) {}

  /// Does nothing unless a review that has this move is on show.
  void showMove(std::size_t index);

 private:
  Workspace& workspace_;
  Perform perform_;
};

class LearnInput {
 public:
  LearnInput(Workspace& workspace, PuzzleSets& sets, Perform perform)
      : workspace_(workspace), sets_(sets), perform_(std::move(perform)) {}

  const PuzzleSets& sets() const { return sets_; }

  /// Also starts the first puzzle of the set that is still to be solved.
  void chooseSet(PuzzleSet set);
  void start(std::size_t index);

 private:
  Workspace& workspace_;
  PuzzleSets& sets_;
  Perform perform_;
};

class GamesInput {
 public:
  GamesInput(Workspace& workspace, Explorer& explorer, const FileSaver& saver, GameKeeper& keeper,
             Perform perform)
      : workspace_(workspace),
        explorer_(explorer),
        saver_(saver),
        keeper_(keeper),
        perform_(std::move(perform)) {}

  const Explorer& explorer() const { return explorer_; }

  /// These are no commands, since they change only what this tab shows.
  void refresh() { explorer_.refresh(workspace_.onShow().timeline()); }
  void setFilter(GameFilter filter) { explorer_.setFilter(std::move(filter)); }
  void setOrder(GameOrder order) { explorer_.setOrder(order); }

  void listOpenRecord();
  void askAndListFile();
  void askAndListFolder();
  void askAndEraseEarlierGames();
  void stopReading();

  /// These take an index among the findings, and do nothing if there is no such row or move.
  void open(std::size_t row);
  void review(std::size_t row);
  void playNextMove(std::size_t index);

 private:
  Workspace& workspace_;
  Explorer& explorer_;
  const FileSaver& saver_;
  GameKeeper& keeper_;
  Perform perform_;
};

/// Outside Study these work on a copy.
class EditInput {
 public:
  EditInput(Workspace& workspace, Perform perform)
      : workspace_(workspace), perform_(std::move(perform)) {}

  void chooseTool(Tool tool);
  void setLabelText(const std::string& text);
  void markMove(MoveMark mark);

 private:
  Workspace& workspace_;
  Perform perform_;
};

}  // namespace gomoku
