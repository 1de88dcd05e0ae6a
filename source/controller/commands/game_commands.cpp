#include "controller/commands/command_rows.hpp"
#include "gomoku/controller/controller.hpp"
#include "gomoku/model/translatable.hpp"

namespace gomoku {
namespace {

template <int columns, int rows>
void moveCursorBy(Controller& app) {
  app.board().moveCursor({columns, rows});
}

bool canEndGame(const Controller& app) {
  return app.onShow().canEndGame();
}

bool canStepBack(const Controller& app) {
  return app.onShow().timeline().depth() > 0;
}

bool canStepForward(const Controller& app) {
  return !app.onShow().timeline().isAtEnd();
}

bool hasVariation(const Controller& app) {
  return app.onShow().timeline().lastBranch().has_value();
}

/// Reads out the game that is being played on the board, or else the one that waits.
void readScore(Controller& app) {
  const Play* const onBoard = app.workspace().onShowAs<Play>();
  const Play& game = onBoard != nullptr ? *onBoard : app.workspace().game();
  app.notices().post(notice::MatchReport{.match = game.match(),
                                         .isSwapped = game.timeline().opening().isSwapped()});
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

/// A copy that has not been changed is the same game as its original, whose file it is saved to.
void save(Controller& app) {
  Activity* saved = &app.onShow();
  while (saved != nullptr && !saved->document().facts().file) {
    saved = saved->unchangedOriginal();
  }
  app.saver().save(saved != nullptr ? saved->document() : app.onShow().document());
}

void toggleSidePane(Controller& app) {
  Preferences toggled = app.preferences();
  toggled.sidePaneOpen = !toggled.sidePaneOpen;
  app.setPreferences(toggled);
}

void editComment(Controller& app) {
  app.showPage(Page::Moves);
  app.window().focusComment();
}

}  // namespace

// One row a command reads better than the formatter's one field a line.
// clang-format off
std::vector<CommandRow> gameCommands() {
  using enum CommandHome;
  using enum Focus;
  constexpr int kFar = Board::kMaxSize;
  return {
    {.command = Command::CursorLeft, .home = Cursor, .label = translatable("Move the cursor"),
     .keys = {"Left", "KP_Left"}, .keyNames = translatable("Arrow keys"),
     .run = moveCursorBy<-1, 0>},
    {.command = Command::CursorRight, .home = Cursor, .keys = {"Right", "KP_Right"},
     .run = moveCursorBy<1, 0>},
    {.command = Command::CursorUp, .home = Cursor, .keys = {"Up", "KP_Up"},
     .run = moveCursorBy<0, 1>},
    {.command = Command::CursorDown, .home = Cursor, .keys = {"Down", "KP_Down"},
     .run = moveCursorBy<0, -1>},
    {.command = Command::Place, .home = CommandHome::Board, .label = translatable("Place stone"),
     .keys = {"Space", "Return", "KP_Space", "KP_Enter"}, .keyNames = translatable("Space, Enter"),
     .run = [](Controller& app) { app.onShow().place(app.display().game().cursor()); }},
    {.command = Command::CursorHome, .home = Cursor,
     .label = translatable("Go to the left or right edge"),
     .keys = {"Home", "KP_Home"}, .keyNames = translatable("Home, End"),
     .run = moveCursorBy<-kFar, 0>},
    {.command = Command::CursorEnd, .home = Cursor, .keys = {"End", "KP_End"},
     .run = moveCursorBy<kFar, 0>},
    {.command = Command::CursorTop, .home = Cursor,
     .label = translatable("Go to the top or bottom edge"),
     .keys = {"PageUp", "KP_PageUp"}, .keyNames = translatable("Page Up, Page Down"),
     .run = moveCursorBy<0, kFar>},
    {.command = Command::CursorBottom, .home = Cursor, .keys = {"PageDown", "KP_PageDown"},
     .run = moveCursorBy<0, -kFar>},

    {.command = Command::ReadLines, .home = BoardMenu,
     .label = translatable("&Read the lines through the cursor"), .keys = {"F2"},
     .macKey = "Ctrl+R",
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
    {.command = Command::Hint, .home = BoardMenu, .label = translatable("&Hint"), .keys = {"F4"},
     .macKey = "Ctrl+I", .startsGroup = true,
     .enabled = [](const Controller& app) { return app.onShow().canHint(); },
     .run = [](Controller& app) { app.onShow().askForHint(); }},
    {.command = Command::Pause, .home = BoardMenu, .label = translatable("Pause the &clocks"),
     .keys = {"F7"}, .macKey = "Ctrl+Shift+T",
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
    {.command = Command::Rematch, .home = BoardMenu, .label = translatable("Re&match"),
     .keys = {"F5"}, .macKey = "Ctrl+G", .startsGroup = true,
     .enabled = [](const Controller& app) { return app.starter().canRematch(); },
     .run = [](Controller& app) { app.starter().rematch(); }},
    {.command = Command::NextLevel, .home = BoardMenu, .label = translatable("&Next level"),
     .keys = {"Shift+F5"}, .macKey = "Ctrl+Shift+G",
     .enabled = [](const Controller& app) { return app.starter().nextLevel().has_value(); },
     .run = [](Controller& app) { app.starter().playNextLevel(); }},

    {.command = Command::BackToGame, .home = GameMenu, .label = translatable("Back to &the game"),
     .keys = {"Ctrl+W"},
     .enabled = [](const Controller& app) { return !app.workspace().isGameOnShow(); },
     .run = [](Controller& app) { app.workspace().backToGame(); }},
    {.command = Command::Restart, .home = GameMenu, .label = translatable("&Restart"),
     .keys = {"Ctrl+N"},
     .run = [](Controller& app) { app.starter().restart(); }},
    {.command = Command::NewGame, .home = GameMenu, .label = translatable("&New game..."),
     .keys = {"Ctrl+Shift+N"},
     .run = [](Controller& app) { app.starter().newGame(); }},
    {.command = Command::Open, .home = GameMenu, .label = translatable("&Open..."),
     .keys = {"Ctrl+O"}, .startsGroup = true,
     .run = [](Controller& app) { app.opener().askAndOpen(); }},
    {.command = Command::ClearRecentFiles, .home = RecentMenu,
     .label = translatable("&Clear the list"),
     .enabled = [](const Controller& app) { return !app.display().recentFiles().empty(); },
     .run = [](Controller& app) { app.recentFiles().clear(); }},
    {.command = Command::EarlierGames, .home = GameMenu, .label = translatable("Earlier &games..."),
     .enabled = [](const Controller& app) { return app.display().hasEarlierGames(); },
     .run = [](Controller& app) { app.opener().chooseEarlierGame(); }},
    {.command = Command::ReopenWithEncoding, .home = GameMenu,
     .label = translatable("Reopen &with encoding..."),
     .enabled = [](const Controller& app) { return !app.opener().pathToReopen().empty(); },
     .run = [](Controller& app) { app.opener().reopenWithEncoding(); }},
    {.command = Command::Save, .home = GameMenu, .label = translatable("&Save"),
     .keys = {"Ctrl+S"}, .focus = StaysInPane,
     .run = save},
    {.command = Command::SaveAs, .home = GameMenu, .label = translatable("Save &as..."),
     .keys = {"Ctrl+Shift+S"},
     .run = [](Controller& app) { app.saver().saveAs(app.onShow().document()); }},
    {.command = Command::ExportPicture, .home = GameMenu,
     .label = translatable("E&xport a picture..."), .keys = {"Ctrl+E"},
     .run = [](Controller& app) { app.saver().exportPicture(app.onShow().document()); }},
    {.command = Command::ResetBest, .home = GameMenu,
     .label = translatable("Reset &best result..."), .startsGroup = true,
     .enabled = [](const Controller& app) {
       return app.display().scores().best().moves().has_value();
     },
     .run = [](Controller& app) {
       if (app.window().confirmResetBest()) {
         app.scores().resetBest();
       }
     }},
    {.command = Command::Preferences, .home = GameMenu, .label = translatable("&Preferences..."),
     .keys = {"Ctrl+,"}, .focus = SetByCommand,
     .run = [](Controller& app) { app.window().showPreferences(); }},
    {.command = Command::ToggleCover, .home = GameMenu,
     .label = translatable("Boss &key (Esc twice)"), .keyNames = translatable("Esc, Esc"),
     .run = [](Controller& app) { app.toggleCover(); }},
    {.command = Command::Quit, .home = GameMenu, .label = translatable("&Quit"),
     .keys = {"Ctrl+Q"}, .startsGroup = true,
     .run = [](Controller& app) { app.window().close(); }},

    {.command = Command::Undo, .home = EditMenu, .label = translatable("&Undo"),
     .keys = {"Ctrl+Z"}, .focus = StaysInPane,
     .enabled = [](const Controller& app) { return app.workspace().canUndo(); },
     .run = [](Controller& app) { app.workspace().undo(); }},
    {.command = Command::Redo, .home = EditMenu, .label = translatable("&Redo"),
     .keys = {"Ctrl+Shift+Z", "Ctrl+Y"}, .focus = StaysInPane,
     .enabled = [](const Controller& app) { return app.workspace().canRedo(); },
     .run = [](Controller& app) { app.workspace().redo(); }},
    {.command = Command::Copy, .home = EditMenu, .label = translatable("&Copy the moves"),
     .keys = {"Ctrl+C"}, .startsGroup = true,
     .run = [](Controller& app) { app.saver().copyMoves(app.onShow().document()); }},
    {.command = Command::CopySgf, .home = EditMenu, .label = translatable("Copy as &SGF"),
     .keys = {"Ctrl+Shift+C"},
     .run = [](Controller& app) { app.saver().copySgf(app.onShow().document()); }},
    {.command = Command::Paste, .home = EditMenu, .label = translatable("&Paste a game"),
     .keys = {"Ctrl+V"},
     .run = [](Controller& app) { app.opener().paste(); }},

    {.command = Command::ToggleSidePane, .home = ReviewMenu, .label = translatable("&Move list"),
     .keys = {"Ctrl+L"},
     .checked = [](const Controller& app) { return app.preferences().sidePaneOpen; },
     .run = toggleSidePane},
    {.command = Command::StepBack, .home = ReviewMenu, .label = translatable("One move &back"),
     .keys = {"Alt+Left"}, .macKey = "Ctrl+Alt+Left",
     .startsGroup = true, .focus = StaysInPane, .enabled = canStepBack,
     .run = [](Controller& app) { app.onShow().navigator().step(-1); }},
    {.command = Command::StepForward, .home = ReviewMenu,
     .label = translatable("One move &forward"),
     .keys = {"Alt+Right"}, .macKey = "Ctrl+Alt+Right",
     .focus = StaysInPane, .enabled = canStepForward,
     .run = [](Controller& app) { app.onShow().navigator().step(1); }},
    {.command = Command::StepToStart, .home = ReviewMenu, .label = translatable("To the &start"),
     .keys = {"Alt+Home"}, .macKey = "Ctrl+Alt+Shift+Left",
     .focus = StaysInPane, .enabled = canStepBack,
     .run = [](Controller& app) { app.onShow().navigator().goTo(0); }},
    {.command = Command::StepToEnd, .home = ReviewMenu, .label = translatable("To the &end"),
     .keys = {"Alt+End"}, .macKey = "Ctrl+Alt+Shift+Right",
     .focus = StaysInPane, .enabled = canStepForward,
     .run = [](Controller& app) {
       app.onShow().navigator().goTo(app.onShow().timeline().length());
     }},
    {.command = Command::PreviousVariation, .home = ReviewMenu,
     .label = translatable("Pre&vious variation"),
     .keys = {"Alt+Up"}, .macKey = "Ctrl+Alt+Up",
     .startsGroup = true, .focus = StaysInPane, .enabled = hasVariation,
     .run = [](Controller& app) { app.onShow().navigator().cycleVariation(-1); }},
    {.command = Command::NextVariation, .home = ReviewMenu,
     .label = translatable("&Next variation"),
     .keys = {"Alt+Down"}, .macKey = "Ctrl+Alt+Down",
     .focus = StaysInPane, .enabled = hasVariation,
     .run = [](Controller& app) { app.onShow().navigator().cycleVariation(1); }},
    {.command = Command::PromoteVariation, .home = ReviewMenu,
     .label = translatable("&Promote to the main line"),
     .enabled = [](const Controller& app) { return !app.onShow().timeline().isOnMainLine(); },
     .run = [](Controller& app) { app.onShow().navigator().promoteVariation(); }},
    {.command = Command::DeleteVariation, .home = ReviewMenu,
     .label = translatable("&Delete the variation"), .enabled = hasVariation,
     .run = [](Controller& app) { app.onShow().navigator().deleteVariation(); }},
    {.command = Command::EditComment, .home = ReviewMenu,
     .label = translatable("Edit the &comment"),
     .keys = {"Ctrl+K"}, .startsGroup = true, .focus = SetByCommand, .run = editComment},

  };
}

std::vector<CommandRow> helpCommands() {
  using enum CommandHome;
  return {
    {.command = Command::Help, .home = HelpMenu, .label = translatable("&Rules and keys"),
     .keys = {"F1"}, .macKey = "Ctrl+/",
     .run = [](Controller& app) { app.window().showHelp(); }},
    {.command = Command::About, .home = HelpMenu, .label = translatable("&About Gomoku"),
     .run = [](Controller& app) { app.window().showAbout(); }},
  };
}
// clang-format on

}  // namespace gomoku
