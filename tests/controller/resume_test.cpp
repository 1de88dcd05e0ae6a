#include "support/program.hpp"

namespace gomoku::test {

BOOST_FIXTURE_TEST_SUITE(resume, Program)

BOOST_AUTO_TEST_CASE(the_game_comes_back_with_its_history_cursor_rule_and_size) {
  startGame({Rule::Standard, 19});
  enter("h8 i9 s19");
  run({Command::Undo});
  links.board.type('C');
  links.board.type('3');
  Program next = relaunched();
  BOOST_CHECK(next.game().position() == game().position());
  BOOST_TEST(next.game().cursor() == at("c3"));
  next.run({Command::Redo});
  BOOST_TEST(next.shown() == "h8i9s19");
}

BOOST_AUTO_TEST_CASE(r5_a_relaunch_neither_forgives_a_take_back_nor_counts_as_one) {
  enter("h8 h7 i8 i7 j8 j7 k8 k7");
  Program honest = relaunched();
  honest.enter("l8");
  BOOST_TEST(honest.best().value() == 9);
  run({Command::Undo, Command::Redo});
  Program helped = relaunched();
  helped.enter("l8");
  BOOST_TEST(!helped.best());
}

BOOST_AUTO_TEST_CASE(a_finished_game_starts_afresh_unless_it_is_undone) {
  enter(kNineMoveWin);
  BOOST_TEST(relaunched().game().timeline().isBlank());
  run({Command::Undo});
  BOOST_TEST(relaunched().game().position().moveCount() == 8);
}

BOOST_AUTO_TEST_CASE(the_cursor_does_not_write_the_game_again) {
  enter("h8");
  const std::size_t bytes = autosave.bytesWritten;
  run({Command::CursorUp, Command::Undo});
  BOOST_TEST(autosave.bytesWritten == bytes);
}

BOOST_AUTO_TEST_CASE(the_preference_erases_and_stops_it) {
  enter("h8");
  prefer({.resume = false});
  enter("i9");
  BOOST_TEST(autosave.slots.empty());
  prefer({});
  BOOST_TEST(relaunched().shown() == "h8i9");
}

BOOST_AUTO_TEST_CASE(an_edit_writes_little_however_large_the_file) {
  const std::string large = "(;B[hh]C[" + std::string(100'000, 'x') + "])";
  openText(large + large);
  enter("b2");
  Program resumed = relaunched();
  for (Program* const program : {static_cast<Program*>(this), &resumed}) {
    const std::size_t before = program->studyAutosave.bytesWritten;
    program->goTo(1);
    program->comment(std::string(100'001, 'x'));
    program->enter("a1");
    BOOST_TEST(program->studyAutosave.bytesWritten - before < 2000U);
    BOOST_TEST(sameGame(program->relaunched().game().tree(), program->game().tree()));
  }
}

BOOST_AUTO_TEST_CASE(clearing_a_comment_that_was_a_step_leaves_the_position) {
  openText("(;B[hh];C[pause];W[ig];B[jf])");
  goTo(2);
  comment("");
  BOOST_TEST(relaunched().shown() == "h8");
  goTo(3);
  BOOST_TEST(relaunched().shown() == "h8i9");
}

BOOST_AUTO_TEST_CASE(a_cut_at_any_byte_loses_only_what_lay_behind_it) {
  enter("h8 i9");
  run({Command::CursorUp});
  const AutosaveStore::Content whole = autosave.slots.at(0);
  for (std::size_t length = 1; length < whole.game.size(); ++length) {
    autosave.slots = {{whole.game.substr(0, length), whole.place}};
    Program next = relaunched();
    if (length <= whole.game.find('\n')) {
      BOOST_REQUIRE(next.says(notice::Plain::AutosaveDamaged));
      BOOST_REQUIRE(next.autosave.aside == autosave.slots[0].game);
    } else {
      next.enter("a1");
      BOOST_REQUIRE(next.relaunched().shown() == "h8a1");
    }
  }
  for (std::size_t length = 0; length + 1 < whole.place.size(); ++length) {
    autosave.slots = {{whole.game, whole.place.substr(0, length)}};
    BOOST_REQUIRE(relaunched().game().cursor() == at("i9"));
  }
}

BOOST_AUTO_TEST_CASE(a_failure_is_told_and_play_goes_on_and_saving_recovers) {
  autosave.writable = false;
  enter("h8");
  BOOST_TEST(says(notice::Plain::AutosaveFailed));
  enter("i9");
  BOOST_TEST(controller.display().isAutosaveFailing());
  autosave.writable = true;
  run({Command::CursorUp});
  BOOST_TEST(!controller.display().isAutosaveFailing());
  BOOST_TEST(relaunched().shown() == "h8i9");
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace gomoku::test
