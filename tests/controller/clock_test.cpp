#include "support/program.hpp"

namespace gomoku::test {
namespace {

using namespace std::chrono_literals;

struct Timed : Program {
  void startClock(const TimeControl& clock) {
    startWith({.options = {clock}});
    enter("h8");
  }

  bool timesAre(Milliseconds first, Milliseconds second) const {
    return match().timeLeft == BySeat<Milliseconds>{first, second};
  }
};

}  // namespace

BOOST_FIXTURE_TEST_SUITE(clocks, Timed)

BOOST_AUTO_TEST_CASE(no_timer_runs_without_a_clock_or_before_the_first_move) {
  enter("h8 i9");
  BOOST_CHECK(!alarm);
  startWith({.options = {{ClockKind::SuddenDeath, {60, 60}}}});
  BOOST_CHECK(!alarm);
}

BOOST_AUTO_TEST_CASE(sudden_death_ends_the_game_and_the_record_holds_the_times) {
  prefer({.sounds = true});
  startClock({ClockKind::SuddenDeath, {60, 120}});
  wait(5s);
  enter("i9");
  wait(59s);
  BOOST_TEST(timesAre(1s, 115s));
  BOOST_CHECK((sounds == std::vector{Sound::Stone, Sound::Stone, Sound::LowTime}));
  wait(1s);
  BOOST_CHECK((game().tree().info().result == Result{Stone::White, EndReason::Time}));
  BOOST_CHECK(!alarm);
  saveAs("timed.sgf");
  for (const char* const part : {"TM[60]", "WL[115.0]", "RE[W+T"}) {
    BOOST_TEST(files.contents.at("timed.sgf").find(part) != std::string::npos, part);
  }
}

BOOST_AUTO_TEST_CASE(fischer_adds_and_a_limit_for_each_move_starts_anew) {
  startClock({ClockKind::Fischer, {60, 60}, 3});
  wait(10s);
  enter("i9");
  BOOST_TEST(timesAre(63s, 53s));
  startClock({ClockKind::PerMove, {10, 30}});
  wait(29s);
  enter("i9");
  BOOST_TEST(timesAre(10s, 30s));
}

BOOST_AUTO_TEST_CASE(the_cover_a_pause_and_a_kill_stop_the_clock) {
  startClock({ClockKind::SuddenDeath, {60, 60}});
  wait(2s);
  run({Command::ToggleCover});
  wait(1h);
  controller.watchKey(KeyStroke::EscapeDown);
  controller.watchKey(KeyStroke::EscapeUp);
  controller.watchKey(KeyStroke::EscapeDown);
  wait(3s);
  run({Command::Pause});
  wait(1h);
  run({Command::Pause});
  wait(4s);
  BOOST_TEST(timesAre(60s, 51s));
  const Program later = relaunched();
  BOOST_TEST(later.play().isPaused());
  BOOST_CHECK(later.match().timeLeft == match().timeLeft);
  BOOST_TEST(sounds.empty());
}

BOOST_AUTO_TEST_CASE(the_movers_clock_runs_after_undo_but_not_while_stepping_back) {
  startClock({ClockKind::SuddenDeath, {60, 60}});
  enter("i9 j10");
  run({Command::Undo});
  wait(5s);
  BOOST_TEST(timesAre(55s, 60s));
  run({Command::StepBack});
  wait(5s);
  run({Command::StepForward, Command::Undo, Command::Redo});
  wait(2s);
  BOOST_TEST(timesAre(53s, 60s));
  Program later = relaunched();
  later.run({Command::Pause});
  later.wait(3s);
  BOOST_CHECK(later.match().timeLeft[0] == 50s);
}

BOOST_AUTO_TEST_CASE(undo_and_replay_gains_no_time) {
  for (const TimeControl& clock :
       {TimeControl{ClockKind::Fischer, {60, 60}, 10}, TimeControl{ClockKind::PerMove, {60, 60}}}) {
    startClock(clock);
    wait(20s);
    enter("i9");
    const BySeat<Milliseconds> afterMove = match().timeLeft;
    for (const char* const replay : {"i9", "a1", "i9"}) {
      run({Command::Undo});
      BOOST_CHECK(match().timeLeft[1] == 40s + clock.increment * 1s);
      enter(replay);
      BOOST_CHECK(match().timeLeft == afterMove);
    }
    run({Command::StepBack});
    Program later = relaunched();
    later.enter("b2 b2");
    BOOST_CHECK(later.match().timeLeft == afterMove);
  }
}

BOOST_AUTO_TEST_CASE(a_loss_on_time_that_is_taken_back_leaves_half_a_minute) {
  startClock({ClockKind::SuddenDeath, {60, 60}});
  wait(60s);
  run({Command::Undo});
  wait(10s);
  BOOST_TEST(timesAre(60s, 20s));
  enter("i9");
  BOOST_CHECK(!match().winner);
}

BOOST_AUTO_TEST_CASE(undo_in_a_finished_game_pauses_it_so_that_its_result_stands) {
  startClock({ClockKind::SuddenDeath, {60, 60}});
  enter("h7 i8 i7 j8 j7 k8 k7 l8");
  BOOST_REQUIRE(match().winner == Winner::First);
  run({Command::Undo, Command::Undo});
  BOOST_TEST(play().isPaused());
  wait(70s);
  run({Command::Redo, Command::Redo});
  BOOST_TEST((play().position().isWon() && !play().isPaused()));
  BOOST_CHECK(match().winner == Winner::First);
  run({Command::Undo, Command::Pause});
  wait(5s);
  BOOST_TEST(timesAre(55s, 60s));
}

BOOST_AUTO_TEST_CASE(a_computer_that_sleeps_pauses_the_game) {
  for (const bool wakesToKey : {false, true}) {
    startClock({ClockKind::SuddenDeath, {60, 60}});
    run({Command::Pause, Command::Pause});
    BOOST_TEST(says(notice::Plain::ClocksRun));
    wait(2s);
    now += 8h;
    if (wakesToKey) {
      run({Command::CursorUp});
    } else {
      controller.tick();
    }
    BOOST_TEST(play().isPaused());
    BOOST_TEST(!says(notice::Plain::ClocksRun));
    BOOST_TEST(timesAre(60s, 58s));
  }
}

BOOST_AUTO_TEST_CASE(a_timed_game_sets_no_best_result) {
  startWith({.options = {{ClockKind::SuddenDeath, {60, 60}}}});
  enter(kNineMoveWin);
  BOOST_CHECK(!best());
}

BOOST_AUTO_TEST_CASE(the_computer_is_given_a_share_of_its_time) {
  startWith({.againstComputer = true, .options = {{ClockKind::PerMove, {60, 2}}}});
  enter("h8");
  BOOST_CHECK(engine.lastTime.value() < 2s);
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace gomoku::test
