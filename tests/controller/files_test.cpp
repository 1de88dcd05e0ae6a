#include "support/program.hpp"

namespace gomoku::test {

BOOST_FIXTURE_TEST_SUITE(files_and_clipboard, Program)

using enum Command;

BOOST_AUTO_TEST_CASE(a_file_that_cannot_be_opened_leaves_the_game) {
  enter("h8");
  open("nowhere.sgf");
  BOOST_TEST(noticeOf<notice::NotRead>() != nullptr);
  openText("(;GM[3];B[e2e4])");
  BOOST_TEST(noticeOf<notice::NotUnderstood>() != nullptr);
  BOOST_TEST(shown() == "h8");
  BOOST_TEST(controller.display().recentFiles().empty());
}

BOOST_AUTO_TEST_CASE(an_illegal_tail_is_reported_kept_and_played_past) {
  openText("(;SZ[15];B[hh];W[ig];B[hh]C[tail])");
  BOOST_TEST(noticeOf<notice::Opened>()->stop.value().number == 3);
  enter("a1");
  run({Save});
  BOOST_TEST(contains(files.contents["game.sgf"], "C[tail]"));
  open("game.sgf");
  BOOST_TEST(shown() == "h8i9a1");
}

BOOST_AUTO_TEST_CASE(r5_an_opened_record_sets_no_best_result) {
  openText("h8h7i8i7j8j7k8k7");
  enter("l8");
  BOOST_TEST(game().position().isWon());
  BOOST_TEST(!best());
}

BOOST_AUTO_TEST_CASE(the_other_games_of_a_file_survive_an_edit_a_relaunch_and_a_save) {
  openText("(;CA[Big5]GN[一];B[aa])(;GN[two]XY[z];B[bb])(;GN[三];B[cc])\n(;GN[broken];B[?!])", 1);
  comment("a ] \\ 好");
  Program next = relaunched();
  BOOST_TEST(next.isUnsaved());
  next.run({Save});
  BOOST_TEST(next.window.asked.empty());
  BOOST_TEST(!next.relaunched().isUnsaved());
  for (const auto& [index, moves] : {std::pair{0, "a15"}, {2, "c13"}, {1, "b14"}}) {
    next.open("game.sgf", index);
    BOOST_TEST(next.shown() == moves);
  }
  BOOST_TEST(next.game().timeline().notes().comment == "a ] \\ 好");
  for (const char* part : {"XY[z]", "CA[UTF-8]GN[一]", "CA[UTF-8]GN[三]", "(;GN[broken];B[?!])"}) {
    BOOST_TEST(contains(next.files.contents["game.sgf"], part), part);
  }
}

BOOST_AUTO_TEST_CASE(a_download_is_saved_as_sgf_with_all_its_games) {
  openText("[Black \"ann\"]\n1. h8 i9 *\n[Black \"bob\"]\n1. a1 *\n", 1);
  window.target = {"all.sgf", &fullFormat()};
  run({Save});
  const Record saved = recordOf(files.contents["all.sgf"]);
  BOOST_TEST(saved.game(0).tree.info().black == "ann");
  BOOST_TEST(movesOf(saved.game(1).tree) == "a1");
}

BOOST_AUTO_TEST_CASE(a_failed_save_leaves_the_edits_unsaved_and_undo_does_not_drop_them) {
  enter("a1");
  openText("h8");
  enter("i9");
  files.fault = FileFault::DiskFull;
  run({Save});
  BOOST_TEST(noticeOf<notice::NotWritten>()->fault == FileFault::DiskFull);
  run({Undo, Undo, Undo});
  BOOST_TEST(isUnsaved());
  window.onUnsaved = WindowPort::OnUnsaved::Save;
  BOOST_TEST(!controller.close(true));
}

BOOST_AUTO_TEST_CASE(a_poorer_format_takes_the_line_on_show_and_names_the_rest) {
  enter("h8 i9");
  saveAs("line.pos", "pos");
  BOOST_TEST(window.asked.empty());
  run({StepBack});
  enter("g9");
  run({Save});
  BOOST_CHECK(window.losses == std::vector{Loss::Variations});
  BOOST_TEST(files.contents["line.pos"] == "h8g9\n");
}

BOOST_AUTO_TEST_CASE(a_file_that_changed_on_the_disk_is_not_overwritten_unasked) {
  openText("(;RU[0];B[hh])");
  enter("a1");
  const std::string theirs = "(;RU[0];B[hh];W[bb])";
  files.contents["game.sgf"] = theirs;
  files.contents["game (2).sgf"] = "taken";
  Program resumed = relaunched();
  for (Program* const program : {static_cast<Program*>(this), &resumed}) {
    program->window.onChangedFile = WindowPort::OnChangedFile::Cancel;
    program->run({Save});
    BOOST_TEST(program->isUnsaved());
    program->window.onChangedFile = WindowPort::OnChangedFile::KeepBoth;
    program->run({Save, Save});
    BOOST_TEST(program->window.asked == "changed changed");
    BOOST_TEST(program->files.contents["game.sgf"] == theirs);
    BOOST_TEST(movesOf(program->files.contents["game (3).sgf"]) == "h8a1");
  }
  files.contents["game (3).sgf"] = theirs;
  window.onChangedFile = WindowPort::OnChangedFile::Overwrite;
  run({Save});
  BOOST_TEST(movesOf(files.contents["game (3).sgf"]) == "h8a1");
}

BOOST_AUTO_TEST_CASE(saving_over_a_file_asks_before_its_other_text_is_lost) {
  window.onLosses = WindowPort::OnLosses::Cancel;
  using enum Loss;
  const std::string psq = "Piskvorky 15x15, 0:0, 0\n";
  for (const auto& [text, loss] : std::vector<std::pair<std::string, Loss>>{
           {"My game\nh8 i9\n", SkippedText},
           {"h8 i9 Black leads", SkippedText},
           {"Moves: h8 i9", SkippedText},
           {"Dear Ann,\n(;B[hh])", TextOutsideGames},
           {"(;B[hh]) Enjoy!", TextOutsideGames},
           {"(;B[hh]\n---\n)", SkippedText},
           {"(;B[hh](;W[ig])(;W[oops]))", BrokenVariations},
           {psq + "8,8,1500\n-1\n", MoveTimes},
           {psq + "8,8,0\n-1\nWell played\n", SkippedText},
           {"See:\n" + psq + "8,8,0\n-1\n", TextOutsideGames}}) {
    BOOST_TEST_INFO_SCOPE(text);
    openText(text);
    enter("a1");
    Program next = relaunched();
    next.window.onLosses = WindowPort::OnLosses::Cancel;
    next.run({Save});
    BOOST_CHECK(next.window.losses == std::vector{loss});
    BOOST_TEST(next.files.contents["game.sgf"] == text);
    next.saveAs("other.sgf");
    BOOST_TEST(next.window.asked == "losses");
    BOOST_TEST(!next.isUnsaved());
  }
}

BOOST_AUTO_TEST_CASE(saving_over_a_download_asks_about_its_notes_under_any_name) {
  const std::string download = "Round 1, my notes\n[Black \"ann\"]\n1. h8 i9 *\n";
  openText(download);
  BOOST_TEST(!noticeOf<notice::Opened>()->remarks.empty());
  files.contents["link.sgf"] = download;
  window.onLosses = WindowPort::OnLosses::Cancel;
  for (const char* const path : {"game.sgf", "link.sgf"}) {
    saveAs(path);
    BOOST_CHECK(std::exchange(window.losses, {}) == std::vector{Loss::TextOutsideGames});
    BOOST_TEST(files.contents[path] == download);
  }
}

BOOST_AUTO_TEST_CASE(text_whose_encoding_was_guessed_is_not_saved_over_its_file_unasked) {
  const std::string text = "(;PB[x];B[hh])(;B[aa])";
  guessesEncoding = true;
  openText(text);
  run({NextGame});
  enter("b2");
  Program next = relaunched();
  next.guessesEncoding = true;
  next.window.onLosses = WindowPort::OnLosses::Cancel;
  next.run({Save});
  BOOST_CHECK(next.window.losses == std::vector{Loss::GuessedEncoding});
  BOOST_TEST(next.files.contents["game.sgf"] == text);

  window.encoding = "GBK";
  run({ReopenWithEncoding});
  enter("b2");
  Program chosen = relaunched();
  chosen.guessesEncoding = true;
  chosen.run({Save});
  BOOST_TEST(chosen.window.asked.empty());
  BOOST_TEST(!chosen.isUnsaved());
}

BOOST_AUTO_TEST_CASE(edits_that_were_not_to_be_saved_do_not_come_back) {
  openText("(;B[hh])");
  enter("a1");
  const Program next = reopened();
  BOOST_TEST(window.asked == "unsaved");
  BOOST_TEST(next.game().timeline().isBlank());
  BOOST_TEST(next.archive.games.empty());
}

BOOST_AUTO_TEST_CASE(a_window_started_for_a_file_never_hides_the_game_in_progress) {
  enter("h8");
  Program viewer = relaunched(Workspace::Start::ForFile);
  viewer.openText("a1a2");
  viewer.run({StepBack});
  BOOST_TEST(viewer.relaunched().shown() == "h8");
  viewer.enter("b2");
  Program afterKill = viewer.relaunched();
  BOOST_TEST(afterKill.shown() == "a1b2");
  for (Program* const program : {&viewer, &afterKill}) {
    program->run({Save});
    BOOST_TEST(program->relaunched().shown() == "h8");
    BOOST_TEST(program->reopened().shown() == "h8");
  }
}

BOOST_AUTO_TEST_CASE(what_could_not_be_read_back_is_not_written_and_still_resumes) {
  const int depth = GameSizeLimits().depth;
  const std::string deepest =
      "(;" + repeated("(;C[x]", depth - 1) + ";B[hh]" + repeated(")(;C[y])", depth - 1) + ")";
  openText(deepest);
  run({StepBack});
  enter("a1");
  run({Save});
  BOOST_TEST(noticeOf<notice::NotReadable>()->error.fault == RecordFault::TooDeep);
  BOOST_TEST(files.contents["game.sgf"] == deepest);
  run({PromoteVariation});
  BOOST_TEST(relaunched().shown() == "a1");
  run({Restart});
  saveAs("empty.pos", "pos");
  BOOST_TEST(!files.exists("empty.pos"));
}

BOOST_AUTO_TEST_CASE(a_guessed_rule_is_never_saved_as_a_fact) {
  openText("h8i9");
  saveAs("guess.sgf");
  BOOST_TEST(!contains(files.contents["guess.sgf"], "RU["));
  startGame({Rule::Renju});
  window.clipboard = "h8i9j10";
  run({Paste});
  BOOST_TEST(noticeOf<notice::Opened>()->guessedRule.value() == Rule::Renju);
  BOOST_TEST(relaunched().game().tree().variant().rule == Rule::Renju);
  saveAs("pasted.sgf");
  const GameTree saved = gameOf(files.contents["pasted.sgf"]);
  BOOST_TEST(saved.variant().rule == Rule::Renju);
  BOOST_TEST(saved.info().ruleIsGuessed);
  window.clipboard = "(;RU[Standard];B[hh])";
  run({Paste});
  BOOST_TEST(game().tree().variant().rule == Rule::Standard);
}

BOOST_AUTO_TEST_CASE(new_game_remembers_its_choices_past_a_record_and_a_relaunch) {
  const GameSetup setup{{Rule::Standard, 19}, true, Stone::White, {4, 42, true}};
  startWith(setup);
  openText("(;RU[Renju];B[hh])");
  run({NewGame});
  BOOST_CHECK(window.offered == setup);
  openText(kNineMoveWin);
  Program next = reopened();
  next.run({NewGame});
  BOOST_CHECK(next.window.offered == setup);
  BOOST_TEST(next.game().board().size() == 19);
}

BOOST_AUTO_TEST_CASE(a_saved_game_has_its_result_date_and_program) {
  enter(kNineMoveWin);
  saveAs("won.sgf");
  BOOST_TEST(contains(files.contents["won.sgf"],
                      "AP[wxgomoku:" GOMOKU_VERSION "]RU[Freestyle]DT[2026-12-25]RE[B+];"));
  run({Undo});
  enter("a1");
  run({Save});
  BOOST_TEST(!contains(files.contents["won.sgf"], "RE["));
  openText("(;DT[1999]AP[x:1]RE[W+Resign];B[hh])");
  enter("a1");
  run({Save});
  BOOST_TEST(contains(files.contents["game.sgf"], "SZ[15]DT[1999]AP[x:1]RE[W+Resign];"));
}

BOOST_AUTO_TEST_CASE(the_file_on_show_or_one_that_failed_reopens_with_an_encoding) {
  BOOST_TEST(!controller.isEnabled(ReopenWithEncoding));
  openText("(;B[aa])(;B[bb])", 1);
  window.encoding = "Big5";
  window.game = 0;
  run({ReopenWithEncoding});
  BOOST_TEST(lastEncoding == "Big5");
  BOOST_TEST(shown() == "b14");
  files.contents["bad.sgf"] = "(;C[";
  open("bad.sgf");
  BOOST_TEST(controller.opener().pathToReopen() == "bad.sgf");
}

BOOST_AUTO_TEST_CASE(copied_text_is_a_move_list_only_where_that_is_enough) {
  enter("h8 i9");
  run({Copy});
  BOOST_TEST(window.clipboard == "h8i9");
  startGame({Rule::Renju});
  enter("h8");
  run({Copy});
  BOOST_TEST(window.clipboard.starts_with("(;"));
}

BOOST_AUTO_TEST_CASE(recent_files_are_unique_newest_first_and_few) {
  for (const char name : std::string("abcdefghijkc")) {
    saveAs({name});
  }
  const std::vector<std::string> expected{"c", "k", "j", "i", "h", "g", "f", "e", "d"};
  BOOST_TEST(relaunched().controller.display().recentFiles() == expected);
  run({ClearRecentFiles});
  BOOST_TEST(relaunched().controller.display().recentFiles().empty());
}

BOOST_AUTO_TEST_CASE(edits_are_saved_beside_a_file_that_is_to_be_decoded_again) {
  openText("(;B[aa])");
  enter("h8");
  window.encoding = "Big5";
  window.onUnsaved = WindowPort::OnUnsaved::Save;
  window.target = {"copy.sgf", &fullFormat()};
  run({Command::ReopenWithEncoding});
  BOOST_TEST(window.suggestion == "game (2).sgf");
  BOOST_TEST(files.contents["game.sgf"] == "(;B[aa])");
  BOOST_TEST(movesOf(files.contents["copy.sgf"]) == "a15h8");
  BOOST_TEST(shown() == "a15");
  BOOST_TEST(lastEncoding == "Big5");
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace gomoku::test
