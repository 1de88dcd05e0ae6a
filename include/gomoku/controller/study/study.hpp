#pragma once

#include <memory>
#include <string>

#include "gomoku/controller/activity/workspace.hpp"
#include "gomoku/controller/study/editor.hpp"
#include "gomoku/controller/study/position_solver.hpp"
#include "gomoku/controller/study/text_search.hpp"

namespace gomoku {

/// A record, or a copy of a game, with the tools that edit and analyse it.
class Study final : public Activity {
 public:
  Study(const ActivityContext& context, Document document, std::weak_ptr<Activity> original = {});

  ActivityKind kind() const override { return ActivityKind::Study; }
  Tier tier() const override { return Tier::Study; }

  Editor& editor() { return editor_; }
  Tool tool() const { return tool_; }
  void chooseTool(Tool tool);

  /// What the Label tool writes, in UTF-8.
  const std::string& labelText() const { return labelText_; }
  void setLabelText(std::string text) { labelText_ = std::move(text); }

  /// It is a copy that was made for a tool, no tool is in use, and it still shows what it was
  /// copied with.
  bool isUnusedCopy() const;

  const PositionSolver& solver() const { return solver_; }
  void findWin();
  void findDefences();

  /// Takes a win or the defences off the board. A search that is still running goes on.
  void dismissAnswer();

  /// The win that has been found, or else the analysis's line that the player aims at, or else its
  /// best. Empty if there is none.
  std::vector<Point> lineToAdd() const;
  void addLine();

  const TextSearch& search() const { return search_; }
  void searchFor(std::string text) { search_.setText(std::move(text)); }

  /// Shows the next match or, with an offset of -1, the one before.
  void showNextMatch(int offset);

  const LiveAnalysis* analysis() const override { return &analysis_; }
  void setAnalysing(bool isOn) override;
  bool placesStones() const override { return tool_ == Tool::Play; }
  void place(Point point) override;
  bool canStopSearching() const override;
  void stopSearching() override;
  void proceed() override;
  void suspend() override;

 private:
  void onPositionChanged(GameChange /*change*/) override { solver_.clear(); }
  bool beginSolving();

  Editor editor_;
  LiveAnalysis analysis_;
  PositionSolver solver_;
  TextSearch search_;
  Tool tool_ = Tool::Play;
  std::string labelText_;
  NodeId openedAt_;
};

/// The Study that is open, on show or waiting. Null if there is none.
Study* openStudy(const Workspace& workspace);

/// Brings a Study of the position on show on show, for a tool to work on. From another activity
/// that is a copy, so no tool reaches that activity's document. Null if the player keeps what would
/// have to be closed for it.
Study* studyForTool(Workspace& workspace);

/// Chooses a tool in such a Study. Outside Study, Tool::Play is in use already.
void takeTool(Workspace& workspace, Tool tool);

/// Once the last tool is put down, an unused copy gives way to what it was copied from.
void leaveUnusedCopy(Workspace& workspace);

/// Shows a record in a new Study. Requires that Workspace::askToClose() has agreed.
void showInStudy(Workspace& workspace, Document record);

}  // namespace gomoku
