#include "gomoku/controller/coach/live_analysis.hpp"

#include <algorithm>
#include <utility>

namespace gomoku {

void LiveAnalysis::update(bool resting) {
  const Position& position = parts_.document.timeline().position();
  const bool isWanted = on_ && !resting && !position.isOver();
  const std::string program = preferences_.engineAnalyses ? preferences_.engine : "";
  if (analysed_ && (!isWanted || analysed_ != position || program != program_)) {
    parts_.requests.cancel(EngineRequests::Kind::Analysis);
    analysed_.reset();
    latest_ = {};
    changed_.notify();
  }
  if (isWanted && parts_.requests.awaited() == EngineRequests::Kind::None) {
    analysed_ = position;
    program_ = program;
    begin();
  }
}

void LiveAnalysis::begin() {
  constexpr int kShownLines = 3;
  parts_.session.markAssisted();
  began_ = parts_.services.clock();
  const auto onUpdate = [this](const engine::Analysis& analysis) { take(analysis); };
  if (program_.empty()) {
    return parts_.requests.analyse(*analysed_, kShownLines, onUpdate);
  }
  const auto onEnd = [this](OutsideRequest::Answer answer) {
    if (const auto* const fault = std::get_if<EngineFault>(&answer)) {
      on_ = false;
      parts_.notices.post(notice::EngineFailed{*fault, program_});
      parts_.answered();
    } else if (latest_.lines.empty()) {
      // A forced move is given without any search.
      take({{{{std::get<Point>(answer)}}}});
    }
  };
  parts_.requests.askOutside(parts_.services.outside,
                             {program_, *analysed_, std::nullopt, onEnd, onUpdate});
}

void LiveAnalysis::take(engine::Analysis analysis) {
  const std::chrono::duration<double> spent = parts_.services.clock() - began_;
  speed_ = static_cast<double>(analysis.nodes) / std::max(spent.count(), 0.001);
  latest_ = std::move(analysis);
  changed_.notify();
}

}  // namespace gomoku
