#include "support/program.hpp"

namespace gomoku::test {
namespace {

struct WithRival : Program {
  WithRival() { setEngines({.entries = {rival}, .analyst = "Rival"}); }

  void setEngines(const EngineList& engines) {
    window.engines = engines;
    run({Command::ManageEngines});
  }

  void playRival(const TimeControl& clock = {}) {
    startWith(
        {.againstComputer = true, .computer = {.outside = rival}, .options = {.clock = clock}});
  }

  const OutsideEngine rival{.name = "Rival", .program = "/bin/rival", .arguments = "--deep"};
};

}  // namespace

BOOST_FIXTURE_TEST_SUITE(outside_engines, WithRival)

BOOST_AUTO_TEST_CASE(one_process_serves_a_game_and_ends_with_it) {
  playRival();
  enter("h8");
  process.lock()->answer(at("i9"));
  enter("a1");
  run({Command::ToggleCover});
  BOOST_TEST(!process.lock()->request.has_value());
  controller.toggleCover();
  controller.tick();
  process.lock()->answer(at("i8"));
  BOOST_TEST(shown() == "h8i9a1i8");
  BOOST_TEST(processCount == 1);
  BOOST_CHECK(relaunched().match().seats.second.computer->outside == rival);
  startWith({});
  BOOST_TEST(process.expired());
}

BOOST_AUTO_TEST_CASE(one_process_serves_an_analysis_and_ends_with_it) {
  enter("h8 i9");
  run({Command::ToggleAnalysis, Command::StepBack, Command::StepBack});
  BOOST_TEST(processCount == 1);
  BOOST_TEST(process.lock()->request.value().position.moveCount() == 0);
  run({Command::ToggleAnalysis});
  BOOST_TEST(process.expired());
}

BOOST_AUTO_TEST_CASE(a_failure_leaves_the_game_and_a_corrected_entry_takes_over) {
  playRival();
  enter("h8");
  process.lock()->answer(EngineFailure{EngineFault::NotStarted});
  BOOST_CHECK(noticeOf<notice::EngineFailed>()->failure.fault == EngineFault::NotStarted);
  setEngines({.entries = {{.name = "Rival", .program = "/opt/rival"}}});
  run({Command::Place});
  BOOST_TEST(process.lock()->outside.program == "/opt/rival");
  process.lock()->answer(at("i9"));
  BOOST_TEST(shown() == "h8i9");
}

BOOST_AUTO_TEST_CASE(loading_costs_no_time_and_the_wait_can_be_ended) {
  playRival({ClockKind::SuddenDeath, {20, 20}});
  enter("h8");
  process.lock()->setLoading(true);
  wait(std::chrono::minutes(3));
  BOOST_TEST(!game().position().isOver());
  BOOST_TEST(controller.isEnabled(Command::StopSearching));
  run({Command::StopSearching});
  BOOST_TEST(process.expired());
  BOOST_TEST(!play().isComputerDue());
  run({Command::Place});
  BOOST_TEST(processCount == 2);
}

BOOST_AUTO_TEST_CASE(ending_the_wait_for_an_analyst_turns_the_analysis_off) {
  run({Command::ToggleAnalysis});
  process.lock()->setLoading(true);
  run({Command::StopSearching});
  BOOST_TEST(process.expired());
  BOOST_TEST(!controller.isChecked(Command::ToggleAnalysis));
}

BOOST_AUTO_TEST_CASE(the_one_engine_of_older_settings_becomes_the_first_entry) {
  Settings stored{{"engine", R"(C:\五子棋\pbrain-rapfi.exe)"},
                  {"engine_analyses", "1"},
                  {"new_rule", "renju"},
                  {"new_outside", "1"}};
  const OutsideEngine expected{.name = "pbrain-rapfi.exe", .program = stored["engine"]};
  const EngineList before = engineListIn(stored);
  BOOST_CHECK((before == EngineList{{expected}, expected.name}));
  BOOST_CHECK(gameSetupIn(stored).value().computer.outside == expected);
  writeEngineList(before, {}, stored);
  BOOST_TEST(engineListIn(stored).entries.empty());
}

BOOST_AUTO_TEST_CASE(an_engine_that_another_window_added_survives) {
  Settings stored;
  const OutsideEngine other = engineAt("/bin/other");
  writeEngineList({}, {.entries = {other}}, stored);
  writeEngineList({}, {.entries = {rival}}, stored);
  BOOST_CHECK((engineListIn(stored).entries == std::vector{rival, other}));
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace gomoku::test
