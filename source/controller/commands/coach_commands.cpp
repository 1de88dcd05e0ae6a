#include "controller/commands/command_rows.hpp"
#include "gomoku/controller/controller.hpp"
#include "gomoku/controller/learn/learn.hpp"
#include "gomoku/controller/review/review.hpp"
#include "gomoku/controller/review/sparring.hpp"
#include "gomoku/controller/study/study.hpp"
#include "gomoku/model/translatable.hpp"

namespace gomoku {
namespace {

void findTurningPoint(Controller& app) {
  if (reviewLineOnShow(app.workspace())) {
    app.showPage(Page::Coach);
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
  const auto commentOn = [&](const MoveReview& move) { return app.window().commentOn(move); };
  app.saver().saveCopy(annotated(review.timeline().tree(), *review.findings(), commentOn),
                       review.document());
}

bool canPlayOn(const Controller& app) {
  return !app.onShow().position().isOver();
}

void tryAgain(Controller& app) {
  sparFromPositionOnShow(app.workspace(), app.scores(), app.onShow().timeline().actor());
}

void letComputerPlayOn(Controller& app) {
  sparFromPositionOnShow(app.workspace(), app.scores(),
                         opponentOf(app.onShow().timeline().actor()));
}

bool showsLine(const Controller& app) {
  return app.onShow().demonstration().shown() > 0;
}

bool isAnalysing(const Controller& app) {
  const LiveAnalysis* const analysis = app.onShow().analysis();
  return analysis != nullptr && analysis->isOn();
}

void toggleAnalysis(Controller& app) {
  if (isAnalysing(app)) {
    app.onShow().setAnalysing(false);
    leaveUnusedCopy(app.workspace());
    return;
  }
  if (app.onShow().analysis() != nullptr || studyForTool(app.workspace()) != nullptr) {
    app.onShow().setAnalysing(true);
    app.showPage(Page::Coach);
  }
}

void showNextPuzzle(Controller& app) {
  startNextPuzzle(app.workspace(), app.puzzleSets());
  app.showPage(Page::Learn);
}

template <int offset>
void turnPageBy(Controller& app) {
  app.openPane();
  app.window().turnPage(offset);
}

}  // namespace

// clang-format off
std::vector<CommandRow> coachCommands() {
  using enum CommandHome;
  using enum Focus;
  return {
    {.command = Command::FindTurningPoint, .home = CoachMenu,
     .label = translatable("&Where did I lose?"), .keys = {"F8"}, .macKey = "Ctrl+B",
     .run = findTurningPoint},
    {.command = Command::TryAgain, .home = CoachMenu, .label = translatable("&Try again"),
     .keys = {"Shift+F8"}, .macKey = "Ctrl+Shift+B", .enabled = canPlayOn, .run = tryAgain},
    {.command = Command::LongerLine, .home = CoachMenu, .label = translatable("&Next ghost stone"),
     .keys = {"Ctrl+]"}, .focus = StaysInPane, .enabled = showsLine,
     .run = [](Controller& app) { app.onShow().stepDemonstration(1); }},
    {.command = Command::ShorterLine, .home = CoachMenu,
     .label = translatable("&Previous ghost stone"),
     .keys = {"Ctrl+["}, .focus = StaysInPane, .enabled = showsLine,
     .run = [](Controller& app) { app.onShow().stepDemonstration(-1); }},
    {.command = Command::StopReview, .home = CoachMenu, .label = translatable("St&op the review"),
     .enabled = isReviewRunning, .run = stopReview},
    {.command = Command::SaveReview, .home = CoachMenu,
     .label = translatable("&Save the review..."), .enabled = hasFindings, .run = saveReview},
    {.command = Command::ToggleAnalysis, .home = CoachMenu, .label = translatable("Live &analysis"),
     .keys = {"F9"}, .macKey = "Ctrl+Shift+L", .startsGroup = true,
     .checked = isAnalysing, .run = toggleAnalysis},
    {.command = Command::ComputerPlaysOn, .home = CoachMenu,
     .label = translatable("&Computer plays from here"),
     .keys = {"Shift+F9"}, .macKey = "Ctrl+Shift+J", .enabled = canPlayOn,
     .run = letComputerPlayOn},
    {.command = Command::NextPuzzle, .home = CoachMenu,
     .label = translatable("Next &lesson or puzzle"), .keys = {"Ctrl+U"}, .startsGroup = true,
     .run = showNextPuzzle},
    {.command = Command::NextPage, .home = CoachMenu, .label = translatable("Ne&xt tab"),
     .keys = {"Ctrl+PageDown"}, .startsGroup = true, .focus = SetByCommand, .run = turnPageBy<1>},
    {.command = Command::PreviousPage, .home = CoachMenu, .label = translatable("Pre&vious tab"),
     .keys = {"Ctrl+PageUp"}, .focus = SetByCommand, .run = turnPageBy<-1>},
  };
}
// clang-format on

}  // namespace gomoku
