#include <random>

#include "gomoku/model/game/replay.hpp"
#include "support/program.hpp"

namespace gomoku::test {

BOOST_FIXTURE_TEST_SUITE(undo_and_variations, Program)

using enum Command;

BOOST_AUTO_TEST_CASE(g9_restart_clears_the_game_and_keeps_its_kind) {
  for (const Variant variant : {Variant(), Variant{Rule::Standard, 20}}) {
    startGame(variant);
    enter(kNineMoveWin);
    run({Restart});
    BOOST_CHECK(game().position() == Position(variant));
    BOOST_TEST(game().cursor() == game().board().centre());
    BOOST_TEST(best().value() == 9);
  }
}

BOOST_AUTO_TEST_CASE(undo_and_redo_cover_a_whole_drawn_game) {
  enter(drawnGame());
  for (int move = 224; move >= 0; --move) {
    run({Undo});
    BOOST_REQUIRE(game().position().moveCount() == move && !game().position().isOver());
  }
  run({Undo});
  BOOST_TEST(says(notice::Plain::NothingToUndo));
  for (int move = 0; move < 225; ++move) {
    run({Redo});
  }
  BOOST_TEST(game().position().outcome() == Outcome::Draw);
  run({Redo});
  BOOST_TEST(says(notice::Plain::NothingToRedo));
}

BOOST_AUTO_TEST_CASE(undone_stones_do_not_count_and_the_mark_follows) {
  enter("h8 a1 i8 a3 j8 a5 k8");
  run({Undo});
  BOOST_TEST(game().position().lastMove().value() == at("a5"));
  BOOST_TEST(game().cursor() == at("k8"));
  enter("l8 a7 g8");
  BOOST_TEST(!game().position().isOver());
}

BOOST_AUTO_TEST_CASE(r5_a_take_back_sets_no_best_result) {
  for (const Command back : {Undo, StepBack}) {
    enter("h8");
    run({back});
    enter(kNineMoveWin);
    BOOST_TEST(game().position().isWon());
    BOOST_TEST(!best());
    run({Restart});
  }
  enter("h8 h7");
  run({StepToStart, StepToEnd, Restart, Undo});
  enter("i8 i7 j8 j7 k8 k7 l8");
  BOOST_TEST(best().value() == 9);
}

BOOST_AUTO_TEST_CASE(undo_brings_back_the_game_before_restart_new_game_or_open) {
  enter("h8 i9");
  const std::vector<std::function<void()>> slips{[&] {
                                                   run({Restart, Restart, CursorUp});
                                                 },
                                                 [&] { startGame({Rule::Renju}); },
                                                 [&] { openText("a1a2a3"); },
                                                 [&] {
                                                   run({Restart, Place, Undo});
                                                 }};
  for (const auto& slip : slips) {
    slip();
    const Position later = game().position();
    run({Undo});
    BOOST_TEST(shown() == "h8i9");
    BOOST_TEST(game().cursor() == at("i9"));
    BOOST_TEST(!facts().file);
    run({Redo});
    BOOST_CHECK(game().position() == later);
    run({Undo});
  }
  run({Undo, Redo});
  BOOST_TEST(shown() == "h8i9");
}

BOOST_AUTO_TEST_CASE(variations_are_kept_switched_promoted_and_deleted) {
  enter("h8 i9 j10");
  goTo(1);
  enter("g9 f10");
  BOOST_TEST(mainLine() == "h8i9j10");
  run({NextVariation, StepToEnd});
  BOOST_TEST(shown() == "h8i9j10");
  run({PreviousVariation, PromoteVariation});
  BOOST_TEST(mainLine() == "h8g9f10");
  run({DeleteVariation});
  BOOST_TEST(mainLine() == "h8i9j10");
  BOOST_TEST(shown() == "h8");
  run({Undo});
  BOOST_TEST(mainLine() == "h8g9f10");
  run({Redo, StepToEnd, DeleteVariation});
  BOOST_TEST(says(notice::Plain::NoVariation));
  BOOST_TEST(shown() == "h8i9j10");
}

BOOST_AUTO_TEST_CASE(a_move_in_place_of_a_slip_becomes_the_main_line) {
  enter("h8 a1");
  run({Undo});
  Program resumed = relaunched();
  for (Program* const program : {static_cast<Program*>(this), &resumed}) {
    program->enter("i9 j10");
    BOOST_TEST(program->mainLine() == "h8i9j10");
    BOOST_TEST(program->relaunched().mainLine() == "h8i9j10");
  }
  run({Undo, Undo});
  enter("a1");
  BOOST_TEST(mainLine() == "h8a1");
  run({NextVariation, StepToEnd});
  BOOST_TEST(shown() == "h8i9j10");
}

BOOST_AUTO_TEST_CASE(a_records_own_moves_stay_its_main_line) {
  openText("h8i9j10");
  run({Undo});
  enter("a1");
  run({Undo});
  enter("b2");
  BOOST_TEST(mainLine() == "h8i9j10");
  BOOST_TEST(noticeOf<notice::Reached>()->variation == 2);
}

BOOST_AUTO_TEST_CASE(a_deletion_says_how_much_it_takes_and_undoing_it_is_an_unsaved_edit) {
  openText("(;B[hh](;W[ig];B[aa](;W[bb])(;W[cc]))(;W[gg]))");
  goTo(2);
  run({DeleteVariation});
  BOOST_TEST(noticeOf<notice::VariationDeleted>()->moves == 4);
  BOOST_TEST(noticeOf<notice::VariationDeleted>()->wasMainLine);
  run({Save, Undo});
  BOOST_TEST(mainLine() == "h8i9a15b14");
  BOOST_TEST(isUnsaved());
}

BOOST_AUTO_TEST_CASE(undo_and_redo_reach_every_edit_in_order) {
  openText("(;B[hh](;W[ig])(;W[gg])(;W[aa]))");
  std::vector<std::string> states{writeSgf(game().tree())};
  const auto note = [&] { states.push_back(writeSgf(game().tree())); };
  comment("go");
  comment("good");
  note();
  run({NextVariation, PromoteVariation});
  note();
  run({NextVariation, DeleteVariation});
  note();
  run({StepToEnd, DeleteVariation});
  note();
  for (auto state = states.rbegin() + 1; state != states.rend(); ++state) {
    run({Undo});
    BOOST_TEST(writeSgf(game().tree()) == *state);
  }
  for (auto state = states.begin() + 1; state != states.end(); ++state) {
    run({Redo});
    BOOST_TEST(writeSgf(game().tree()) == *state);
  }
  enter("b2");
  run({Undo});
  BOOST_TEST(shown() == "h8");
  run({Undo});
  BOOST_TEST(contains(writeSgf(game().tree()), "W[gg]"));
}

BOOST_AUTO_TEST_CASE(replaying_a_known_move_follows_it) {
  openText("(;SZ[15];B[hh](;W[ig];B[jf])(;;W[gg]C[other];B[ff]))");
  goTo(1);
  enter("g9");
  BOOST_TEST(game().timeline().notes().comment == "other");
  BOOST_TEST(game().timeline().length() == 3);
  BOOST_TEST(!isUnsaved());
}

BOOST_AUTO_TEST_CASE(random_commands_keep_the_position_that_of_the_line_and_of_the_autosave) {
  constexpr std::array kCommands{
      Place,    Place,       Place,         CursorUp,         CursorLeft,      Undo,   Redo,
      StepBack, StepToStart, NextVariation, PromoteVariation, DeleteVariation, Restart};
  std::mt19937 random(5);
  for (int round = 0; round < 800; ++round) {
    select({static_cast<int>(random() % 4), static_cast<int>(random() % 3)});
    run({kCommands[random() % kCommands.size()]});
    if (random() % 8 == 0) {
      comment(repeated(random() % 2 == 0 ? "好" : "她\r\n", static_cast<int>(random() % 3)));
    }
    const Timeline& timeline = game().timeline();
    BOOST_REQUIRE(timeline.position() == timeline.positionAt(timeline.depth()));
    if (!timeline.isBlank()) {
      const Program next = relaunched();
      BOOST_REQUIRE(next.game().position() == game().position());
      BOOST_REQUIRE(next.game().cursor() == game().cursor());
      BOOST_REQUIRE(next.game().timeline().length() == timeline.length());
      BOOST_REQUIRE(writeSgf(next.game().timeline().tree()) == writeSgf(timeline.tree()));
    }
  }
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace gomoku::test
