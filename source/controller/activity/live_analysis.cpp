#include "gomoku/controller/activity/live_analysis.hpp"

namespace gomoku {

void LiveAnalysis::follow(const Position& position) {
  const Preferences& preferences = context_.preferences;
  const std::string program = preferences.engineAnalyses ? preferences.engine : "";
  const bool isWanted = isOn_ && !isFinished(position) && !position.board().isFull();
  if (!isWanted || analysed_ != position || program != program_) {
    suspend();
  }
  if (isWanted && context_.analyst.awaited() == EngineRequests::Kind::None) {
    analysed_ = position;
    program_ = program;
    begin();
  }
}

void LiveAnalysis::suspend() {
  context_.analyst.cancel(EngineRequests::Kind::Analysis);
  analysed_.reset();
  latest_ = {};
}

void LiveAnalysis::begin() {
  constexpr int kShownLines = 3;
  const auto onUpdate = [this](const engine::Analysis& analysis) { latest_ = analysis; };
  if (program_.empty()) {
    context_.analyst.analyse(*analysed_, kShownLines, onUpdate, [this] { isOn_ = false; });
    return;
  }
  context_.analyst.askOutside(
      context_.services.outside,
      {.program = program_,
       .position = *analysed_,
       .done = [this](const OutsideRequest::Answer& answer) { takeOutsideAnswer(answer); },
       .update = onUpdate});
}

void LiveAnalysis::takeOutsideAnswer(const OutsideRequest::Answer& answer) {
  if (const auto* const fault = std::get_if<EngineFault>(&answer)) {
    isOn_ = false;
    context_.notices.post(notice::EngineFailed{*fault, program_});
  } else if (latest_.lines.empty()) {
    // An engine gives a forced move without any search, and so without any line.
    const engine::Line forcedMove{.moves = {std::get<Point>(answer)}};
    latest_ = {.lines = {forcedMove}};
  }
}

}  // namespace gomoku
