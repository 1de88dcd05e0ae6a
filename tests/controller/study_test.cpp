#include "support/program.hpp"

namespace gomoku::test {

BOOST_FIXTURE_TEST_SUITE(study, Program)

BOOST_AUTO_TEST_CASE(a_position_is_set_up_played_on_resumed_and_undone) {
  use(Tool::White, "a1 b1 c1 d1 e2");
  use(Tool::Erase, "e2");
  run({Command::SwitchSideToMove});
  BOOST_CHECK(relaunched().game().position() == game().position());
  use(Tool::Play, "e1");
  BOOST_TEST(game().position().outcome() == Outcome::WhiteWins);
  BOOST_CHECK(!best());
  run({Command::Undo, Command::Undo, Command::Undo});
  BOOST_TEST(game().position().toMove() == Stone::Black);
  BOOST_TEST(game().board().at(at("e2")) == Stone::White);
}

BOOST_AUTO_TEST_CASE(setting_up_within_a_game_leaves_its_moves_alone) {
  enter("h8 i9");
  goTo(1);
  use(Tool::Black, "i9");
  BOOST_TEST(game().board().stoneCount() == 2);
  BOOST_TEST(mainLine() == "h8i9");
  run({Command::Undo, Command::Redo});
  BOOST_TEST(game().board().at(at("i9")) == Stone::Black);
}

BOOST_AUTO_TEST_CASE(labels_and_marks_turn_with_the_record_and_are_saved) {
  enter("a1");
  use(Tool::Label, "b1 c1");
  use(Tool::Triangle, "d1");
  links.edit.markMove(MoveMark::VeryBad);
  run({Command::RotateRecord});
  saveAs("marked.sgf");
  for (const char* const part : {";B[aa]", "LB[ab:A][ac:B]", "TR[ad]", "BM[2]"}) {
    BOOST_TEST(files.contents.at("marked.sgf").find(part) != std::string::npos, part);
  }
  run({Command::Undo});
  BOOST_TEST(shown() == "a1");
}

BOOST_AUTO_TEST_CASE(the_arrow_keys_follow_a_turned_view) {
  run({Command::RotateView, Command::CursorRight});
  BOOST_TEST(game().cursor() == at("h9"));
  run({Command::MirrorView, Command::CursorRight});
  BOOST_TEST(game().cursor() == at("h8"));
}

BOOST_AUTO_TEST_CASE(a_wrong_rule_and_the_result_can_be_corrected) {
  openText("(;GM[4]RE[B+R];B[hh])");
  BOOST_TEST(game().timeline().result().value().winner == Stone::Black);
  window.header = {
      {.black = "Ann", .result = Result{Stone::White, EndReason::Time}}, "Cup", Rule::Renju};
  run({Command::EditHeader, Command::Save});
  open("game.sgf");
  BOOST_CHECK(headerOf(game().tree()) == window.header);
}

BOOST_AUTO_TEST_CASE(a_click_follows_a_move_and_the_wheel_goes_on_to_the_next_game) {
  openText("(;GM[4];B[hh](;W[aa])(;W[ba]))(;GM[4];B[oo])");
  goTo(1);
  links.board.click(at("b15"));
  BOOST_TEST(shown() == "h8b15");
  comment("kept");
  run({Command::Save});
  for (int step = 0; step < 2; ++step) {
    links.board.turnWheel(1);
  }
  BOOST_TEST(shown() == "o1");
  comment("too");
  run({Command::Save});
  BOOST_TEST(files.contents.at("game.sgf").find("C[kept]") != std::string::npos);
}

BOOST_AUTO_TEST_CASE(a_merge_is_undone_and_one_line_is_exported) {
  openText("(;GM[4];B[hh];W[aa])");
  files.contents["other"] = "h8b15";
  window.record = "other";
  run({Command::Merge, Command::NextVariation});
  window.target = {"line.sgf", &fullFormat()};
  run({Command::ExportLine, Command::Undo});
  BOOST_TEST(files.contents.at("line.sgf").ends_with(";B[hh];W[ba])\n"));
  BOOST_TEST(writeSgf(game().tree()).ends_with(";B[hh];W[aa])\n"));
}

BOOST_AUTO_TEST_CASE(a_merge_finds_the_same_line_in_any_orientation) {
  for (const Symmetry symmetry : kSymmetries) {
    openText("(;GM[4];B[hh];W[hg];B[jf];W[aa])");
    std::vector<Point> other = points("h8 h9 j10 k7");
    for (Point& point : other) {
      point = symmetry(point, 15);
    }
    files.contents["other"] = writeMoveList(other);
    window.record = "other";
    run({Command::Merge});
    BOOST_TEST(writeSgf(game().tree()).ends_with(";B[hh];W[hg];B[jf]\n(;W[aa])\n(;W[ki]))\n"));
  }
}

BOOST_AUTO_TEST_CASE(one_action_adds_a_line_of_the_analysis_and_one_undo_takes_it_away) {
  openText("(;GM[4];B[hh])");
  run({Command::ToggleAnalysis});
  const auto report = [&] {
    engine::Analysis analysis{.depth = 7};
    analysis.lines = {{.moves = points("i9 j8 g7")}, {.moves = points("h9 g9")}};
    EnginePort::AnalysisHandler(analyst.analyses.back())(analysis);
  };
  report();
  links.analysis.selectLine(1);
  BOOST_TEST(game().cursor() == at("h9"));
  run({Command::AddLine});
  BOOST_TEST(mainLine() == "h8h9g9");
  BOOST_TEST(shown() == "h8");
  links.analysis.addLine(0);
  links.analysis.addLine(0);
  BOOST_TEST(writeSgf(game().tree()).ends_with(";B[hh]\n(;W[hg];B[gg])\n(;W[ig];B[jh];W[gi]))\n"));
  run({Command::Undo, Command::Undo});
  BOOST_TEST(mainLine() == "h8");
}

BOOST_AUTO_TEST_CASE(a_proved_line_stays_proved_for_its_position) {
  openText("(;GM[4];B[hh])");
  run({Command::ToggleAnalysis});
  const auto bestAfterReport = [&](engine::Score score) {
    engine::Analysis analysis{.depth = 7};
    analysis.lines = {{.moves = points("i9"), .score = 200},
                      {.moves = points("h9"), .score = score}};
    EnginePort::AnalysisHandler(analyst.analyses.back())(analysis);
    return activity().analysis()->latest().lines.front().score;
  };
  BOOST_TEST(bestAfterReport(engine::winIn(9)) == engine::winIn(9));
  BOOST_TEST(bestAfterReport(100) == engine::winIn(9));
  links.analysis.setLineCount(10);
  BOOST_TEST(bestAfterReport(100) == engine::winIn(9));
  enter("a1");
  BOOST_TEST(bestAfterReport(100) == 200);
}

BOOST_AUTO_TEST_CASE(an_added_line_leaves_a_finished_game_as_it_was) {
  openText("(;GM[4]RE[B+R];B[hh];W[aa];B[ih];W[ca];B[jh];W[ea])");
  run({Command::FindWin});
  analyst.finishJobs();
  run({Command::AddLine});
  BOOST_TEST(mainLine() == "h8a15i8c15j8e15");
  BOOST_TEST(game().tree().children(game().timeline().nodeAt(5)).size() == 2U);
}

BOOST_AUTO_TEST_CASE(comments_and_labels_are_searched_in_every_variation) {
  openText(
      "(;GM[4];B[hh]C[花月 is a Win](;W[hg]LB[aa:win];B[ig]C[Even])(;W[ig]C[浦月\nWINS too]))");
  const TextSearch& search = as<Study>().search();
  links.search.setText("win");
  BOOST_REQUIRE(search.matches().size() == 3U);
  BOOST_TEST(search.excerptAt(game().tree(), search.matches()[2]) == "WINS too");
  for (const char* const line : {"h8i9", "h8", "h8h9"}) {
    links.search.showNextMatch(1);
    BOOST_TEST(shown() == line);
  }
  links.search.showNextMatch(-1);
  BOOST_TEST(shown() == "h8");

  links.search.setText("月");
  BOOST_TEST(search.matches().size() == 2U);
  comment("Changed");
  BOOST_TEST(search.matches().size() == 1U);
  links.search.setText("nowhere");
  links.search.showNextMatch(1);
  BOOST_TEST(says(notice::Plain::NoMatch));
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace gomoku::test
