#include <set>

#include "controller/coaching.hpp"

namespace gomoku::test {

BOOST_FIXTURE_TEST_SUITE(coach, Coaching)

BOOST_AUTO_TEST_CASE(the_review_goes_to_the_turning_point_and_asks_before_it_tells) {
  review(kLostByBlack);
  BOOST_TEST(as<Review>().shownMove().value() == 10U);
  BOOST_TEST(as<Review>().question()->isOpen());
  BOOST_CHECK(drawing().played == at("j8"));
  BOOST_CHECK(!drawing().better && drawing().line.empty() && drawing().outlines.empty());
  BOOST_TEST(game().cursor() == at("j8"));
}

BOOST_AUTO_TEST_CASE(a_try_is_judged_and_changes_no_game) {
  review(kLostByBlack);
  const std::string before = shown();
  attempt("a1");
  BOOST_TEST(as<Review>().question()->lastTry->attempt.isError());
  BOOST_TEST(activity().demonstration().shown() == 2);
  run({Command::Undo});
  BOOST_TEST(drawing().line.empty());
  attempt("i7");
  BOOST_TEST(!as<Review>().question()->isOpen());
  BOOST_CHECK((drawing().outlines == std::vector<Segment>{{at("i8"), at("i10")}}));
  BOOST_TEST(shown() == before);
  attempt("i7");
  BOOST_TEST(shown() == before + "i7");
}

BOOST_AUTO_TEST_CASE(a_hint_shows_the_reason_and_show_me_the_answer_a_step_at_a_time) {
  review(kLostByBlack);
  run({Command::Hint, Command::Hint});
  BOOST_CHECK(drawing().line.at(0) == at("j8") && !drawing().better);
  BOOST_TEST(activity().demonstration().shown() == 1);
  BOOST_TEST(as<Review>().question()->isOpen());
  run({Command::ShowSolution});
  BOOST_CHECK(drawing().line.at(0) == at("i7") && drawing().better == at("i7"));
  BOOST_TEST(activity().demonstration().shown() == 1);
  run({Command::ShowSolution});
  BOOST_TEST(activity().demonstration().shown() == 2);
}

BOOST_AUTO_TEST_CASE(a_try_can_be_judged_while_the_review_runs) {
  enter(kLostByBlack);
  run({Command::FindTurningPoint});
  while (as<Review>().markedMoves().empty()) {
    analyst.finishJob();
  }
  run({Command::NextMarkedMove});
  attempt("i7");
  BOOST_TEST(as<Review>().question()->lastTry->attempt.isRight());
  BOOST_TEST(as<Review>().findings()->movesLeft() == 0U);
}

BOOST_AUTO_TEST_CASE(play_on_begins_a_practice_game_and_returns_to_the_question) {
  review(kLostByBlack);
  run({Command::LongerLine, Command::TryAgain});
  BOOST_TEST(activity().demonstration().shown() == 0);
  enter("i7");
  BOOST_TEST(as<Play>().isComputerDue());
  run({Command::EndPractice});
  BOOST_CHECK(as<Review>().question());
}

BOOST_AUTO_TEST_CASE(after_a_win_only_the_players_own_mistakes_are_visited_and_stored) {
  startWith({.againstComputer = true});
  for (const auto& [own, reply] :
       {std::pair{"h8", "a1"}, {"i8", "a3"}, {"j8", "a5"}, {"o15", "a7"}, {"k8", "a9"}}) {
    enter(own);
    engine.reply(at(reply));
  }
  review("l8");
  BOOST_TEST(as<Review>().showsWholeGame());
  BOOST_CHECK(as<Review>().markedMoves() == std::vector<std::size_t>{6});
  run({Command::NextMarkedMove});
  BOOST_CHECK(as<Review>().question()->puzzle->goal == Puzzle::Goal::Win);
  BOOST_TEST(mistakesDue() == 1U);
}

BOOST_AUTO_TEST_CASE(next_mistake_visits_every_marked_move_in_turn) {
  review("a1 h8 b1 i9 c1 h10 d1 o15 o1 o14 e1");
  const std::vector<std::size_t> marked = as<Review>().markedMoves();
  BOOST_REQUIRE(marked.size() > 1U);
  std::set<std::size_t> visited;
  for (std::size_t press = 0; press < marked.size(); ++press) {
    run({Command::NextMarkedMove});
    visited.insert(as<Review>().shownMove().value());
  }
  BOOST_CHECK(visited == std::set(marked.begin(), marked.end()));
}

BOOST_AUTO_TEST_CASE(a_saved_review_has_comments_marks_and_the_better_line) {
  review(kLostByBlack);
  window.target = {"review.sgf", &fullFormat()};
  run({Command::SaveReview});
  BOOST_TEST(files.contents.at("review.sgf").find("BM[2]") != std::string::npos);
  BOOST_TEST(files.contents.at("review.sgf").find("TE[1]") != std::string::npos);
  const std::string played = mainLine();
  open("review.sgf");
  BOOST_TEST(mainLine() == played);
  BOOST_TEST(!controller.isEnabled(Command::SaveReview));
}

BOOST_AUTO_TEST_CASE(a_review_rests_under_the_cover_and_can_be_stopped) {
  enter(kLostByBlack);
  run({Command::FindTurningPoint});
  BOOST_TEST(analyst.busy);
  run({Command::StopReview});
  BOOST_TEST(!analyst.busy);
  run({Command::FindTurningPoint, Command::ToggleCover});
  BOOST_TEST(!analyst.busy);
}

BOOST_AUTO_TEST_CASE(live_analysis_follows_the_position_and_rests_when_it_is_off) {
  run({Command::ToggleAnalysis});
  enter("h8");
  analyst.analyses.front()({{{points("a1")}}});
  BOOST_TEST(activity().analysis()->latest().lines.empty());
  analyst.analyses.back()({{{points("i9")}}});
  BOOST_TEST(activity().analysis()->latest().lines.size() == 1U);
  BOOST_TEST(match().assisted);
  run({Command::ToggleAnalysis});
  BOOST_TEST(!analyst.busy);
  BOOST_TEST(activity().analysis()->latest().lines.empty());
  run({Command::ToggleAnalysis, Command::ToggleCover});
  BOOST_TEST(!analyst.busy);
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace gomoku::test
