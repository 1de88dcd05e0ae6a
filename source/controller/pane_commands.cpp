#include "controller/pane_commands.hpp"

#include "gomoku/model/translatable.hpp"

namespace gomoku {
namespace {

void findTurningPoint(Controller& app) {
  app.reviewer().findTurningPoint();
  if (app.reviewer().review()) {
    app.showPage(Page::Coach);
  }
}

void saveReview(Controller& app) {
  if (const auto& review = app.reviewer().review()) {
    app.saver().saveCopy(annotated(app.game().tree(), *review, [&](const MoveReview& move) {
      return app.window().commentOn(move);
    }));
  }
}

bool showsLine(const Controller& app) {
  return app.demonstration().shown() > 0;
}

template <int offset>
void turnPageBy(Controller& app) {
  app.openPane();
  app.window().turnPage(offset);
}

void editHeader(Controller& app) {
  const int number = app.session().gameNumber();
  const auto header =
      app.window().askForHeader(headerOf(app.game().tree()), app.game().board().size());
  if (header && number == app.session().gameNumber()) {
    app.editor().setHeader(*header);
  }
}

void mergeRecord(Controller& app) {
  const auto path = app.window().askForRecord(app.saver().suggestedPath());
  try {
    if (const auto source = path ? app.opener().read(*path, {}) : std::nullopt) {
      app.editor().merge(*source->record);
    }
  } catch (const RecordError& error) {
    app.notices().post(notice::NotUnderstood{*path, error});
  }
}

void printSheet(Controller& app) {
  const auto& review = app.reviewer().review();
  app.trainer().printSheet(review ? review->problems() : std::vector<Puzzle>());
}

}  // namespace

// clang-format off
std::vector<CommandRow> paneCommands() {
  using enum CommandHome;
  using enum Focus;
  return {
    {.command = Command::FindTurningPoint, .home = CoachMenu,
     .label = translatable("&Where did I lose?"), .keys = {"F8"}, .macKey = "Ctrl+B",
     .run = findTurningPoint},
    {.command = Command::TryAgain, .home = CoachMenu, .label = translatable("&Try again"),
     .keys = {"Shift+F8"}, .macKey = "Ctrl+Shift+B", .enabled = isUnfinished,
     .run = [](Controller& app) { app.starter().playFromHere(app.game().timeline().actor()); }},
    {.command = Command::LongerLine, .home = CoachMenu, .label = translatable("&Next ghost stone"),
     .keys = {"Ctrl+]"}, .focus = StaysInPane, .enabled = showsLine,
     .run = [](Controller& app) { app.demonstration().step(1); }},
    {.command = Command::ShorterLine, .home = CoachMenu,
     .label = translatable("&Previous ghost stone"),
     .keys = {"Ctrl+["}, .focus = StaysInPane, .enabled = showsLine,
     .run = [](Controller& app) { app.demonstration().step(-1); }},
    {.command = Command::StopReview, .home = CoachMenu, .label = translatable("St&op the review"),
     .enabled = [](const Controller& app) { return app.reviewer().isRunning(); },
     .run = [](Controller& app) { app.reviewer().stop(); }},
    {.command = Command::SaveReview, .home = CoachMenu, .label = translatable("&Save the review..."),
     .enabled = [](const Controller& app) { return app.reviewer().review().has_value(); },
     .run = saveReview},
    {.command = Command::ToggleAnalysis, .home = CoachMenu, .label = translatable("Live &analysis"),
     .keys = {"F9"}, .macKey = "Ctrl+Shift+L", .startsGroup = true,
     .checked = [](const Controller& app) { return app.analysis().isOn(); },
     .run = [](Controller& app) {
       app.analysis().toggle();
       if (app.analysis().isOn()) {
         app.showPage(Page::Coach);
       }
     }},
    {.command = Command::ComputerPlaysOn, .home = CoachMenu,
     .label = translatable("&Computer plays from here"),
     .keys = {"Shift+F9"}, .macKey = "Ctrl+Shift+J", .enabled = isUnfinished,
     .run = [](Controller& app) {
       app.starter().playFromHere(opponentOf(app.game().timeline().actor()));
     }},
    {.command = Command::NextPuzzle, .home = CoachMenu,
     .label = translatable("Next &lesson or puzzle"), .keys = {"Ctrl+U"}, .startsGroup = true,
     .run = [](Controller& app) {
       app.trainer().beginNext();
       app.showPage(Page::Learn);
     }},
    {.command = Command::NextPage, .home = CoachMenu, .label = translatable("Ne&xt tab"),
     .keys = {"Ctrl+PageDown"}, .startsGroup = true, .focus = SetByCommand, .run = turnPageBy<1>},
    {.command = Command::PreviousPage, .home = CoachMenu, .label = translatable("Pre&vious tab"),
     .keys = {"Ctrl+PageUp"}, .focus = SetByCommand, .run = turnPageBy<-1>},

    {.command = Command::FindGames, .home = StudyMenu, .label = translatable("&Find games"),
     .keys = {"Ctrl+F"}, .focus = SetByCommand,
     .run = [](Controller& app) {
       if (app.explorer().gameCount() == 0) {
         app.document().facts().firstOwnNode > 0 ? app.explorer().listOpenRecord()
                                                 : app.explorer().listEarlierGames();
       }
       app.showPage(Page::Games);
       app.window().turnPage(0);
     }},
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
     .checked = [](const Controller& app) { return app.editor().tool() != Tool::Play; },
     .run = [](Controller& app) {
       app.editor().choose(app.editor().tool() == Tool::Play ? Tool::Black : Tool::Play);
       app.showPage(Page::Edit);
     }},
    {.command = Command::SwitchSideToMove, .home = StudyMenu,
     .label = translatable("Switch the side to mo&ve"), .enabled = isUnfinished,
     .run = [](Controller& app) { app.editor().switchSideToMove(); }},
    {.command = Command::EditHeader, .home = StudyMenu,
     .label = translatable("Game &information..."), .keys = {"Ctrl+Shift+I"}, .run = editHeader},
    {.command = Command::RotateView, .home = StudyMenu, .label = translatable("&Rotate the view"),
     .startsGroup = true, .run = [](Controller& app) { app.turnView(kQuarterTurn); }},
    {.command = Command::MirrorView, .home = StudyMenu, .label = translatable("&Mirror the view"),
     .run = [](Controller& app) { app.turnView(kMirror); }},
    {.command = Command::RotateRecord, .home = StudyMenu,
     .label = translatable("R&otate the record"),
     .run = [](Controller& app) { app.editor().transform(kQuarterTurn); }},
    {.command = Command::MirrorRecord, .home = StudyMenu,
     .label = translatable("Mirror the r&ecord"),
     .run = [](Controller& app) { app.editor().transform(kMirror); }},
    {.command = Command::Merge, .home = StudyMenu,
     .label = translatable("Merge a &library into this one..."), .startsGroup = true,
     .run = mergeRecord},

    {.command = Command::ExportLine, .home = PaperMenu,
     .label = translatable("Export this &line alone..."),
     .run = [](Controller& app) {
       app.saver().saveCopy(lineOnly(app.game().tree(), app.game().timeline().place().end));
     }},
    {.command = Command::CopyPicture, .home = PaperMenu, .label = translatable("&Copy a diagram"),
     .run = [](Controller& app) {
       app.notices().post(app.window().copyPicture() ? notice::Plain::Copied
                                                     : notice::Plain::NotCopied);
     }},
    {.command = Command::PrintGame, .home = PaperMenu, .label = translatable("&Print the game..."),
     .keys = {"Ctrl+P"}, .run = [](Controller& app) { app.window().printGame(); }},
    {.command = Command::PrintSheet, .home = PaperMenu,
     .label = translatable("Print a &homework sheet..."), .run = printSheet},
  };
}
// clang-format on

}  // namespace gomoku
