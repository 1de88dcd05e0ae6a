#include "gomoku/controller/activity/live_analysis.hpp"

#include <algorithm>

namespace gomoku {

void LiveAnalysis::follow(const Position& position) {
  if (!isOn_ || isFinished(position) || position.board().isFull()) {
    suspend();
    return;
  }
  const Preferences& preferences = context_.preferences;
  Task wanted{.position = position, .lines = preferences.analysisLines};
  if (const OutsideEngine* const outside = preferences.engines.named(preferences.engines.analyst)) {
    wanted.outside = *outside;
  }
  if (task_ != wanted) {
    suspend();
  }
  if (context_.analyst.awaited() == EngineRequests::Kind::None) {
    task_ = std::move(wanted);
    begin();
  }
}

void LiveAnalysis::suspend() {
  context_.analyst.cancel(EngineRequests::Kind::Analysis);
  task_.reset();
  latest_ = {};
}

void LiveAnalysis::begin() {
  const auto onUpdate = [this](const engine::Analysis& analysis) { take(analysis); };
  if (!task_->outside) {
    context_.analyst.analyse(task_->position, task_->lines, onUpdate, [this] { isOn_ = false; });
    return;
  }
  context_.analyst.askOutside(
      context_.services.createProcess, *task_->outside,
      {.position = task_->position,
       .lines = task_->lines,
       .done = [this](const OutsideRequest::Answer& answer) { takeOutsideAnswer(answer); },
       .update = onUpdate});
}

/// A deeper search, or one for more lines, can lose sight of a proof that an earlier one had.
void LiveAnalysis::take(const engine::Analysis& analysis) {
  if (!provedFor_ || provedFor_->position != task_->position ||
      provedFor_->outside != task_->outside) {
    proved_.clear();
    provedFor_ = task_;
  }
  latest_ = analysis;
  for (engine::Line& line : latest_.lines) {
    if (engine::isDecided(line.score)) {
      proved_[line.moves.front()] = line;
    } else if (const auto known = proved_.find(line.moves.front()); known != proved_.end()) {
      line = known->second;
    }
  }
  std::ranges::stable_sort(latest_.lines, std::greater(), &engine::Line::score);
}

void LiveAnalysis::takeOutsideAnswer(const OutsideRequest::Answer& answer) {
  if (const auto* const failure = std::get_if<EngineFailure>(&answer)) {
    isOn_ = false;
    context_.notices.post(notice::EngineFailed{.failure = *failure, .engine = *task_->outside});
  } else if (latest_.lines.empty()) {
    // An engine gives a forced move without any search, and so without any line.
    const Point point = std::get<Point>(answer);
    const bool makesFive = afterMove(task_->position, point).isWon();
    const engine::Line forcedMove{.moves = {point}, .score = makesFive ? engine::winIn(1) : 0};
    latest_ = {.lines = {forcedMove}, .depth = makesFive ? 1 : 0};
  }
}

}  // namespace gomoku
