#include "gomoku/controller/settings/training_progress.hpp"
#include "gomoku/platform/autosave_folder.hpp"
#include "settings_file.hpp"
#include "support/program.hpp"

// The samples in tests/stored are what players have on their disks. They are never edited.
namespace gomoku::test {

namespace {

struct StoredFiles : ScratchFolder {
  /// What the scratch folder holds, read through the real stores.
  Disk storedDisk() const {
    Disk disk;
    disk.settings.values = ConfigStore(path().wstring()).read();
    if (const auto game = AutosaveFolder(path().wstring()).claim()) {
      disk.autosave.slots = {*game};
    }
    if (const auto study = AutosaveFolder((path() / "study").wstring()).claim()) {
      disk.studyAutosave.slots = {*study};
    }
    return disk;
  }
};

}  // namespace

BOOST_FIXTURE_TEST_SUITE(stored_formats, StoredFiles)

BOOST_AUTO_TEST_CASE(settings_version_1_opens) {
  fs::copy(GOMOKU_STORED "/settings-1", path());
  const Program program(storedDisk());
  const Preferences expected{.language = Language::TraditionalChinese,
                             .boardStyle = BoardStyle::Dark,
                             .moveNumbers = true,
                             .coordinates = false,
                             .oneClickPlaces = true,
                             .coverDisguisesTitle = true,
                             .resume = false,
                             .moveListOpen = true};
  BOOST_CHECK(program.controller.preferences() == expected);
  BOOST_TEST(program.best().value() == 11);
  BOOST_TEST(program.controller.display().recentFiles().at(0) == "/games/棋譜 1.sgf");
}

BOOST_AUTO_TEST_CASE(autosave_version_1_opens) {
  fs::copy(GOMOKU_STORED "/autosave-1", path());
  Program program(storedDisk());
  BOOST_CHECK(program.game().position().variant() == (Variant{Rule::Standard, 13}));
  BOOST_TEST(program.shown() == "g7f6");
  BOOST_TEST(program.game().timeline().notes().comment == "好棋");
  BOOST_TEST(program.game().cursor() == at("c3"));
  BOOST_TEST(program.kind() == ActivityKind::Study);
  BOOST_TEST(program.facts().file.value().name == "/games/棋譜 1.sgf");
  BOOST_TEST(program.facts().collection->index == 1);
  BOOST_TEST(program.isUnsaved());
  program.run({Command::Redo});
  BOOST_TEST(program.shown() == "g7f6e5");

  Program migrated = program.relaunched();
  BOOST_TEST(migrated.autosave.slots.empty());
  BOOST_TEST(migrated.studyAutosave.slots.at(0).game.starts_with('{'));
  BOOST_TEST(migrated.shown() == "g7f6e5");
  migrated.files.contents["/games/棋譜 1.sgf"] = "(;B[hh])";
  migrated.run({Command::Save});
  BOOST_TEST(migrated.window.asked == "changed");
  BOOST_TEST(movesOf(migrated.files.contents["/games/棋譜 1.sgf"]) == "a15");
}

BOOST_AUTO_TEST_CASE(version_1_holds_the_opponent_and_the_scores) {
  fs::copy(GOMOKU_STORED "/autosave-1-computer", path());
  fs::copy(GOMOKU_STORED "/settings-1-scores", path());
  const Program program(storedDisk());
  BOOST_TEST(program.shown() == "h8i9");
  BOOST_CHECK(program.engine.lastPlayer == (ComputerPlayer{4, 42, true}));
  BOOST_TEST(program.activity().seats().secondColour() == Stone::Black);
  BOOST_TEST(program.scores().byLevel().at(2).wins == 7);
  BOOST_TEST(program.scores().byLevel().at(2).losses == 3);
}

BOOST_AUTO_TEST_CASE(autosave_version_2_opens) {
  fs::copy(GOMOKU_STORED "/autosave-2", path());
  Program program(storedDisk());
  BOOST_CHECK(program.game().tree().variant() == (Variant{Rule::Standard, 13}));
  BOOST_TEST(program.shown() == "g7f6");
  BOOST_TEST(program.game().timeline().notes().comment == "好棋ok");
  BOOST_TEST(program.game().cursor() == at("c3"));
  BOOST_TEST(program.facts().collection->record->gameCount() == 2);
  BOOST_TEST(program.isUnsaved());
  program.run({Command::Redo});
  BOOST_TEST(program.shown() == "g7f6e5");
}

BOOST_AUTO_TEST_CASE(version_2_holds_the_opponent_and_the_last_choices) {
  fs::copy(GOMOKU_STORED "/autosave-2-computer", path());
  fs::copy(GOMOKU_STORED "/settings-1-new-game", path());
  const Program program(storedDisk());
  const GameSetup setup{{Rule::Renju}, true, Stone::White, {4, 42, true}};
  BOOST_TEST(program.shown().ends_with("a1"));
  BOOST_CHECK(program.activity().seats() == setup.match().seats);
  BOOST_CHECK(gameSetupIn(ConfigStore(path().wstring()).read()) == setup);
}

BOOST_AUTO_TEST_CASE(version_2_holds_a_match_in_mid_opening) {
  fs::copy(GOMOKU_STORED "/autosave-2-match", path());
  fs::copy(GOMOKU_STORED "/settings-1-match", path());
  const Program program(storedDisk());
  const MatchState& match = program.match();
  BOOST_TEST(program.shown() == "h8h9");
  BOOST_TEST(match.score().wins[0] == 1);
  BOOST_TEST(match.timeLeft[1].count() == 899'087);

  const Settings settings = ConfigStore(path().wstring()).read();
  const GameSetup setup = gameSetupIn(settings).value();
  BOOST_CHECK((setup.options.clock == TimeControl{ClockKind::SuddenDeath, {900, 900}}));
  BOOST_CHECK(setup.opening == OpeningRule::Swap2);
  BOOST_TEST(pairHistoryIn(settings, setup.names).tally.wins[0] == 1);
}

BOOST_AUTO_TEST_CASE(version_2_opens_with_a_stone_set_up_against_its_opening_rule) {
  fs::copy(GOMOKU_STORED "/autosave-2-opening-setup", path());
  Program program(storedDisk());
  program.engine.finishJobs();
  program.enter("i9");
  program.engine.reply(at("j10"));
  BOOST_TEST(program.game().board().stoneCount() == 3);
}

BOOST_AUTO_TEST_CASE(a_result_that_version_2_let_a_player_type_leaves_the_match_and_is_kept) {
  fs::copy(GOMOKU_STORED "/autosave-2-typed-result", path());
  const Program program = Program(storedDisk()).relaunched();
  BOOST_TEST(program.shown() == "h8i9j10");
  BOOST_CHECK(!program.game().timeline().result() && program.match().score() == Tally());
  BOOST_TEST(program.scores().historyOf({"Ann", "Bob"}).tally.games() == 0);
  BOOST_REQUIRE(program.archive.games.size() == 1U);
  BOOST_TEST(contains(program.archive.games[0].second, "RE[B+R"));
}

BOOST_AUTO_TEST_CASE(a_record_of_version_2_goes_to_study_and_the_game_behind_it_resumes) {
  Program earlier;
  earlier.enter("a1");
  Disk disk = earlier.afterKill();
  for (const char* const sample : {"/autosave-2-pasted", "/autosave-2-puzzle"}) {
    const std::string folder = GOMOKU_STORED + std::string(sample);
    disk.autosave.slots.push_back({.game = contentOf(folder + "/1.game")});
  }
  Program program = Program(disk).relaunched();
  BOOST_TEST(program.shown() == "h8i9j10");
  program.run({Command::BackToGame});
  BOOST_TEST(program.shown() == "a1");
  BOOST_TEST(program.archive.games.size() == 1U);
}

BOOST_AUTO_TEST_CASE(autosave_version_3_opens) {
  fs::copy(GOMOKU_STORED "/autosave-3", path(), fs::copy_options::recursive);
  Program program(storedDisk());
  BOOST_TEST(program.shown() == "h8a1");
  BOOST_TEST(program.isUnsaved());
  BOOST_TEST(program.facts().file.value().encoding == "Big5");
  program.run({Command::BackToGame});
  BOOST_TEST(program.shown() == "h8i9");
  BOOST_TEST(program.match().score().wins[0] == 1);
  BOOST_TEST(program.match().deepestIncrement == 3);
  BOOST_TEST(program.activity().document().isWherePlayGoesOn());
}

BOOST_AUTO_TEST_CASE(training_version_1_opens) {
  fs::copy(GOMOKU_STORED "/settings-1-training", path());
  const TrainingProgress progress = progressIn(ConfigStore(path().wstring()).read());
  BOOST_TEST(progress.solved.size() == 1U);
  BOOST_TEST(progress.mistakesDue(dayOf("2026-12-26")).empty());
  BOOST_CHECK(progress.mistakesDue(dayOf("2026-12-27")).at(0).goal == Puzzle::Goal::Defend);
}

BOOST_AUTO_TEST_CASE(every_tick_of_training_version_1_has_its_exercise) {
  fs::copy(GOMOKU_STORED "/settings-1-training-all", path());
  ConfigStore store(path().wstring());
  BOOST_REQUIRE(editProgress(store, [](TrainingProgress& each) { each.strength.noteSuccess(1); }));
  const TrainingProgress progress = progressIn(store.read());
  const auto isSolved = [&](const Exercise& each) { return progress.solved.contains(each.id); };
  BOOST_TEST(std::ranges::count_if(courseLessons(), isSolved) == 9);
  BOOST_TEST(std::ranges::count_if(coursePuzzles(), isSolved) == 515);
  BOOST_TEST(progress.mistakes.at(0).interval == 3);
  // The stored length was that of some win, and this position has a quicker one.
  BOOST_TEST(progress.mistakesDue(dayOf("2026-12-27")).at(0).moves == 0);
}

BOOST_AUTO_TEST_CASE(training_version_2_opens) {
  fs::copy(GOMOKU_STORED "/settings-1-training-2", path());
  const TrainingProgress progress = progressIn(ConfigStore(path().wstring()).read());
  BOOST_TEST(progress.solved.size() == 2U);
  BOOST_TEST(progress.strength.grade() == 3);
  BOOST_CHECK(progress.mistakesDue(dayOf("2026-12-31")).at(0).mistake == at("j8"));
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace gomoku::test
