#include "controller/table.hpp"
#include "gomoku/platform/autosave_folder.hpp"
#include "settings_file.hpp"

// The samples in tests/stored are what players have on their disks. They are never edited.
namespace gomoku::test {

BOOST_FIXTURE_TEST_SUITE(stored_formats, ScratchFolder)

BOOST_AUTO_TEST_CASE(settings_version_1_opens) {
  fs::copy(GOMOKU_STORED "/settings-1", path());
  Table table{.settings = [&] {
    MemorySettings copy;
    copy.values = ConfigStore(path().wstring()).read();
    return copy;
  }()};
  const Preferences expected{.language = Language::TraditionalChinese,
                             .boardStyle = BoardStyle::Dark,
                             .moveNumbers = true,
                             .coordinates = false,
                             .oneClickPlaces = true,
                             .coverDisguisesTitle = true,
                             .resume = false,
                             .moveList = true};
  BOOST_CHECK(table.controller.preferences() == expected);
  BOOST_TEST(table.controller.best().value() == 11);
  BOOST_TEST(table.controller.documents().recentFiles().at(0) == "/games/棋譜 1.sgf");
}

BOOST_AUTO_TEST_CASE(autosave_version_1_opens) {
  fs::copy(GOMOKU_STORED "/autosave-1", path());
  Table table{.autosave = [&] {
    MemoryAutosave copy;
    copy.content = AutosaveFolder(path().wstring()).claim().value();
    return copy;
  }()};
  BOOST_CHECK(table.game.position().variant() == (Variant{Rule::Standard, 13}));
  BOOST_TEST(table.shown() == "g7f6");
  BOOST_TEST(table.game.timeline().notes().comment == "好棋");
  BOOST_TEST(table.game.cursor() == at("c3"));
  BOOST_TEST(table.controller.facts().assisted);
  BOOST_TEST(table.controller.facts().file.value().path == "/games/棋譜 1.sgf");
  BOOST_TEST(table.controller.facts().neighbours.countBefore == 1);
  BOOST_TEST(table.controller.hasUnsavedEdits());
  table.run({Command::Redo});
  BOOST_TEST(table.shown() == "g7f6e5");
}

BOOST_AUTO_TEST_CASE(version_1_holds_the_opponent_and_the_scores) {
  fs::copy(GOMOKU_STORED "/autosave-1-computer", path());
  fs::copy(GOMOKU_STORED "/settings-1-scores", path());
  MemorySettings settings;
  settings.values = ConfigStore(path().wstring()).read();
  MemoryAutosave autosave;
  autosave.content = AutosaveFolder(path().wstring()).claim().value();
  const Table table{.settings = settings, .autosave = autosave};
  BOOST_TEST(table.shown() == "h8i9");
  BOOST_CHECK(table.engine.lastOpponent == (Opponent{Stone::Black, 4, 42, true}));
  BOOST_TEST(table.controller.scoreAt(2).wins == 7);
  BOOST_TEST(table.controller.scoreAt(2).losses == 3);
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace gomoku::test
