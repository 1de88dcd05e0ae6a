#pragma once

#include "gomoku/controller/controller.hpp"
#include "support/games.hpp"
#include "support/manual_engine.hpp"
#include "support/memory_files.hpp"
#include "support/memory_settings.hpp"

namespace gomoku::test {

/// A controller whose settings and time are in the test's hands.
struct Table {
  void enter(const std::vector<Point>& moves) {
    for (const Point move : moves) {
      controller.select(move);
      controller.execute(Command::Place);
    }
  }

  void enter(const std::string& moves) { enter(points(moves)); }

  template <typename Kind>
  const Kind* noticeOf() const {
    return controller.notices().currentAs<Kind>();
  }

  bool says(notice::Plain plain) const {
    return noticeOf<notice::Plain>() != nullptr && *noticeOf<notice::Plain>() == plain;
  }

  void run(std::initializer_list<Command> commands) {
    for (const Command command : commands) {
      controller.execute(command);
    }
  }

  std::string shown() const { return writeMoveList(game.position().moves()); }

  void open(const std::string& path, int index = 0) {
    controller.withDocuments([&](Documents& documents) {
      if (auto record = documents.readFile(path)) {
        documents.open(std::move(*record), index, path);
      }
    });
  }

  void openText(const std::string& text, int index = 0) {
    files.contents["game.sgf"] = text;
    open("game.sgf", index);
  }

  void save(const std::string& path, RecordFormat format) {
    controller.withDocuments([&](Documents& documents) { documents.save(path, format); });
  }

  /// The next start of the program, after a kill at this moment.
  Table relaunched(Controller::Start how = Controller::Start::Resume) const {
    return {.settings = settings, .autosave = autosave, .files = files, .start = how};
  }

  MemorySettings settings;
  MemoryAutosave autosave;
  MemoryFiles files;
  Controller::Start start = Controller::Start::Resume;
  Instant now;
  ManualEngine engine;
  unsigned draws = 0;
  Game game;
  Controller controller{
      game,
      {settings, autosave, files, [](std::string_view, std::string_view) { return std::nullopt; },
       [this] { return now; }, engine, [this] { return ++draws; }},
      start};
};

}  // namespace gomoku::test
