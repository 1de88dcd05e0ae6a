#include "controller/commands/command_rows.hpp"
#include "gomoku/controller/controller.hpp"
#include "gomoku/model/translatable.hpp"

namespace gomoku {
namespace {

bool canEndGame(const Controller& app) {
  return app.onShow().canEndGame();
}

/// Reads out the game that is being played on the board, or else the one that waits.
void readScore(Controller& app) {
  const Play* const onBoard = app.workspace().onShowAs<Play>();
  const Play& game = onBoard != nullptr ? *onBoard : app.workspace().game();
  app.notices().post(game.report());
}

bool isPaused(const Controller& app) {
  const Play* const game = app.workspace().onShowAs<Play>();
  return game != nullptr && game->isPaused();
}

bool canPause(const Controller& app) {
  const Play* const game = app.workspace().onShowAs<Play>();
  return game != nullptr && (game->isTimed() || game->isPaused());
}

void togglePause(Controller& app) {
  if (Play* const game = app.workspace().onShowAs<Play>()) {
    game->togglePause();
  } else {
    app.notices().post(notice::Plain::NoClock);
  }
}

void toggleMoveList(Controller& app) {
  Preferences toggled = app.preferences();
  toggled.moveListOpen = !toggled.moveListOpen;
  app.setPreferences(toggled);
  if (toggled.moveListOpen) {
    app.window().showPage(Page::Moves);
  }
}

template <int pixels>
void widenPaneBy(Controller& app) {
  app.openPane();
  app.window().widenPane(pixels);
}

template <int offset>
void turnPageBy(Controller& app) {
  app.openPane();
  app.window().turnPage(offset);
}

void backToStudy(Controller& app) {
  if (!app.display().isStudyWaiting()) {
    app.notices().post(notice::Plain::NoStudyWaiting);
  } else if (app.workspace().returnTo(Tier::Study)) {
    app.notices().post(notice::Plain::OtherActivityBack);
  }
}

}  // namespace

// One row a command reads better than the formatter's one field a line.
// clang-format off
std::vector<CommandRow> boardCommands() {
  using enum CommandHome;
  using enum Focus;
  return {
    {.command = Command::BackToGame, .home = BoardMenu, .label = translatable("&Back to the game"),
     .keys = {"Ctrl+W"},
     .enabled = [](const Controller& app) { return !app.workspace().isGameOnShow(); },
     .run = [](Controller& app) { app.workspace().backToGame(); }},
    {.command = Command::BackToStudy, .home = BoardMenu, .label = translatable("Back to St&udy"),
     .keys = {"Ctrl+0"},
     .enabled = [](const Controller& app) { return app.display().isStudyWaiting(); },
     .run = backToStudy},
    {.command = Command::Rematch, .home = BoardMenu, .label = translatable("Re&match"),
     .keys = {"F5"}, .macKey = "Ctrl+G",
     .enabled = [](const Controller& app) { return app.starter().canRematch(); },
     .run = [](Controller& app) { app.starter().rematch(); }},
    {.command = Command::NextLevel, .home = BoardMenu, .label = translatable("&Next level"),
     .keys = {"Shift+F5"}, .macKey = "Ctrl+Shift+G",
     .enabled = [](const Controller& app) { return app.starter().nextLevel().has_value(); },
     .run = [](Controller& app) { app.starter().playNextLevel(); }},
    {.command = Command::Pause, .home = BoardMenu, .label = translatable("Pause the &clocks"),
     .keys = {"F7"}, .macKey = "Ctrl+Shift+T",
     .startsGroup = true,
     .enabled = canPause, .checked = isPaused, .run = togglePause},
    {.command = Command::Pass, .home = BoardMenu, .label = translatable("&Pass"),
     .keys = {"Ctrl+Shift+P"},
     .enabled = [](const Controller& app) { return app.onShow().canPass(); },
     .run = [](Controller& app) { app.onShow().pass(); }},
    {.command = Command::OfferDraw, .home = BoardMenu, .label = translatable("Offer a &draw..."),
     .keys = {"Ctrl+D"}, .enabled = canEndGame,
     .run = [](Controller& app) { app.onShow().offerDraw(); }},
    {.command = Command::Resign, .home = BoardMenu, .label = translatable("Resi&gn..."),
     .keys = {"Ctrl+Shift+R"}, .enabled = canEndGame,
     .run = [](Controller& app) { app.onShow().resign(); }},
    {.command = Command::ReadLines, .home = BoardMenu,
     .label = translatable("&Read the lines through the cursor"), .keys = {"F2"},
     .macKey = "Ctrl+R",
     .startsGroup = true,
     .run = [](Controller& app) {
       const Game& game = app.display().game();
       app.notices().post(notice::Lines{game.board(), game.cursor()});
     }},
    {.command = Command::CursorToLastMove, .home = BoardMenu,
     .label = translatable("Go to the &last move"), .keys = {"F3"}, .macKey = "Ctrl+J",
     .enabled = [](const Controller& app) { return app.onShow().position().moveCount() > 0; },
     .run = [](Controller& app) { app.board().selectLastMove(); }},
    {.command = Command::ReadScore, .home = BoardMenu,
     .label = translatable("Read the &score and the clocks"), .keys = {"F6"}, .macKey = "Ctrl+T",
     .run = readScore},
    {.command = Command::ToggleMoveList, .home = BoardMenu, .label = translatable("Move l&ist"),
     .keys = {"Ctrl+L"}, .startsGroup = true,
     .checked = [](const Controller& app) { return app.preferences().moveListOpen; },
     .run = toggleMoveList},
    {.command = Command::RotateView, .home = ViewMenu, .label = translatable("&Rotate the view"),
     .run = [](Controller& app) { app.board().turnView(kQuarterTurn); }},
    {.command = Command::MirrorView, .home = ViewMenu, .label = translatable("&Mirror the view"),
     .run = [](Controller& app) { app.board().turnView(kMirror); }},
    {.command = Command::NextPage, .home = ViewMenu, .label = translatable("Ne&xt tab"),
     .keys = {"Ctrl+PageDown"},
     .startsGroup = true,
     .focus = SetByCommand, .run = turnPageBy<1>},
    {.command = Command::PreviousPage, .home = ViewMenu, .label = translatable("Pre&vious tab"),
     .keys = {"Ctrl+PageUp"}, .focus = SetByCommand, .run = turnPageBy<-1>},
    {.command = Command::WidenPane, .home = ViewMenu, .label = translatable("&Wider side pane"),
     .run = widenPaneBy<60>},
    {.command = Command::NarrowPane, .home = ViewMenu, .label = translatable("&Narrower side pane"),
     .run = widenPaneBy<-60>},
  };
}
// clang-format on

}  // namespace gomoku
