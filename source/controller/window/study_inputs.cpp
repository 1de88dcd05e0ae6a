#include "gomoku/controller/window/study_inputs.hpp"

#include <algorithm>

#include "gomoku/controller/learn/homework.hpp"
#include "gomoku/controller/learn/learn.hpp"
#include "gomoku/controller/study/study.hpp"

namespace gomoku {

const engine::Line* AnalysisInput::lineAt(std::size_t index) const {
  const LiveAnalysis* const analysis = workspace_.onShow().analysis();
  const bool isThere = analysis != nullptr && index < analysis->latest().lines.size();
  return isThere ? &analysis->latest().lines[index] : nullptr;
}

void AnalysisInput::selectLine(std::size_t index) {
  perform_([&] {
    if (const engine::Line* const line = lineAt(index)) {
      workspace_.onShow().aimAt(line->moves.front());
      // The board shows one thing at a time, and the player has now asked for this line.
      if (auto* const study = workspace_.onShowAs<Study>()) {
        study->dismissAnswer();
      }
    }
  });
}

void AnalysisInput::addLine(std::size_t index) {
  perform_([&] {
    auto* const study = workspace_.onShowAs<Study>();
    if (const engine::Line* const line = lineAt(index); line != nullptr && study != nullptr) {
      study->editor().addLine(std::vector(line->moves));
    }
  });
}

void AnalysisInput::setLineCount(int count) {
  Preferences changed = workspace_.context().preferences;
  changed.analysisLines = std::clamp(count, 1, Preferences::kMostAnalysisLines);
  preferences_.changePreferences(changed);
}

void SearchInput::setText(const std::string& text) {
  perform_([&] {
    if (auto* const study = workspace_.onShowAs<Study>()) {
      study->searchFor(text);
    }
  });
}

void SearchInput::showMatch(std::size_t index) {
  perform_([&] {
    auto* const study = workspace_.onShowAs<Study>();
    if (study != nullptr && index < study->search().matches().size()) {
      study->navigator().show(study->search().matches()[index]);
    }
  });
}

void SearchInput::showNextMatch(int offset) {
  perform_([&] {
    if (auto* const study = workspace_.onShowAs<Study>()) {
      study->showNextMatch(offset);
    }
  });
}

void ProblemsInput::load() {
  perform_([&] { set_.load(); });
}

void ProblemsInput::addProblemsOfRecord() {
  perform_([&] {
    const std::vector<Puzzle> puzzles = problemsIn(workspace_.onShow().document());
    if (puzzles.empty()) {
      workspace_.context().notices.post(notice::Plain::NoPuzzles);
    } else {
      set_.add(puzzles);
    }
  });
}

void ProblemsInput::open(std::size_t index) {
  perform_([&] {
    if (index >= set_.problems().size()) {
      return;
    }
    Problem problem = set_.problems()[index];
    // Otherwise the copy would carry the mark of an unchecked problem into a saved file.
    problem.isChecked = true;
    Timeline timeline(recordOf(problem));
    timeline.goTo(0);
    if (workspace_.askToClose(Tier::Study)) {
      showInStudy(workspace_, Document::unchanged(std::move(timeline), Origin::Record));
    }
  });
}

void ProblemsInput::solve() {
  perform_([&] { startSet(workspace_, learnSets_, ExtraSet::Composed); });
}

void ProblemsInput::print() {
  perform_([&] { offerHomework(workspace_, learnSets_, set_, HomeworkStart::ProblemSet); });
}

void ProblemsInput::askAndSave() {
  perform_([&] { saver_.saveProblems(set_.sgf(), workspace_.onShow().document()); });
}

void ProblemsInput::askAndRemove(std::size_t index) {
  perform_([&] {
    if (index >= set_.problems().size()) {
      return;
    }
    // The set may change while the question is open.
    const Position asked = set_.problems()[index].puzzle.position;
    if (workspace_.context().services.window.confirmRemovingProblems(static_cast<int>(index) + 1)) {
      set_.remove(asked);
    }
  });
}

void ProblemsInput::askAndClear() {
  perform_([&] {
    if (workspace_.context().services.window.confirmRemovingProblems(std::nullopt)) {
      set_.clear();
    }
  });
}

}  // namespace gomoku
