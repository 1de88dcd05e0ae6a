#include "table.hpp"

namespace gomoku::test {

BOOST_FIXTURE_TEST_SUITE(resume, Table)

BOOST_AUTO_TEST_CASE(the_game_comes_back_with_its_history_cursor_rule_and_size) {
  controller.startGame({Rule::Standard, 19});
  enter("h8 i9 s19");
  run({Command::Undo});
  controller.type('C');
  controller.type('3');
  Table next = relaunched();
  BOOST_CHECK(next.game.position() == game.position());
  BOOST_TEST(next.game.cursor() == at("c3"));
  next.run({Command::Redo});
  BOOST_TEST(next.shown() == "h8i9s19");
}

BOOST_AUTO_TEST_CASE(r5_a_relaunch_neither_forgives_a_take_back_nor_counts_as_one) {
  enter("h8 h7 i8 i7 j8 j7 k8 k7");
  Table honest = relaunched();
  honest.enter("l8");
  BOOST_TEST(honest.controller.best().value() == 9);
  run({Command::Undo, Command::Redo});
  Table helped = relaunched();
  helped.enter("l8");
  BOOST_TEST(!helped.controller.best());
}

BOOST_AUTO_TEST_CASE(a_finished_game_starts_afresh_unless_it_is_undone) {
  enter(kNineMoveWin);
  BOOST_TEST(autosave.content.game.empty());
  run({Command::Undo});
  BOOST_TEST(relaunched().game.position().moveCount() == 8);
}

BOOST_AUTO_TEST_CASE(the_cursor_does_not_write_the_game_again) {
  enter("h8");
  const int writes = autosave.gameWrites;
  run({Command::CursorUp, Command::Undo});
  BOOST_TEST(autosave.gameWrites == writes);
}

BOOST_AUTO_TEST_CASE(the_preference_erases_and_stops_it) {
  enter("h8");
  controller.setPreferences({.resume = false});
  enter("i9");
  BOOST_TEST(autosave.content.game.empty());
  controller.setPreferences({});
  BOOST_TEST(relaunched().shown() == "h8i9");
}

BOOST_AUTO_TEST_CASE(a_cut_at_any_byte_is_set_aside_or_for_the_place_passed_over) {
  enter("h8 i9");
  run({Command::CursorUp});
  const AutosaveStore::Content whole = autosave.content;
  for (std::size_t length = 1; length < whole.game.size(); ++length) {
    autosave.content = {whole.game.substr(0, length), whole.place};
    const Table next = relaunched();
    BOOST_REQUIRE(next.says(notice::Plain::AutosaveDamaged));
    BOOST_REQUIRE(next.autosave.aside == autosave.content.game);
  }
  for (std::size_t length = 0; length < whole.place.size(); ++length) {
    autosave.content = {whole.game, whole.place.substr(0, length)};
    BOOST_REQUIRE(relaunched().game.cursor() == at("i9"));
  }
}

BOOST_AUTO_TEST_CASE(a_failure_is_told_and_play_goes_on_and_saving_recovers) {
  autosave.writable = false;
  enter("h8");
  BOOST_TEST(says(notice::Plain::AutosaveFailed));
  enter("i9");
  BOOST_TEST(controller.isAutosaveFailing());
  autosave.writable = true;
  run({Command::CursorUp});
  BOOST_TEST(!controller.isAutosaveFailing());
  BOOST_TEST(relaunched().shown() == "h8i9");
}

BOOST_AUTO_TEST_CASE(a_file_that_is_only_looked_at_leaves_the_game_in_progress) {
  enter("h8");
  Table viewer = relaunched(Controller::Start::ForFile);
  viewer.openText("a1a2");
  viewer.run({Command::StepBack});
  BOOST_TEST(viewer.relaunched().shown() == "h8");
  viewer.enter("b2");
  BOOST_TEST(viewer.relaunched().shown() == "a1b2");
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace gomoku::test
