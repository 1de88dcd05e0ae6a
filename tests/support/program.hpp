#pragma once

#include "gomoku/controller/controller.hpp"
#include "support/manual_engine.hpp"
#include "support/memory_files.hpp"
#include "support/memory_settings.hpp"
#include "support/records.hpp"
#include "support/scripted_window.hpp"

namespace gomoku::test {

/// A controller whose disk, time, engine and answers are in the test's hands.
struct Program {
  void select(Point point) {
    controller.perform([&] { controller.setCursor(point); });
  }

  void enter(const std::vector<Point>& moves) {
    for (const Point move : moves) {
      select(move);
      controller.execute(Command::Place);
    }
  }

  void enter(const std::string& moves) { enter(points(moves)); }

  template <typename Kind>
  const Kind* noticeOf() const {
    return controller.notices().currentAs<Kind>();
  }

  bool says(notice::Plain plain) const { return controller.notices().shows(plain); }

  void run(std::initializer_list<Command> commands) {
    for (const Command command : commands) {
      controller.execute(command);
    }
  }

  std::string shown() const { return writeMoveList(game.position().moves()); }
  std::string mainLine() const {
    return writeMoveList(replayMainLine(game.tree()).position.moves());
  }
  std::optional<int> best() const { return controller.scores().best().moves(); }
  bool isUnsaved() const { return controller.document().hasUnsavedEdits(); }
  const DocumentFacts& facts() const { return controller.document().facts(); }

  void goTo(int depth) {
    controller.perform([&] { controller.review().goTo(depth); });
  }

  void comment(const std::string& text) {
    controller.perform([&] { controller.session().setComment(text); });
  }

  void prefer(const Preferences& preferences) {
    controller.perform([&] { controller.setPreferences(preferences); });
  }

  /// Lets time pass, with the alarm going off as it was set.
  void wait(Milliseconds time) {
    while (alarm && *alarm <= time) {
      time -= *alarm;
      now += *std::exchange(alarm, std::nullopt);
      controller.tick();
    }
    now += time;
    alarm = alarm ? std::optional(*alarm - time) : std::nullopt;
  }

  const MatchState& match() const { return controller.session().match(); }

  void startGame(Variant variant) { startWith({variant}); }

  void startWith(const GameSetup& setup) {
    window.setup = setup;
    controller.execute(Command::NewGame);
  }

  void open(const std::string& path, int index = 0) {
    window.game = index;
    controller.perform([&] { controller.opener().open(path); });
  }

  void openText(const std::string& text, int index = 0) {
    files.contents["game.sgf"] = text;
    open("game.sgf", index);
  }

  void saveAs(const std::string& path, std::string_view format = "sgf") {
    window.target = {path, formatWithKeyword(format)};
    controller.execute(Command::SaveAs);
  }

  /// The next start of the program, after a kill at this moment.
  Program relaunched(Controller::Start how = Controller::Start::Resume) const {
    MemoryAutosave slots;
    slots.slots = autosave.slots;
    MemoryArchive games;
    games.games = archive.games;
    return {.settings = settings,
            .autosave = slots,
            .archive = games,
            .files = files,
            .start = how,
            .draws = draws};
  }

  /// The same after quitting.
  Program reopened() {
    BOOST_REQUIRE(controller.close(true));
    return relaunched();
  }

  MemorySettings settings;
  MemoryAutosave autosave;
  MemoryArchive archive;
  MemoryFiles files;
  Controller::Start start = Controller::Start::Resume;
  unsigned draws = 0;
  Instant now;
  std::optional<Milliseconds> alarm;
  std::vector<Sound> sounds;
  ManualEngine engine;
  ManualEngine analyst;
  ManualEngine librarian;
  std::weak_ptr<OutsideRequest> outside;
  std::string today = "2026-12-25";
  ScriptedWindow window;
  std::string lastEncoding;
  Controller controller{{.settings = settings,
                         .autosave = autosave,
                         .archive = archive,
                         .files = files,
                         .engine = engine,
                         .analyst = analyst,
                         .librarian = librarian,
                         .window = window,
                         .decode =
                             [this](std::string bytes, const std::string& encoding) {
                               lastEncoding = encoding;
                               return DecodedText{std::move(bytes)};
                             },
                         .clock = [this] { return now; },
                         .alarm = [this](std::optional<Milliseconds> delay) { alarm = delay; },
                         .calendar = [this] { return today + " 17:04:05"; },
                         .randomNumber = [this] { return ++draws; },
                         .play = [this](Sound sound) { sounds.push_back(sound); },
                         .outside =
                             [this](OutsideRequest request) {
                               auto running = std::make_shared<OutsideRequest>(std::move(request));
                               outside = running;
                               return running;
                             }},
                        start};
  const Game& game = controller.game();
};

}  // namespace gomoku::test
