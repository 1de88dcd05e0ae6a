#include "gomoku/controller/window/pane_inputs.hpp"

#include "gomoku/controller/learn/learn.hpp"
#include "gomoku/controller/review/review.hpp"
#include "gomoku/controller/study/study.hpp"

namespace gomoku {

void MovesInput::goTo(int depth) {
  perform_([&] { workspace_.onShow().navigator().goTo(depth); });
}

void MovesInput::show(NodeId node) {
  perform_([&] { workspace_.onShow().navigator().show(node); });
}

void MovesInput::chooseVariation(int index) {
  perform_([&] { workspace_.onShow().navigator().chooseVariation(index); });
}

void MovesInput::setComment(std::string_view text) {
  perform_([&] { workspace_.onShow().setComment(text); });
}

void ReviewInput::showMove(std::size_t index) {
  perform_([&] {
    auto* const review = workspace_.onShowAs<Review>();
    if (review != nullptr && review->findings() && index < review->findings()->moves().size()) {
      review->showMove(index);
    }
  });
}

void LearnInput::chooseSet(PuzzleSet set) {
  perform_([&] { startSet(workspace_, sets_, set); });
}

void LearnInput::start(std::size_t index) {
  perform_([&] {
    if (index < sets_.puzzles().size()) {
      startPuzzle(workspace_, sets_, ListedPuzzle(sets_.puzzles()[index]));
    }
  });
}

void GamesInput::listOpenRecord() {
  perform_([&] {
    const Activity* const study = workspace_.inTier(Tier::Study);
    explorer_.listRecord((study != nullptr ? *study : workspace_.onShow()).document());
  });
}

void GamesInput::askAndEraseEarlierGames() {
  perform_([&] {
    if (workspace_.context().services.window.confirmErasingEarlierGames()) {
      keeper_.clearEarlierGames();
    }
  });
}

void GamesInput::askAndListFile() {
  perform_([&] {
    const std::string nearby = saver_.suggestedPath(workspace_.onShow().document());
    if (const auto path = workspace_.context().services.window.askForRecord(nearby)) {
      workspace_.context().notices.clear();
      explorer_.listFile(*path);
    }
  });
}

void GamesInput::askAndListFolder() {
  perform_([&] {
    const std::string nearby = saver_.suggestedPath(workspace_.onShow().document());
    if (const auto path = workspace_.context().services.window.askForFolder(nearby)) {
      workspace_.context().notices.clear();
      explorer_.listFolder(*path);
    }
  });
}

void GamesInput::open(std::size_t row) {
  perform_([&] {
    if (row < explorer_.findings().rows.size()) {
      explorer_.open(explorer_.findings().rows[row]);
    }
  });
}

void GamesInput::review(std::size_t row) {
  perform_([&] {
    const std::vector<Explorer::Row>& rows = explorer_.findings().rows;
    // From its end, so that it is the game that is reviewed and not one of its variations.
    if (row < rows.size() && explorer_.open({.game = rows[row].game})) {
      reviewLineOnShow(workspace_);
    }
  });
}

void GamesInput::stopReading() {
  perform_([&] { explorer_.stopReading(); });
}

void GamesInput::playNextMove(std::size_t index) {
  perform_([&] {
    if (index >= explorer_.statistics().moves.size()) {
      return;
    }
    const Point point = explorer_.statistics().moves[index].point;
    if (Study* const study = studyForTool(workspace_)) {
      study->document().setCursor(point);
      study->chooseTool(Tool::Play);
      study->place(point);
    }
  });
}

void EditInput::chooseTool(Tool tool) {
  perform_([&] { takeTool(workspace_, tool); });
}

void EditInput::setLabelText(const std::string& text) {
  perform_([&] {
    if (Study* const study = studyForTool(workspace_)) {
      study->setLabelText(text);
    }
  });
}

void EditInput::markMove(MoveMark mark) {
  perform_([&] {
    if (Study* const study = studyForTool(workspace_)) {
      study->editor().markMove(mark);
    }
  });
}

}  // namespace gomoku
