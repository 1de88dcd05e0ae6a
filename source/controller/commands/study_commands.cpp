#include "controller/commands/command_rows.hpp"
#include "gomoku/controller/controller.hpp"
#include "gomoku/controller/review/sparring.hpp"
#include "gomoku/controller/study/study.hpp"
#include "gomoku/model/translatable.hpp"

namespace gomoku {
namespace {

bool canStepBack(const Controller& app) {
  return app.onShow().timeline().depth() > 0;
}

bool canStepForward(const Controller& app) {
  return !app.onShow().timeline().isAtEnd();
}

bool hasVariation(const Controller& app) {
  return app.onShow().timeline().lastBranch().has_value();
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
    const bool isInStudy = app.onShow().kind() == ActivityKind::Study;
    app.window().showPage(isInStudy ? Page::Position : Page::Review);
  }
}

void letComputerPlayOn(Controller& app) {
  sparFromPositionOnShow(app.workspace(), app.scores(),
                         opponentOf(app.onShow().timeline().actor()));
}

void findGames(Controller& app) {
  const Study* const study = studyForTool(app.workspace());
  if (study == nullptr) {
    return;
  }
  const DocumentFacts& facts = study->document().facts();
  Explorer& explorer = app.explorer();
  const bool isFromOutside = facts.origin == Origin::Record && facts.kept.name.empty();
  if (explorer.gameCount() == 0 && isFromOutside) {
    explorer.listRecord(study->document());
  } else if (explorer.gameCount() == 0 || explorer.listsEarlierGames()) {
    explorer.listEarlierGames();
  }
  app.window().focusGameFilters();
}

Tool toolInUse(const Controller& app) {
  const auto* const study = app.workspace().onShowAs<Study>();
  return study != nullptr ? study->tool() : Tool::Play;
}

template <Tool tool>
bool usesTool(const Controller& app) {
  return toolInUse(app) == tool;
}

bool usesMarkTool(const Controller& app) {
  return isMarkTool(toolInUse(app));
}

template <Tool tool>
void useTool(Controller& app) {
  takeTool(app.workspace(), tool);
  if (toolInUse(app) != Tool::Play) {
    app.window().showPage(Page::Position);
  }
}

bool isSettingUp(const Controller& app) {
  return !app.onShow().placesStones();
}

void toggleSetUp(Controller& app) {
  if (isSettingUp(app)) {
    useTool<Tool::Play>(app);
    leaveUnusedCopy(app.workspace());
  } else {
    useTool<Tool::Black>(app);
  }
}

void switchSideToMove(Controller& app) {
  if (Study* const study = studyForTool(app.workspace())) {
    study->editor().switchSideToMove();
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

}  // namespace

// One row a command reads better than the formatter's one field a line.
// clang-format off
std::vector<CommandRow> studyCommands() {
  using enum CommandHome;
  using enum Focus;
  return {
    {.command = Command::StepBack, .home = GoToMenu, .label = translatable("One move &back"),
     .keys = {"Alt+Left"}, .macKey = "Ctrl+Alt+Left",
     .focus = StaysInPane, .enabled = canStepBack,
     .run = [](Controller& app) { app.onShow().navigator().step(-1); }},
    {.command = Command::StepForward, .home = GoToMenu,
     .label = translatable("One move &forward"),
     .keys = {"Alt+Right"}, .macKey = "Ctrl+Alt+Right",
     .focus = StaysInPane, .enabled = canStepForward,
     .run = [](Controller& app) { app.onShow().navigator().step(1); }},
    {.command = Command::StepToStart, .home = GoToMenu, .label = translatable("To the &start"),
     .keys = {"Alt+Home"}, .macKey = "Ctrl+Alt+Shift+Left",
     .focus = StaysInPane, .enabled = canStepBack,
     .run = [](Controller& app) { app.onShow().navigator().goTo(0); }},
    {.command = Command::StepToEnd, .home = GoToMenu, .label = translatable("To the &end"),
     .keys = {"Alt+End"}, .macKey = "Ctrl+Alt+Shift+Right",
     .focus = StaysInPane, .enabled = canStepForward,
     .run = [](Controller& app) {
       app.onShow().navigator().goTo(app.onShow().timeline().length());
     }},
    {.command = Command::PreviousVariation, .home = GoToMenu,
     .label = translatable("Pre&vious variation"),
     .keys = {"Alt+Up"}, .macKey = "Ctrl+Alt+Up",
     .startsGroup = true,
     .focus = StaysInPane, .enabled = hasVariation,
     .run = [](Controller& app) { app.onShow().navigator().cycleVariation(-1); }},
    {.command = Command::NextVariation, .home = GoToMenu,
     .label = translatable("&Next variation"),
     .keys = {"Alt+Down"}, .macKey = "Ctrl+Alt+Down",
     .focus = StaysInPane, .enabled = hasVariation,
     .run = [](Controller& app) { app.onShow().navigator().cycleVariation(1); }},
    {.command = Command::PreviousGame, .home = GoToMenu,
     .label = translatable("&Previous game of the file"), .keys = {"Ctrl+Shift+PageUp"},
     .startsGroup = true,
     .enabled = [](const Controller& app) { return app.opener().hasSibling(-1); },
     .run = [](Controller& app) { app.opener().openSibling(-1); }},
    {.command = Command::NextGame, .home = GoToMenu,
     .label = translatable("Next &game of the file"), .keys = {"Ctrl+Shift+PageDown"},
     .enabled = [](const Controller& app) { return app.opener().hasSibling(1); },
     .run = [](Controller& app) { app.opener().openSibling(1); }},
    {.command = Command::PromoteVariation, .home = StudyMenu,
     .label = translatable("&Promote to the main line"),
     .enabled = [](const Controller& app) { return !app.onShow().timeline().isOnMainLine(); },
     .run = [](Controller& app) { app.onShow().navigator().promoteVariation(); }},
    {.command = Command::DeleteVariation, .home = StudyMenu,
     .label = translatable("&Delete the variation"), .enabled = hasVariation,
     .run = [](Controller& app) { app.onShow().navigator().deleteVariation(); }},
    {.command = Command::ToggleAnalysis, .home = StudyMenu, .label = translatable("Live &analysis"),
     .keys = {"F9"}, .macKey = "Ctrl+Shift+L",
     .startsGroup = true,
     .checked = isAnalysing, .run = toggleAnalysis},
    {.command = Command::StopSearching, .home = StudyMenu,
     .label = translatable("St&op searching or waiting"), .keys = {"Ctrl+Shift+X"},
     .enabled = [](const Controller& app) { return app.onShow().canStopSearching(); },
     .run = [](Controller& app) { app.onShow().stopSearching(); }},
    {.command = Command::ComputerPlaysOn, .home = StudyMenu,
     .label = translatable("&Computer plays from here"),
     .keys = {"Shift+F9"}, .macKey = "Ctrl+Shift+J", .enabled = canPlayOn,
     .run = letComputerPlayOn},
    {.command = Command::FindGames, .home = StudyMenu, .label = translatable("&Find games"),
     .keys = {"Ctrl+F"}, .focus = SetByCommand, .run = findGames},
    {.command = Command::ToggleSetUp, .home = StudyMenu,
     .label = translatable("&Set up and mark"), .keys = {"Ctrl+Shift+E"},
     .startsGroup = true,
     .checked = isSettingUp, .run = toggleSetUp},
    {.command = Command::UsePlayTool, .home = ToolMenu, .label = translatable("&Play moves"),
     .keys = {"Ctrl+1"}, .checked = usesTool<Tool::Play>, .run = useTool<Tool::Play>},
    {.command = Command::UseBlackTool, .home = ToolMenu, .label = translatable("&Black stone"),
     .keys = {"Ctrl+2"}, .checked = usesTool<Tool::Black>, .run = useTool<Tool::Black>},
    {.command = Command::UseWhiteTool, .home = ToolMenu, .label = translatable("&White stone"),
     .keys = {"Ctrl+3"}, .checked = usesTool<Tool::White>, .run = useTool<Tool::White>},
    {.command = Command::UseEraseTool, .home = ToolMenu, .label = translatable("&Erase a stone"),
     .keys = {"Ctrl+4"}, .checked = usesTool<Tool::Erase>, .run = useTool<Tool::Erase>},
    {.command = Command::UseLabelTool, .home = ToolMenu, .label = translatable("&Label"),
     .keys = {"Ctrl+5"}, .checked = usesTool<Tool::Label>, .run = useTool<Tool::Label>},
    {.command = Command::UseMarkTool, .home = ToolMenu, .label = translatable("&Mark"),
     .keys = {"Ctrl+6"}, .checked = usesMarkTool, .run = useTool<Tool::Triangle>},
    {.command = Command::SwitchSideToMove, .home = StudyMenu,
     .label = translatable("Switch the side to mo&ve"),
     .enabled = [](const Controller& app) { return !app.onShow().position().isOver(); },
     .run = switchSideToMove},
    {.command = Command::RotateRecord, .home = StudyMenu,
     .label = translatable("R&otate the record"), .run = transformRecord<kQuarterTurn>},
    {.command = Command::MirrorRecord, .home = StudyMenu,
     .label = translatable("Mirror the r&ecord"), .run = transformRecord<kMirror>},
    {.command = Command::Merge, .home = StudyMenu,
     .label = translatable("Merge a &library into this one..."),
     .run = mergeRecord},
  };
}
// clang-format on

}  // namespace gomoku
