#include "support/program.hpp"

namespace gomoku::test {
namespace {

struct AgainstComputer : Program {
  void challenge(Stone computer, engine::Level level = 3) {
    startWith({.againstComputer = true, .ownColour = opponentOf(computer), .computer = {level}});
  }

  /// The moves of both sides, each by whoever's turn it is.
  void exchange(const std::string& moves) {
    for (const Point move : points(moves)) {
      if (engine.busy) {
        engine.reply(move);
      } else {
        enter(std::vector{move});
      }
    }
  }
};

}  // namespace

BOOST_FIXTURE_TEST_SUITE(computer_opponent, AgainstComputer)

BOOST_AUTO_TEST_CASE(two_players_never_start_the_engine) {
  enter(kNineMoveWin);
  run({Command::Undo, Command::Restart});
  BOOST_TEST(engine.moves.empty());
}

BOOST_AUTO_TEST_CASE(it_replies_while_the_cursor_stays_the_players) {
  challenge(Stone::White);
  enter("h8 a1");
  BOOST_TEST(says(notice::Plain::ComputerIsThinking));
  engine.reply(at("i9"));
  BOOST_TEST(shown() == "h8i9");
  BOOST_TEST(game().cursor() == at("a1"));
  BOOST_TEST(noticeOf<notice::ComputerMoved>()->point == at("i9"));
  BOOST_TEST(!noticeOf<notice::ComputerMoved>()->firstAdded);
  BOOST_TEST(engine.moves.size() == 1U);
}

BOOST_AUTO_TEST_CASE(undo_and_redo_take_both_moves) {
  challenge(Stone::White);
  exchange("h8 i9 g7 j10");
  run({Command::Undo});
  BOOST_TEST(shown() == "h8i9");
  run({Command::Redo});
  BOOST_TEST(shown() == "h8i9g7j10");
  BOOST_TEST(!engine.busy);
}

BOOST_AUTO_TEST_CASE(its_lone_first_stone_survives_undo) {
  challenge(Stone::Black);
  exchange("h8 i9 g7");
  run({Command::Undo});
  BOOST_TEST(shown() == "h8");
  exchange("h9 g9");
  BOOST_TEST(shown() == "h8h9g9");
  run({Command::Restart});
  exchange("h8");
  run({Command::Undo, Command::Undo, Command::Undo, Command::Undo});
  exchange("a1 b2");
  BOOST_TEST(shown().ends_with("a1b2"));
}

BOOST_AUTO_TEST_CASE(no_stale_move_or_hint_lands) {
  const std::vector<std::function<void()>> interruptions{
      [&] { run({Command::Restart}); }, [&] { run({Command::Undo}); },
      [&] { run({Command::StepToStart}); }, [&] { openText("(;B[aa])"); },
      [&] {
        startGame({Rule::Renju, 15});
      }};
  for (const auto& interrupt : interruptions) {
    challenge(Stone::White);
    exchange("h8 i9");
    run({Command::Hint});
    enter("g7");
    interrupt();
    BOOST_TEST(!engine.busy);
    const std::string before = shown();
    engine.reply(at("o15"));
    engine.hints.back()(Hint{at("o15")});
    BOOST_TEST(shown() == before);
    BOOST_TEST(game().cursor() != at("o15"));
  }
}

BOOST_AUTO_TEST_CASE(it_rests_under_the_cover) {
  challenge(Stone::White);
  exchange("h8");
  run({Command::ToggleCover});
  BOOST_TEST(!engine.busy);
  engine.reply(at("a1"));
  controller.watchKey(KeyStroke::EscapeDown);
  controller.watchKey(KeyStroke::EscapeUp);
  controller.watchKey(KeyStroke::EscapeDown);
  exchange("i9");
  BOOST_TEST(shown() == "h8i9");
  BOOST_TEST(engine.moves.size() == 2U);
}

BOOST_AUTO_TEST_CASE(reviewing_leaves_it_idle_until_space_is_pressed) {
  challenge(Stone::White);
  exchange("h8 i9");
  run({Command::StepBack});
  BOOST_TEST(!engine.busy);
  run({Command::Place});
  engine.reply(at("g9"));
  BOOST_TEST(shown() == "h8g9");
}

BOOST_AUTO_TEST_CASE(each_game_counts_once_for_its_level_and_never_as_the_best) {
  challenge(Stone::White);
  exchange(kNineMoveWin);
  BOOST_TEST(!engine.busy);
  run({Command::Undo});
  exchange("g8");
  BOOST_TEST(game().position().isWon());
  challenge(Stone::Black, 5);
  exchange(kNineMoveWin);
  const Program next = relaunched();
  BOOST_TEST(next.scores().byLevel().at(3).wins == 1);
  BOOST_TEST(next.scores().byLevel().at(3).losses == 0);
  BOOST_TEST(next.scores().byLevel().at(5).losses == 1);
  BOOST_TEST(!next.best());
}

BOOST_AUTO_TEST_CASE(a_result_that_cannot_be_saved_is_reported) {
  settings.writable = false;
  challenge(Stone::White);
  exchange(kNineMoveWin);
  BOOST_TEST(says(notice::Plain::ResultNotSaved));
  BOOST_CHECK(!play().levelOutcome()->score);
}

BOOST_AUTO_TEST_CASE(a_newcomer_starts_at_level_1_and_only_a_win_without_help_earns_the_next) {
  const auto level = [this] { return match().seats.second.computer->level; };
  run({Command::PlayComputer});
  BOOST_TEST(level() == 1);
  exchange("a1 a2");
  run({Command::Undo});
  exchange(kNineMoveWin);
  BOOST_CHECK(play().levelOutcome()->result == LevelResult::HelpedWin);
  BOOST_CHECK(!play().earnedLevel());
  run({Command::PlayComputer});
  BOOST_TEST(level() == 1);
  exchange(kNineMoveWin);
  // A review after the win takes nothing away from it.
  run({Command::FindTurningPoint, Command::BackToGame});
  BOOST_CHECK(play().earnedLevel() == 1.5);
  Program next = reopened();
  next.run({Command::PlayComputer});
  BOOST_TEST(next.match().seats.second.computer->level == 1.5);
}

BOOST_AUTO_TEST_CASE(the_ladder_stands_above_the_highest_level_that_was_beaten) {
  BOOST_TEST(ladderLevel({{"level1_wins", "3"}, {"level3_wins", "1"}, {"level4_losses", "2"}}) ==
             3.3);
  BOOST_TEST(ladderLevel({{"level2_helped", "3"}}) == 1);
  BOOST_TEST(ladderLevel({{"level5_wins", "1"}}) == 6);
  BOOST_TEST(ladderLevel({{"level6_wins", "1"}}) == 6);
}

BOOST_AUTO_TEST_CASE(restart_draws_a_new_seed_unless_one_was_chosen) {
  challenge(Stone::Black);
  const int first = engine.lastPlayer.seed;
  run({Command::Restart});
  BOOST_TEST(engine.lastPlayer.seed != first);
  startWith({{}, true, Stone::White, {1, 42, true}});
  run({Command::Restart});
  BOOST_TEST(engine.lastPlayer.seed == 42);
}

BOOST_AUTO_TEST_CASE(a_resumed_game_has_its_opponent_think_again) {
  challenge(Stone::White, 4);
  exchange("h8");
  const Program next = relaunched();
  BOOST_TEST(next.engine.busy);
  BOOST_CHECK(next.engine.lastPlayer == engine.lastPlayer);
}

BOOST_AUTO_TEST_CASE(an_illegal_reply_is_reported_and_not_asked_for_again) {
  challenge(Stone::White);
  exchange("h8 h8");
  BOOST_TEST(says(notice::Plain::ComputerFoundNoMove));
  BOOST_TEST(!engine.busy);
}

BOOST_AUTO_TEST_CASE(a_hint_moves_the_cursor_and_bars_the_best_result) {
  run({Command::Hint});
  engine.hints.at(0)(Hint{at("c3"), HintReason::Builds});
  engine.busy = false;
  BOOST_TEST(game().cursor() == at("c3"));
  BOOST_TEST(noticeOf<notice::Hinted>()->side == Stone::Black);
  enter(kNineMoveWin);
  BOOST_TEST(!best());
  run({Command::Hint});
  BOOST_TEST(engine.hints.size() == 1U);
}

BOOST_AUTO_TEST_CASE(a_late_hint_does_not_take_the_cursor_from_the_player) {
  run({Command::Hint});
  BOOST_TEST(activity().hints().isSearching());
  run({Command::CursorLeft});
  engine.hints.at(0)(Hint{at("c3")});
  BOOST_TEST(game().cursor() == at("g8"));
  BOOST_TEST(!match().assisted);
}

BOOST_AUTO_TEST_CASE(it_does_not_move_while_a_comment_is_being_written) {
  challenge(Stone::White);
  exchange("h8");
  comment("I");
  engine.reply(at("a1"));
  BOOST_TEST(shown() == "h8");
  run({Command::Place});
  exchange("i9");
  comment("Its reply");
  exchange("g7 j10");
  BOOST_TEST(shown() == "h8i9g7j10");
  BOOST_TEST(engine.moves.size() == 3U);
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace gomoku::test
