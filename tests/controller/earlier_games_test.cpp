#include "support/program.hpp"

namespace gomoku::test {

BOOST_FIXTURE_TEST_SUITE(earlier_games, Program)

using enum Command;

BOOST_AUTO_TEST_CASE(a_game_won_after_a_take_back_is_kept_whole) {
  enter("h8 h7 i8 i7 j8 j7 k8 k7 a1 a2");
  run({Undo, Undo});
  enter("l8");
  Program next = reopened();
  BOOST_TEST(next.game().timeline().isBlank());
  BOOST_REQUIRE(next.archive.games.size() == 1U);
  next.openNewestEarlierGame();
  BOOST_TEST(next.game().position().isWon());
  next.run({NextVariation, StepToEnd});
  BOOST_TEST(next.shown() == "h8h7i8i7j8j7k8k7a1a2");
}

BOOST_AUTO_TEST_CASE(a_game_is_kept_once_however_often_it_leaves) {
  enter("h8 i9");
  run({Restart, Restart, Undo, Redo, Undo});
  enter("j10");
  Program next = relaunched();
  next.run({Restart});
  next.openNewestEarlierGame();
  next.enter("k11");
  next.run({BackToGame});
  BOOST_REQUIRE(next.archive.games.size() == 1U);
  BOOST_TEST(movesOf(next.archive.games[0].second) == "h8i9j10k11");
}

BOOST_AUTO_TEST_CASE(a_comment_after_the_end_survives_a_kill) {
  enter(kNineMoveWin);
  comment("Well played");
  const Program next = relaunched();
  BOOST_TEST(next.game().timeline().isBlank());
  BOOST_REQUIRE(next.archive.games.size() == 1U);
  BOOST_TEST(contains(next.archive.games[0].second, "C[Well played]"));
}

BOOST_AUTO_TEST_CASE(two_windows_that_play_on_in_one_game_both_keep_their_moves) {
  enter("h8");
  run({Restart, Undo});
  archive.games[0].second = "(;B[hh];W[aa])";
  enter("b2");
  run({Restart});
  BOOST_TEST(archive.games.size() == 2U);
}

BOOST_AUTO_TEST_CASE(nothing_is_kept_of_an_empty_board_or_a_file_that_was_only_read) {
  run({Restart});
  startWith({.againstComputer = true, .ownColour = Stone::White});
  engine.reply(at("h8"));
  openText("a1a2");
  run({Restart});
  BOOST_TEST(archive.games.empty());
  BOOST_TEST(!controller.isEnabled(Command::EarlierGames));
}

BOOST_AUTO_TEST_CASE(the_list_is_cleared_on_request_and_by_the_preference) {
  enter(kNineMoveWin);
  eraseEarlierGames();
  run({Restart});
  BOOST_TEST(archive.games.empty());
  enter(kNineMoveWin);
  prefer({.resume = false});
  run({Restart});
  enter(kNineMoveWin);
  const Program next = reopened();
  BOOST_TEST(next.archive.games.empty());
  BOOST_TEST(autosave.slots.empty());
}

BOOST_AUTO_TEST_CASE(a_game_in_progress_outlives_the_clearing_of_the_list) {
  enter("h8 a1");
  run({Restart, Undo});
  eraseEarlierGames();
  BOOST_TEST(archive.games.empty());
  run({Restart});
  BOOST_TEST(movesOf(archive.games.at(0).second) == "h8a1");
}

BOOST_AUTO_TEST_CASE(none_is_ever_dropped_and_keeping_one_does_not_list_the_others) {
  for (int number = 0; number < 1200; ++number) {
    archive.games.emplace_back(std::to_string(number), "(;B[aa])");
  }
  archive.games.emplace_back("huge", std::string(std::size_t{65} << 20U, ' '));
  enter(kNineMoveWin);
  run({Restart});
  BOOST_TEST(archive.games.size() == 1202U);
  BOOST_TEST(archive.listings == 0);
}

BOOST_AUTO_TEST_CASE(no_second_copy_is_kept_of_what_was_saved_or_only_looked_at) {
  openText("h8i9");
  enter("j10");
  run({Save, BackToGame});
  window.clipboard = "a1a2";
  run({Paste, StepBack, BackToGame});
  enter("b2 c3");
  run({FindTurningPoint, BackToGame, ToggleAnalysis, StepBack, BackToGame, RotateRecord, Undo});
  saveAs("mine.sgf");
  run({Restart});
  open("game.sgf");
  BOOST_TEST(studyAutosave.slots.empty());
  BOOST_TEST(reopened().archive.games.empty());
}

BOOST_AUTO_TEST_CASE(a_game_is_kept_if_its_file_had_no_room_for_all_of_it) {
  enter("h8 h9");
  comment("Only here");
  window.onLosses = WindowPort::OnLosses::SaveAnyway;
  saveAs("moves.pos", "pos");
  Program next = relaunched();
  next.run({Restart});
  BOOST_REQUIRE(next.archive.games.size() == 1U);
  BOOST_TEST(contains(next.archive.games.begin()->second, "Only here"));
}

BOOST_AUTO_TEST_CASE(a_finished_game_that_is_saved_whole_leaves_the_list) {
  enter(kNineMoveWin);
  comment("Only SGF has room for this");
  BOOST_TEST(archive.games.size() == 1U);
  window.onLosses = WindowPort::OnLosses::SaveAnyway;
  saveAs("moves.pos", "pos");
  BOOST_TEST(files.contents.contains("moves.pos"));
  BOOST_TEST(archive.games.size() == 1U);
  saveAs("mine.sgf");
  BOOST_TEST(archive.games.empty());
  run({Restart});
  BOOST_TEST(reopened().archive.games.empty());
}

BOOST_AUTO_TEST_CASE(an_earlier_game_that_is_opened_and_saved_stays_in_the_list) {
  enter(kNineMoveWin);
  run({Restart});
  openNewestEarlierGame();
  BOOST_TEST(game().position().moveCount() == 9);
  saveAs("mine.sgf");
  BOOST_TEST(archive.games.size() == 1U);
}

BOOST_AUTO_TEST_CASE(earlier_games_and_find_games_show_one_list_that_is_up_to_date) {
  const Explorer& list = links.games.explorer();
  enter(kNineMoveWin);
  run({FindGames});
  librarian.finishJobs();
  BOOST_TEST(list.listed() == Explorer::Listed::EarlierGames);
  BOOST_TEST(list.loader().catalogue().games().size() == 1U);
  links.games.setFilter({.player = "nobody"});
  run({Restart});
  enter(kNineMoveWin);
  run({Command::EarlierGames});
  librarian.finishJobs();
  links.games.refresh();
  BOOST_TEST(list.findings().rows.size() == 2U);
  eraseEarlierGames();
  BOOST_TEST(list.loader().catalogue().games().empty());
}

BOOST_AUTO_TEST_CASE(an_earlier_game_that_cannot_be_read_hides_no_other) {
  enter(kNineMoveWin);
  archive.games.emplace_back("broken", "Dear all,");
  run({Command::EarlierGames});
  librarian.finishJobs();
  links.games.setFilter({.result = GameFilter::Result::BlackWon});
  links.games.refresh();
  BOOST_TEST(links.games.explorer().loader().unreadable().size() == 1U);
  BOOST_TEST(links.games.explorer().findings().rows.size() == 1U);
}

BOOST_AUTO_TEST_CASE(a_game_that_cannot_be_kept_is_reported_and_stays_in_the_autosave) {
  archive.writable = false;
  enter(kNineMoveWin);
  BOOST_TEST(says(notice::Plain::GameNotKept));
  BOOST_TEST(reopened().archive.games.size() == 1U);
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace gomoku::test
