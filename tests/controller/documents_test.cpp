#include "table.hpp"

namespace gomoku::test {

BOOST_FIXTURE_TEST_SUITE(documents, Table)

BOOST_AUTO_TEST_CASE(a_file_that_cannot_be_opened_leaves_the_game) {
  enter("h8");
  open("nowhere.sgf");
  BOOST_TEST(noticeOf<notice::NotRead>() != nullptr);
  openText("(;GM[3];B[e2e4])");
  BOOST_TEST(noticeOf<notice::NotUnderstood>() != nullptr);
  BOOST_TEST(shown() == "h8");
  BOOST_TEST(controller.documents().recentFiles().empty());
}

BOOST_AUTO_TEST_CASE(an_illegal_tail_is_reported_kept_and_played_past) {
  openText("(;SZ[15];B[hh];W[ig];B[hh]C[tail])");
  BOOST_TEST(noticeOf<notice::Opened>()->stop.value().number == 3);
  enter("a1");
  save("game.sgf", RecordFormat::Sgf);
  BOOST_TEST(files.contents["game.sgf"].find("C[tail]") != std::string::npos);
  open("game.sgf");
  BOOST_TEST(shown() == "h8i9a1");
}

BOOST_AUTO_TEST_CASE(r5_an_opened_record_sets_no_best_result) {
  openText("h8h7i8i7j8j7k8k7");
  enter("l8");
  BOOST_TEST(game.position().isWon());
  BOOST_TEST(!controller.best());
}

BOOST_AUTO_TEST_CASE(the_other_games_of_a_file_survive_an_edit_a_relaunch_and_a_save) {
  openText("(;GN[one];B[aa])(;GN[two]XY[z];B[bb])(;GN[three];B[cc])", 1);
  controller.setComment("a ] \\ 好");
  Table next = relaunched();
  BOOST_TEST(next.controller.hasUnsavedEdits());
  next.save("game.sgf", RecordFormat::Sgf);
  BOOST_TEST(!next.controller.hasUnsavedEdits());
  BOOST_TEST(!next.relaunched().controller.hasUnsavedEdits());
  for (const auto& [index, moves] : {std::pair{0, "a15"}, {2, "c13"}, {1, "b14"}}) {
    next.open("game.sgf", index);
    BOOST_TEST(next.shown() == moves);
  }
  BOOST_TEST(next.game.timeline().notes().comment == "a ] \\ 好");
  BOOST_TEST(next.files.contents["game.sgf"].find("XY[z]") != std::string::npos);
}

BOOST_AUTO_TEST_CASE(a_failed_save_leaves_the_edits_unsaved_and_undo_does_not_drop_them) {
  enter("a1");
  openText("h8");
  enter("i9");
  files.fault = FileFault::DiskFull;
  save("game.sgf", RecordFormat::Sgf);
  BOOST_TEST(noticeOf<notice::NotWritten>()->fault == FileFault::DiskFull);
  run({Command::Undo, Command::Undo, Command::Undo});
  BOOST_TEST(controller.hasUnsavedEdits());
}

BOOST_AUTO_TEST_CASE(a_poorer_format_takes_the_line_on_show_and_names_the_rest) {
  enter("h8 i9");
  BOOST_TEST(controller.documents().lossesAs(RecordFormat::MoveList).empty());
  run({Command::Undo});
  enter("g9");
  BOOST_CHECK(controller.documents().lossesAs(RecordFormat::Psq) == std::vector{Loss::Variations});
  save("line.pos", RecordFormat::MoveList);
  BOOST_TEST(files.contents["line.pos"] == "h8g9\n");
}

BOOST_AUTO_TEST_CASE(copied_text_is_a_move_list_only_where_that_is_enough) {
  enter("h8 i9");
  BOOST_TEST(controller.documents().shortestText() == "h8i9");
  controller.startGame({Rule::Renju});
  enter("h8");
  BOOST_TEST(controller.documents().shortestText().starts_with("(;"));
}

BOOST_AUTO_TEST_CASE(recent_files_are_unique_newest_first_and_few) {
  for (const char name : std::string("abcdefghijkc")) {
    save({name}, RecordFormat::Sgf);
  }
  const std::vector<std::string> expected{"c", "k", "j", "i", "h", "g", "f", "e", "d"};
  BOOST_TEST(relaunched().controller.documents().recentFiles() == expected);
  run({Command::ClearRecentFiles});
  BOOST_TEST(relaunched().controller.documents().recentFiles().empty());
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace gomoku::test
