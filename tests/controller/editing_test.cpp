#include "support/program.hpp"

namespace gomoku::test {

BOOST_FIXTURE_TEST_SUITE(editing, Program)

using enum Command;

BOOST_AUTO_TEST_CASE(undo_takes_back_the_last_move_from_wherever_the_player_stands) {
  const std::vector<std::function<void(Program&)>> edits{
      [](Program& each) { each.editHeader([](GameHeader& header) { header.info.black = "Ann"; }); },
      [](Program& each) { each.comment("first"); }, [](Program& each) { each.run({RotateRecord}); },
      [](Program& each) {
        each.files.contents["lines"] = "a1a2";
        each.window.record = "lines";
        each.run({Merge});
      }};
  for (const auto& edit : edits) {
    Program program;
    edit(program);
    program.enter("h8 i9 j10");
    program.run({StepToStart, Undo});
    BOOST_TEST(program.shown() == "h8i9");
    program.run({Undo, Undo, Undo});
    BOOST_TEST(writeSgf(program.relaunched().game().tree()) == writeSgf(program.game().tree()));
    program.run({Redo, Redo, Redo, Redo});
    BOOST_TEST(program.shown() == "h8i9j10");
  }
}

BOOST_AUTO_TEST_CASE(undoing_a_name_leaves_the_moves_that_were_played_since) {
  editHeader([](GameHeader& header) { header.info.black = "Ann"; });
  enter("h8 i9 j10");
  run({Undo, Undo, Undo, Undo});
  BOOST_TEST(game().tree().info().black.empty());
  BOOST_TEST(relaunched().mainLine() == "h8i9j10");
}

BOOST_AUTO_TEST_CASE(every_edit_is_undone_and_redone_exactly) {
  openText("(;GM[4]RU[Renju]EV[Open]RE[W+Resign];B[hh]C[a]TR[aa];W[hg]LB[bb:X])");
  files.contents["lines"] = "(;GM[4];B[hh]C[b](;W[hg];B[aa])(;W[cc]))";
  window.record = "lines";
  std::vector<std::string> states{writeSgf(game().tree())};
  for (const std::function<void()>& edit : std::vector<std::function<void()>>{
           [&] { run({Merge}); }, [&] { run({RotateRecord}); }, [&] { use(Tool::Black, "c3"); },
           [&] { use(Tool::Cross, "d4"); }, [&] { run({MirrorRecord}); },
           [&] { run({SwitchSideToMove}); },
           [&] { editHeader([](GameHeader& header) { header = {.info = {.black = "Ann"}}; }); }}) {
    edit();
    states.push_back(writeSgf(game().tree()));
    BOOST_TEST(states.back() != states.end()[-2]);
  }
  for (auto state = states.rbegin() + 1; state != states.rend(); ++state) {
    run({Undo});
    BOOST_TEST(writeSgf(game().tree()) == *state);
  }
  for (auto state = states.begin() + 1; state != states.end(); ++state) {
    run({Redo});
    BOOST_TEST(writeSgf(game().tree()) == *state);
  }
}

BOOST_AUTO_TEST_CASE(a_merge_adds_a_variation_to_a_game_and_only_once) {
  openText("(;GM[4]RU[Renju]RE[W+R];B[hh];W[hg];B[ig])");
  files.contents["lines"] = "(;GM[4];B[hh];W[hg];B[ig];W[aa];B[jf];W[ac];B[ke];W[ae];B[ld])";
  window.record = "lines";
  run({Merge});
  const std::string once = writeSgf(game().tree());
  run({Merge});
  BOOST_TEST(writeSgf(game().tree()) == once);
  BOOST_TEST(mainLine() == "h8h9i9");
  BOOST_CHECK((game().timeline().result() == Result{Stone::White, EndReason::Resignation}));
  run({NextVariation, StepToEnd});
  BOOST_TEST(game().position().moveCount() == 9);
}

BOOST_AUTO_TEST_CASE(a_stone_added_to_a_problem_keeps_its_answer_under_it) {
  openText("(;GM[4]AB[ee][fe][ge]AW[bb][nn][bn];B[he];W[ie];B[de])");
  run({StepToStart});
  use(Tool::Black, "o1");
  BOOST_TEST(game().tree().notes(GameTree::kRoot).setup.size() == 7U);
  BOOST_TEST(game().position().toMove() == Stone::Black);
  BOOST_TEST(game().timeline().length() == 3);
  use(Tool::White, "h11");
  BOOST_TEST(mainLine() == "h11i11d11");
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace gomoku::test
