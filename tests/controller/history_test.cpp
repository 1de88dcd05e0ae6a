#include <random>

#include "gomoku/model/game/replay.hpp"
#include "table.hpp"

namespace gomoku::test {

BOOST_FIXTURE_TEST_SUITE(history, Table)

using enum Command;

BOOST_AUTO_TEST_CASE(g9_restart_clears_the_game_and_keeps_its_kind) {
  for (const Variant variant : {Variant(), Variant{Rule::Standard, 20}}) {
    controller.startGame(variant);
    enter(kNineMoveWin);
    run({Restart});
    BOOST_CHECK(game.position() == Position(variant));
    BOOST_TEST(game.cursor() == game.board().centre());
    BOOST_TEST(controller.best().value() == 9);
  }
}

BOOST_AUTO_TEST_CASE(undo_and_redo_cover_a_whole_drawn_game) {
  enter(drawnGame());
  for (int move = 224; move >= 0; --move) {
    run({Undo});
    BOOST_REQUIRE(game.position().moveCount() == move && !game.position().isOver());
  }
  run({Undo});
  BOOST_TEST(says(notice::Plain::NothingToUndo));
  for (int move = 0; move < 225; ++move) {
    run({Redo});
  }
  BOOST_TEST(game.position().outcome() == Outcome::Draw);
  run({Redo});
  BOOST_TEST(says(notice::Plain::NothingToRedo));
}

BOOST_AUTO_TEST_CASE(undone_stones_do_not_count_and_the_mark_follows) {
  enter("h8 a1 i8 a3 j8 a5 k8");
  run({Undo});
  BOOST_TEST(game.position().lastMove().value() == at("a5"));
  BOOST_TEST(game.cursor() == at("k8"));
  enter("l8 a7 g8");
  BOOST_TEST(!game.position().isOver());
}

BOOST_AUTO_TEST_CASE(r5_a_take_back_sets_no_best_result) {
  for (const Command back : {Undo, StepBack}) {
    enter("h8");
    run({back});
    enter(kNineMoveWin);
    BOOST_TEST(game.position().isWon());
    BOOST_TEST(!controller.best());
    run({Restart});
  }
  enter("h8 h7");
  run({StepToStart, StepToEnd, Restart, Undo});
  enter("i8 i7 j8 j7 k8 k7 l8");
  BOOST_TEST(controller.best().value() == 9);
}

BOOST_AUTO_TEST_CASE(undo_brings_back_the_game_before_restart_new_game_or_open) {
  enter("h8 i9");
  const std::vector<std::function<void()>> slips{[&] {
                                                   run({Restart, Restart, CursorUp});
                                                 },
                                                 [&] { controller.startGame({Rule::Renju}); },
                                                 [&] { openText("a1a2a3"); },
                                                 [&] {
                                                   run({Restart, Place, Undo});
                                                 }};
  for (const auto& slip : slips) {
    slip();
    const Position later = game.position();
    run({Undo});
    BOOST_TEST(shown() == "h8i9");
    BOOST_TEST(game.cursor() == at("i9"));
    BOOST_TEST(!controller.facts().file);
    run({Redo});
    BOOST_CHECK(game.position() == later);
    run({Undo});
  }
  run({Undo, Redo});
  BOOST_TEST(shown() == "h8i9");
}

BOOST_AUTO_TEST_CASE(variations_are_kept_switched_promoted_and_deleted) {
  const auto mainLine = [&] {
    return writeMoveList(replayMainLine(game.timeline().tree(), {}).position.moves());
  };
  enter("h8 i9 j10");
  controller.goTo(1);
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

BOOST_AUTO_TEST_CASE(replaying_a_known_move_follows_it) {
  openText("(;SZ[15];B[hh](;W[ig];B[jf])(;;W[gg]C[other];B[ff]))");
  controller.goTo(1);
  enter("g9");
  BOOST_TEST(game.timeline().notes().comment == "other");
  BOOST_TEST(game.timeline().length() == 3);
  BOOST_TEST(!controller.hasUnsavedEdits());
}

BOOST_AUTO_TEST_CASE(random_commands_keep_the_position_that_of_the_line_and_of_the_autosave) {
  constexpr std::array kCommands{
      Place,    Place,       Place,         CursorUp,         CursorLeft,      Undo,   Redo,
      StepBack, StepToStart, NextVariation, PromoteVariation, DeleteVariation, Restart};
  std::mt19937 random(5);
  for (int round = 0; round < 1500; ++round) {
    controller.select({static_cast<int>(random() % 4), static_cast<int>(random() % 3)});
    run({kCommands[random() % kCommands.size()]});
    const Timeline& timeline = game.timeline();
    BOOST_REQUIRE(timeline.position() == timeline.positionAt(timeline.depth()));
    if (!timeline.isBlank()) {
      const Table next = relaunched();
      BOOST_REQUIRE(next.game.position() == game.position());
      BOOST_REQUIRE(next.game.cursor() == game.cursor());
      BOOST_REQUIRE(next.game.timeline().route() == timeline.route());
      BOOST_REQUIRE(writeSgf(next.game.timeline().tree()) == writeSgf(timeline.tree()));
    }
  }
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace gomoku::test
