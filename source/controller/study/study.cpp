#include "gomoku/controller/study/study.hpp"

#include <utility>

namespace gomoku {

Study::Study(const ActivityContext& context, Document document, std::weak_ptr<Activity> original)
    : Activity(context, std::move(document), std::move(original)),
      editor_(this->document(), context.notices, [this] { countAsHelp(); }),
      analysis_(context),
      solver_(context,
              [this](const WinningLine& win) {
                demonstrate({.line = win.points,
                             .outlines = outlinesOf(win.threats),
                             .trap = win.isBrief() ? win.trap : std::nullopt},
                            1);
              }),
      search_(context.services.foldCase),
      openedAt_(timeline().node()) {}

void Study::chooseTool(Tool tool) {
  tool_ = tool;
  notices().clear();
}

bool Study::isUnusedCopy() const {
  const DocumentFacts& facts = document().facts();
  const bool isAsCopied = facts.revision == 0 && !facts.file && timeline().node() == openedAt_;
  return facts.origin == Origin::Copy && isAsCopied && tool_ == Tool::Play && !analysis_.isOn() &&
         std::holds_alternative<std::monostate>(solver_.state());
}

void Study::setAnalysing(bool isOn) {
  analysis_.setOn(isOn);
  if (isOn) {
    countAsHelp();
  }
}

/// False if there is nothing to solve, and then a notice says so. The command has looked already,
/// but a game can end while a question about unsaved edits is open.
bool Study::beginSolving() {
  if (isFinished(position())) {
    notices().post(notice::Plain::NothingToSolve);
    return false;
  }
  notices().clear();
  demonstrate({}, 0);
  countAsHelp();
  return true;
}

void Study::findWin() {
  if (beginSolving()) {
    solver_.findWin(position());
  }
}

void Study::findDefences() {
  if (beginSolving()) {
    solver_.findDefences(position());
  }
}

void Study::dismissAnswer() {
  if (solver_.win() != nullptr || solver_.defences() != nullptr) {
    solver_.clear();
    notices().clear();
    demonstrate({}, 0);
  }
}

bool Study::canStopSearching() const {
  return solver_.isSearching() || Activity::canStopSearching();
}

void Study::stopSearching() {
  if (solver_.isSearching()) {
    solver_.clear();
    notices().post(notice::Plain::SearchStopped);
  } else {
    Activity::stopSearching();
  }
}

std::vector<Point> Study::lineToAdd() const {
  if (const WinningLine* const win = solver_.win()) {
    return win->points;
  }
  const std::vector<engine::Line>& lines = analysis_.latest().lines;
  for (const engine::Line& line : lines) {
    if (line.moves.front() == aimedPoint()) {
      return line.moves;
    }
  }
  return lines.empty() ? std::vector<Point>() : lines.front().moves;
}

void Study::addLine() {
  if (const std::vector<Point> line = lineToAdd(); !line.empty()) {
    editor_.addLine(line);
  } else {
    notices().post(notice::Plain::NoLineToAdd);
  }
}

void Study::showNextMatch(int offset) {
  if (search_.matches().empty()) {
    notices().post(notice::Plain::NoMatch);
  } else {
    navigator().show(
        search_.matches()[search_.matchBeside(timeline().tree(), timeline().node(), offset)]);
  }
}

void Study::proceed() {
  analysis_.follow(position());
  search_.follow(document());
}

void Study::suspend() {
  analysis_.suspend();
  if (solver_.isSearching()) {
    solver_.clear();
  }
}

void Study::place(Point point) {
  switch (tool_) {
    case Tool::Play:
      Activity::place(point);
      break;
    case Tool::Black:
      editor_.toggleStone(point, Stone::Black);
      break;
    case Tool::White:
      editor_.toggleStone(point, Stone::White);
      break;
    case Tool::Erase:
      editor_.toggleStone(point, Stone::None);
      break;
    case Tool::Label:
      editor_.toggleLabel(point, labelText_);
      break;
    case Tool::Triangle:
      editor_.toggleMark(point, PointMark::Triangle);
      break;
    case Tool::Square:
      editor_.toggleMark(point, PointMark::Square);
      break;
    case Tool::Circle:
      editor_.toggleMark(point, PointMark::Circle);
      break;
    case Tool::Cross:
      editor_.toggleMark(point, PointMark::Cross);
      break;
  }
}

Study* openStudy(const Workspace& workspace) {
  return static_cast<Study*>(workspace.inTier(Tier::Study));
}

Study* studyForTool(Workspace& workspace) {
  if (auto* const study = workspace.onShowAs<Study>()) {
    return study;
  }
  Activity& shown = workspace.onShow();
  Study* const waiting = openStudy(workspace);
  if (waiting != nullptr && shown.unchangedOriginal() == waiting) {
    // The player is reviewing the open record, and means the tool for that record itself.
    const Place place = shown.timeline().place();
    const Point cursor = shown.document().game().cursor();
    if (!workspace.returnTo(Tier::Study)) {
      return nullptr;
    }
    waiting->document().show(place);
    waiting->document().setCursor(cursor);
    return waiting;
  }
  if (!workspace.askToClose(Tier::Study)) {
    return nullptr;
  }
  const auto copy =
      std::make_shared<Study>(workspace.context(), shown.document().copy(), shown.weak_from_this());
  workspace.open(copy);
  workspace.context().notices.post(notice::Plain::CopyOpened);
  return copy.get();
}

void takeTool(Workspace& workspace, Tool tool) {
  if (tool == Tool::Play && workspace.onShowAs<Study>() == nullptr) {
    return;
  }
  if (Study* const study = studyForTool(workspace)) {
    study->chooseTool(tool);
  }
}

void leaveUnusedCopy(Workspace& workspace) {
  const auto* const study = workspace.onShowAs<Study>();
  if (study != nullptr && study->isUnusedCopy()) {
    workspace.leaveActivity();
  }
}

void showInStudy(Workspace& workspace, Document record) {
  const Study* const before = openStudy(workspace);
  const bool wasAnalysing = before != nullptr && before->analysis()->isOn();
  const auto study = std::make_shared<Study>(workspace.context(), std::move(record));
  study->setAnalysing(wasAnalysing);
  workspace.open(study);
}

}  // namespace gomoku
