#include "controller/commands/command_rows.hpp"
#include "gomoku/controller/controller.hpp"
#include "gomoku/controller/learn/homework.hpp"
#include "gomoku/controller/study/study.hpp"
#include "gomoku/model/translatable.hpp"

namespace gomoku {
namespace {

void findGames(Controller& app) {
  if (app.explorer().gameCount() == 0) {
    const Study* const study = openStudy(app.workspace());
    if (study != nullptr && study->document().facts().origin == Origin::Record) {
      app.explorer().listRecord(study->document());
    } else {
      app.explorer().listEarlierGames();
    }
  }
  app.showPage(Page::Games);
  app.window().focusPage();
}

bool isSettingUp(const Controller& app) {
  return !app.onShow().placesStones();
}

void toggleSetUp(Controller& app) {
  const bool wasSettingUp = isSettingUp(app);
  Study* const study = studyForTool(app.workspace());
  if (study == nullptr) {
    return;
  }
  study->chooseTool(wasSettingUp ? Tool::Play : Tool::Black);
  app.showPage(Page::Edit);
  leaveUnusedCopy(app.workspace());
}

void switchSideToMove(Controller& app) {
  if (Study* const study = studyForTool(app.workspace())) {
    study->editor().switchSideToMove();
  }
}

/// A game that is being played takes its result from its moves and keeps its rule, so a change to
/// either is made on a copy.
void editHeader(Controller& app) {
  const GameHeader offered = headerOf(app.onShow().timeline().tree());
  auto header = app.window().askForHeader(offered, app.onShow().position().board().size());
  if (!header || header == offered) {
    return;
  }
  const bool changesOutcome =
      header->info.result != offered.info.result || header->rule != offered.rule;
  Play* const game = app.workspace().onShowAs<Play>();
  if (game != nullptr) {
    game->correctHeader(*header);
    if (!changesOutcome) {
      return;
    }
  }
  if (Study* const study = studyForTool(app.workspace())) {
    study->editor().setHeader(*header);
    if (game != nullptr) {
      app.notices().post(notice::Plain::HeaderChangedInCopy);
    }
  }
}

template <Symmetry symmetry>
void transformRecord(Controller& app) {
  if (Study* const study = studyForTool(app.workspace())) {
    study->editor().transform(symmetry);
  }
}

void mergeRecord(Controller& app) {
  const auto path = app.window().askForRecord(app.saver().suggestedPath(app.onShow().document()));
  const auto source = path ? app.opener().read(*path, {}) : std::nullopt;
  Study* const study = source ? studyForTool(app.workspace()) : nullptr;
  if (study == nullptr) {
    return;
  }
  try {
    study->editor().merge(*source->record);
  } catch (const RecordError& error) {
    app.notices().post(notice::NotUnderstood{*path, error});
  }
}

void exportLine(Controller& app) {
  const Timeline& timeline = app.onShow().timeline();
  app.saver().saveCopy(lineOnly(timeline.tree(), timeline.place().end), app.onShow().document());
}

void copyDiagram(Controller& app) {
  app.notices().post(app.window().copyPicture() ? notice::Plain::Copied : notice::Plain::NotCopied);
}

}  // namespace

// clang-format off
std::vector<CommandRow> studyCommands() {
  using enum CommandHome;
  using enum Focus;
  return {
    {.command = Command::FindGames, .home = StudyMenu, .label = translatable("&Find games"),
     .keys = {"Ctrl+F"}, .focus = SetByCommand, .run = findGames},
    {.command = Command::NextGame, .home = StudyMenu,
     .label = translatable("&Next game of the file"), .keys = {"Ctrl+Shift+PageDown"},
     .enabled = [](const Controller& app) { return app.opener().hasSibling(1); },
     .run = [](Controller& app) { app.opener().openSibling(1); }},
    {.command = Command::PreviousGame, .home = StudyMenu,
     .label = translatable("&Previous game of the file"), .keys = {"Ctrl+Shift+PageUp"},
     .enabled = [](const Controller& app) { return app.opener().hasSibling(-1); },
     .run = [](Controller& app) { app.opener().openSibling(-1); }},
    {.command = Command::ToggleSetUp, .home = StudyMenu,
     .label = translatable("&Set up and mark"), .keys = {"Ctrl+Shift+E"}, .startsGroup = true,
     .checked = isSettingUp, .run = toggleSetUp},
    {.command = Command::SwitchSideToMove, .home = StudyMenu,
     .label = translatable("Switch the side to mo&ve"),
     .enabled = [](const Controller& app) { return !app.onShow().position().isOver(); },
     .run = switchSideToMove},
    {.command = Command::EditHeader, .home = StudyMenu,
     .label = translatable("Game &information..."), .keys = {"Ctrl+Shift+I"}, .run = editHeader},
    {.command = Command::RotateView, .home = StudyMenu, .label = translatable("&Rotate the view"),
     .startsGroup = true, .run = [](Controller& app) { app.board().turnView(kQuarterTurn); }},
    {.command = Command::MirrorView, .home = StudyMenu, .label = translatable("&Mirror the view"),
     .run = [](Controller& app) { app.board().turnView(kMirror); }},
    {.command = Command::RotateRecord, .home = StudyMenu,
     .label = translatable("R&otate the record"), .run = transformRecord<kQuarterTurn>},
    {.command = Command::MirrorRecord, .home = StudyMenu,
     .label = translatable("Mirror the r&ecord"), .run = transformRecord<kMirror>},
    {.command = Command::Merge, .home = StudyMenu,
     .label = translatable("Merge a &library into this one..."), .startsGroup = true,
     .run = mergeRecord},
    {.command = Command::ExportLine, .home = PaperMenu,
     .label = translatable("Export this &line alone..."), .run = exportLine},
    {.command = Command::CopyPicture, .home = PaperMenu, .label = translatable("&Copy a diagram"),
     .run = copyDiagram},
    {.command = Command::PrintGame, .home = PaperMenu, .label = translatable("&Print the game..."),
     .keys = {"Ctrl+P"}, .run = [](Controller& app) { app.window().printGame(); }},
    {.command = Command::PrintSheet, .home = PaperMenu,
     .label = translatable("Print a &homework sheet..."),
     .run = [](Controller& app) { printHomework(app.workspace(), app.puzzleSets()); }},
  };
}
// clang-format on

}  // namespace gomoku
