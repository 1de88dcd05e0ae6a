#pragma once

#include <string>
#include <utility>
#include <vector>

#include "support/machine.hpp"
#include "support/records.hpp"

namespace gomoku::test {

/// A controller on a Machine, driven as the window drives it.
struct Program : Machine {
  explicit Program(Disk disk = {}, Workspace::Start start = Workspace::Start::Resume)
      : Machine(std::move(disk)), controller(services(), start), links(controller.links()) {}

  const Activity& activity() const { return controller.onShow(); }
  ActivityKind kind() const { return activity().kind(); }
  const Game& game() const { return controller.display().game(); }
  const DocumentFacts& facts() const { return activity().document().facts(); }

  /// The game in progress, on show or not.
  const Play& play() const { return controller.display().gameInProgress(); }
  const MatchState& match() const { return play().match(); }

  /// The activity on show, which has to be of this class.
  template <typename Class>
  const Class& as() const {
    return dynamic_cast<const Class&>(activity());
  }

  template <typename Kind>
  const Kind* noticeOf() const {
    return controller.display().notices().currentAs<Kind>();
  }

  bool says(notice::Plain plain) const { return controller.display().notices().shows(plain); }
  std::string shown() const { return writeMoveList(game().position().moves()); }
  std::string mainLine() const {
    return writeMoveList(replayMainLine(game().tree()).position.moves());
  }
  const Scores& scores() const { return controller.display().scores(); }
  std::optional<int> best() const { return scores().best().moves(); }
  bool isUnsaved() const { return activity().document().hasUnsavedEdits(); }

  void run(std::initializer_list<Command> commands) {
    for (const Command command : commands) {
      controller.execute(command);
    }
  }

  void select(Point point) { controller.board().select(point); }

  void enter(const std::vector<Point>& moves) {
    for (const Point move : moves) {
      select(move);
      controller.execute(Command::Place);
    }
  }

  void enter(const std::string& moves) { enter(points(moves)); }
  void goTo(int depth) { controller.links().moves.goTo(depth); }
  void comment(const std::string& text) { controller.links().moves.setComment(text); }
  void prefer(const Preferences& preferences) { controller.changePreferences(preferences); }

  void use(Tool tool, const std::string& where) {
    links.edit.chooseTool(tool);
    enter(where);
  }

  /// Answers Game information with the header on show, as `change` leaves it.
  void editHeader(const std::function<void(GameHeader&)>& change) {
    window.header = headerOf(game().tree());
    change(*window.header);
    controller.execute(Command::EditHeader);
  }

  /// Lets time pass, with the alarm going off as it was set.
  void wait(Milliseconds time) {
    while (alarm && *alarm <= time) {
      time -= *alarm;
      now += *std::exchange(alarm, std::nullopt);
      controller.tick();
    }
    now += time;
    if (alarm) {
      *alarm -= time;
    }
  }

  void startGame(Variant variant) { startWith({variant}); }
  void startWith(const GameSetup& setup) {
    window.setup = setup;
    controller.execute(Command::NewGame);
  }

  void open(const std::string& path, int index = 0) {
    window.game = index;
    controller.openFile(path);
  }

  void openText(const std::string& text, int index = 0) {
    files.contents["game.sgf"] = text;
    open("game.sgf", index);
  }

  void openNewestEarlierGame() {
    controller.execute(Command::EarlierGames);
    librarian.finishJobs();
    links.games.refresh();
    links.games.open(0);
  }

  void eraseEarlierGames() {
    window.clears = true;
    controller.execute(Command::EarlierGames);
    links.games.askAndEraseEarlierGames();
  }

  void saveAs(const std::string& path, std::string_view format = "sgf") {
    window.target = {path, formatWithKeyword(format)};
    controller.execute(Command::SaveAs);
  }

  /// The next start of the program, after a kill at this moment.
  Program relaunched(Workspace::Start how = Workspace::Start::Resume) const {
    return Program(afterKill(), how);
  }

  /// The same after quitting.
  Program reopened() {
    BOOST_REQUIRE(controller.close(true));
    return relaunched();
  }

  Controller controller;
  ViewLinks links;
};

}  // namespace gomoku::test
