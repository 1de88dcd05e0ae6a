#include "controller/commands/command_rows.hpp"
#include "gomoku/controller/controller.hpp"
#include "gomoku/controller/learn/learn.hpp"
#include "gomoku/controller/review/review.hpp"
#include "gomoku/controller/review/sparring.hpp"
#include "gomoku/model/translatable.hpp"

namespace gomoku {
namespace {

bool showsLine(const Controller& app) {
  return !app.onShow().demonstration().drawing().line.empty();
}

bool hasQuestion(const Controller& app) {
  return app.onShow().hasQuestion();
}

/// The answer to a review's question is the line to step through, unless another is on show.
bool stepsIntoAnswer(const Controller& app) {
  return app.onShow().kind() == ActivityKind::Review && hasQuestion(app) && !showsLine(app);
}

void showNextStep(Controller& app) {
  if (stepsIntoAnswer(app)) {
    app.onShow().showSolution();
  } else {
    app.onShow().stepDemonstration(1);
  }
}

void showNextPuzzle(Controller& app) {
  startNextPuzzle(app.workspace(), app.puzzleSets());
}

bool isLearning(const Controller& app) {
  return app.onShow().kind() == ActivityKind::Learn;
}

void retryPuzzle(Controller& app) {
  if (const auto* const learn = app.workspace().onShowAs<Learn>()) {
    startPuzzle(app.workspace(), app.puzzleSets(), ListedPuzzle(learn->puzzle()));
  } else {
    app.notices().post(notice::Plain::NoPuzzleOnShow);
  }
}

void practiseMistakes(Controller& app) {
  startSet(app.workspace(), app.puzzleSets(), ExtraSet::Mistakes);
}

void findTurningPoint(Controller& app) {
  if (reviewLineOnShow(app.workspace())) {
    app.window().showPage(Page::Review);
  }
}

bool hasNextMarkedMove(const Controller& app) {
  const auto* const review = app.workspace().onShowAs<Review>();
  return review != nullptr && review->nextMarkedMove();
}

void showNextMarkedMove(Controller& app) {
  auto* const review = app.workspace().onShowAs<Review>();
  if (review == nullptr) {
    app.notices().post(notice::Plain::NoReviewOnShow);
  } else if (const auto next = review->nextMarkedMove()) {
    review->showMove(*next);
  } else {
    app.notices().post(notice::Plain::NoMarkedMove);
  }
}

bool isReviewRunning(const Controller& app) {
  const auto* const review = app.workspace().onShowAs<Review>();
  return review != nullptr && review->isRunning();
}

void stopReview(Controller& app) {
  if (auto* const review = app.workspace().onShowAs<Review>()) {
    review->stop();
  }
}

bool hasFindings(const Controller& app) {
  const auto* const review = app.workspace().onShowAs<Review>();
  return review != nullptr && review->findings();
}

void saveReview(Controller& app) {
  if (!hasFindings(app)) {
    return;
  }
  const Review& review = *app.workspace().onShowAs<Review>();
  app.saver().saveCopy(
      annotated(review.timeline().tree(), *review.findings(), app.window().reviewComments()),
      review.document());
}

void tryAgain(Controller& app) {
  sparFromPositionOnShow(app.workspace(), app.scores(), app.onShow().timeline().actor());
}

}  // namespace

bool canPlayOn(const Controller& app) {
  return !app.onShow().position().isOver();
}

// One row a command reads better than the formatter's one field a line.
// clang-format off
std::vector<CommandRow> learnCommands() {
  using enum CommandHome;
  using enum Focus;
  return {
    {.command = Command::NextPuzzle, .home = LearnMenu,
     .label = translatable("Next &lesson or puzzle"), .keys = {"Ctrl+U"},
     .run = showNextPuzzle},
    {.command = Command::RetryPuzzle, .home = LearnMenu, .label = translatable("Retr&y the puzzle"),
     .keys = {"Ctrl+Shift+Y"}, .enabled = isLearning, .run = retryPuzzle},
    {.command = Command::ShowSolution, .home = LearnMenu,
     .label = translatable("Show the sol&ution"), .keys = {"Shift+F4"}, .macKey = "Ctrl+Shift+O",
     .enabled = hasQuestion, .run = [](Controller& app) { app.onShow().showSolution(); }},
    {.command = Command::PractiseMistakes, .home = ProgressMenu,
     .label = translatable("Pr&actise your mistakes"), .keys = {"Shift+F12"},
     .macKey = "Ctrl+Shift+U", .run = practiseMistakes},
    {.command = Command::ResetProgress, .home = ProgressMenu,
     .label = translatable("Rese&t progress..."),
     .run = [](Controller& app) {
       if (app.window().confirmResetProgress()) {
         app.puzzleSets().resetProgress();
       }
     }},
    {.command = Command::Hint, .home = LearnMenu, .label = translatable("&Hint"), .keys = {"F4"},
     .macKey = "Ctrl+I",
     .startsGroup = true,
     .enabled = [](const Controller& app) { return app.onShow().canHint(); },
     .run = [](Controller& app) { app.onShow().askForHint(); }},
    {.command = Command::LongerLine, .home = LearnMenu, .label = translatable("&Next step"),
     .keys = {"Ctrl+]"}, .focus = StaysInPane,
     .enabled = [](const Controller& app) { return showsLine(app) || stepsIntoAnswer(app); },
     .run = showNextStep},
    {.command = Command::ShorterLine, .home = LearnMenu,
     .label = translatable("&Previous step"),
     .keys = {"Ctrl+["}, .focus = StaysInPane, .enabled = showsLine,
     .run = [](Controller& app) { app.onShow().stepDemonstration(-1); }},
    {.command = Command::FindTurningPoint, .home = LearnMenu,
     .label = translatable("&Review the game"), .keys = {"F8"}, .macKey = "Ctrl+B",
     .startsGroup = true,
     .run = findTurningPoint},
    {.command = Command::NextMarkedMove, .home = LearnMenu,
     .label = translatable("Next &mistake"), .keys = {"F12"}, .macKey = "Ctrl+Shift+K",
     .enabled = hasNextMarkedMove, .run = showNextMarkedMove},
    {.command = Command::TryAgain, .home = LearnMenu, .label = translatable("Play on &from here"),
     .keys = {"Shift+F8"}, .macKey = "Ctrl+Shift+B", .enabled = canPlayOn, .run = tryAgain},
    {.command = Command::EndPractice, .home = LearnMenu,
     .label = translatable("&End the practice game"), .keys = {"Ctrl+Shift+W"},
     .enabled = [](const Controller& app) { return app.onShow().tier() == Tier::Sparring; },
     .run = [](Controller& app) { endSparring(app.workspace()); }},
    {.command = Command::StopReview, .home = LearnMenu, .label = translatable("St&op the review"),
     .keys = {"Ctrl+Shift+F8"}, .macKey = "Ctrl+.",
     .enabled = isReviewRunning, .run = stopReview},
    {.command = Command::SaveReview, .home = LearnMenu,
     .label = translatable("&Save the review..."), .enabled = hasFindings, .run = saveReview},
  };
}
// clang-format on

}  // namespace gomoku
