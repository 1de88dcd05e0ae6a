#include "gomoku/platform/engine_session.hpp"

#include "support/positions.hpp"

namespace gomoku::test {
namespace {

struct Conversation {
  void askForMove(const Position& position) {
    session.ask({.position = position, .time = Milliseconds(2000)}, now);
  }

  void say(std::initializer_list<const char*> lines) {
    for (const char* const line : lines) {
      session.takeLine(line, now);
    }
  }

  void wait(std::chrono::seconds time) { session.checkTime(now += time); }

  /// Leaves H8 and the engine's I9 on its board.
  void playFirstMove() {
    askForMove(positionAfter("h8"));
    say({"OK", "8,6"});
    BOOST_CHECK(answer() == OutsideRequest::Answer(at("i9")));
    session.takeOutput();
  }

  std::optional<OutsideRequest::Answer> answer() { return session.takeNews().answer; }
  bool failsWith(const EngineFailure& failure) {
    return answer() == OutsideRequest::Answer(failure);
  }

  Instant now;
  EngineSession session{15, now};
};

}  // namespace

BOOST_FIXTURE_TEST_SUITE(engine_session, Conversation)

BOOST_AUTO_TEST_CASE(a_game_goes_on_by_turn_and_any_other_position_restarts) {
  playFirstMove();
  askForMove(positionAfter("h8 i9 a15"));
  BOOST_TEST(session.takeOutput().ends_with("\nTURN 0,0\n"));
  say({"1,1"});
  askForMove(positionAfter("h8"));
  BOOST_TEST(session.takeOutput() == "RESTART\n");
  say({"UNKNOWN command"});
  BOOST_TEST(session.takeOutput() == "START 15\n");
  say({"OK"});
  BOOST_TEST(session.takeOutput().ends_with("BOARD\n7,7,2\nDONE\n"));
}

BOOST_AUTO_TEST_CASE(loading_is_waited_for_at_the_start_and_at_the_first_search) {
  askForMove(positionAfter("h8"));
  BOOST_TEST(!session.isLoading(now));
  for (const char* const line : {"OK", "8,6"}) {
    wait(std::chrono::minutes(5));
    BOOST_TEST(session.isLoading(now));
    BOOST_TEST(!answer().has_value());
    say({line});
    BOOST_TEST(!session.isLoading(now));
  }
  BOOST_CHECK(answer() == OutsideRequest::Answer(at("i9")));
}

BOOST_AUTO_TEST_CASE(an_engine_that_has_answered_before_may_be_eight_seconds_late) {
  playFirstMove();
  askForMove(positionAfter("h8 i9 a15"));
  wait(std::chrono::seconds(9));
  BOOST_TEST(!answer().has_value());
  wait(std::chrono::seconds(2));
  BOOST_TEST(failsWith({EngineFault::Silent}));
}

BOOST_AUTO_TEST_CASE(the_move_after_an_error_at_the_start_is_not_trusted) {
  askForMove(positionAfter("h8"));
  say({"ERROR Only size 20", "OK", "8,6"});
  BOOST_TEST(failsWith({EngineFault::ReportsError, "Only size 20"}));
}

BOOST_AUTO_TEST_CASE(the_move_after_an_error_in_a_search_is_not_trusted) {
  askForMove(positionAfter("h8"));
  say({"OK", "ERROR bad \xff stone", "8,6"});
  BOOST_TEST(failsWith({EngineFault::ReportsError, "bad \uFFFD stone"}));
}

BOOST_AUTO_TEST_CASE(the_move_for_a_withdrawn_request_answers_no_later_one) {
  askForMove(positionAfter("h8"));
  say({"OK"});
  askForMove(positionAfter("a1"));
  BOOST_TEST(session.takeOutput().ends_with("YXSTOP\n"));
  say({"8,6", "ERROR unknown command YXSTOP", "OK", "OK"});
  BOOST_TEST(!answer().has_value());
  BOOST_TEST(session.takeOutput().ends_with("BOARD\n0,14,2\nDONE\n"));
  say({"7,7"});
  BOOST_CHECK(answer() == OutsideRequest::Answer(at("h8")));
}

BOOST_AUTO_TEST_CASE(an_engine_that_does_not_stop_is_given_up) {
  playFirstMove();
  askForMove(positionAfter("h8 i9 a15"));
  askForMove(positionAfter("a1"));
  wait(std::chrono::seconds(11));
  BOOST_TEST(session.takeNews().isStuck);
}

BOOST_AUTO_TEST_CASE(an_analysis_keeps_only_legal_moves) {
  session.ask({.position = positionAfter("h8"), .lines = 2}, now);
  say({"OK", "INFO PV 0", "INFO BESTLINE 8,6 8,6", "INFO PV DONE", "INFO PV 1", "INFO BESTLINE 7,7",
       "INFO PV DONE"});
  const std::vector<engine::Line> lines = session.takeNews().analysis.value().lines;
  BOOST_REQUIRE(lines.size() == 1U);
  BOOST_CHECK(lines[0].moves == points("i9"));
}

BOOST_AUTO_TEST_CASE(an_engine_that_knows_no_analysis_is_found_out_at_once) {
  session.ask({.position = positionAfter("h8")}, now);
  say({"OK", "UNKNOWN YXBOARD"});
  BOOST_TEST(failsWith({EngineFault::NoAnalysis}));
}

BOOST_AUTO_TEST_CASE(an_engine_that_alternates_the_colours_is_not_given_a_handicap) {
  Position handicap = positionAfter("h8");
  handicap.arrange(at("a1"), Stone::Black);
  askForMove(handicap);
  say({R"(name="PentaZen", version="0.5")", "OK"});
  BOOST_TEST(failsWith({EngineFault::MisreadsPosition}));
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace gomoku::test
