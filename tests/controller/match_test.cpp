#include "support/program.hpp"

namespace gomoku::test {
namespace {

struct Evening : Program {
  void meet(MatchOptions options = {}) {
    startWith({.names = {"Ann", "小明"}, .options = options});
  }
  const GameInfo& info() const { return game().tree().info(); }
  Tally history() const { return scores().historyOf({"Ann", "小明"}).tally; }
};

}  // namespace

BOOST_FIXTURE_TEST_SUITE(matches, Evening)

BOOST_AUTO_TEST_CASE(a_rematch_swaps_colours_and_the_score_and_history_run_on) {
  meet();
  run({Command::Rematch});
  BOOST_TEST(says(notice::Plain::NotFinished));
  enter(kNineMoveWin);
  BOOST_CHECK(best() == 9);
  run({Command::Rematch});
  BOOST_TEST(info().black == "小明");
  enter(kNineMoveWin);
  run({Command::Rematch, Command::OfferDraw});
  const Tally expected{{1, 1}, 1};
  BOOST_CHECK(match().score() == expected);
  const Program later = relaunched();
  BOOST_CHECK(later.scores().historyOf({"小明", "Ann"}).tally == expected);
}

BOOST_AUTO_TEST_CASE(a_result_that_is_taken_back_and_replayed_counts_once) {
  meet();
  enter(kNineMoveWin);
  run({Command::Undo});
  enter("a1 l7");
  BOOST_CHECK((history() == Tally{{0, 1}}));
  BOOST_CHECK(match().score() == history());
}

BOOST_AUTO_TEST_CASE(a_match_ends_once_it_cannot_be_turned_and_survives_a_kill) {
  meet({.games = 3});
  enter(kNineMoveWin);
  Program later = relaunched();
  later.run({Command::Rematch, Command::Resign});
  BOOST_CHECK((later.match().score() == Tally{{2, 0}}));
  BOOST_TEST(later.match().isMatchOver());
  later.run({Command::Rematch});
  BOOST_CHECK(later.match().score() == Tally());
}

BOOST_AUTO_TEST_CASE(each_ending_is_saved_with_its_reason) {
  using Ending = std::pair<std::vector<Command>, Result>;
  for (const auto& [commands, result] :
       {Ending{{Command::Resign}, {Stone::Black, EndReason::Resignation}},
        Ending{{Command::OfferDraw}, {Stone::None, EndReason::Agreement}},
        Ending{{Command::Pass, Command::Pass}, {Stone::None, EndReason::Passes}}}) {
    startWith({.variant = {Rule::Renju}, .names = {"Ann", "B]ob"}});
    enter("h8 h9 i9");
    for (const Command command : commands) {
      controller.execute(command);
    }
    saveAs("ended.sgf");
    Program reader;
    reader.openText(files.contents.at("ended.sgf"));
    BOOST_CHECK(reader.game().tree().info().result == result);
    BOOST_TEST(reader.game().tree().info().white == "B]ob");
    BOOST_TEST(reader.game().tree().info().date == "2026-12-25");
    BOOST_CHECK(!best());
  }
}

BOOST_AUTO_TEST_CASE(a_declined_question_or_an_early_pass_changes_nothing) {
  startGame({Rule::Renju});
  enter("h8");
  window.agrees = false;
  run({Command::Resign, Command::OfferDraw, Command::Pass});
  BOOST_TEST(says(notice::Plain::CannotPass));
  BOOST_TEST(game().timeline().length() == 1);
}

BOOST_AUTO_TEST_CASE(the_handicap_moves_towards_the_loser) {
  meet({.balances = true});
  enter(kNineMoveWin);
  run({Command::Rematch});
  BOOST_TEST(info().black == "小明");
  BOOST_TEST(game().board().stoneCount() == 1);
  run({Command::Resign, Command::Rematch});
  BOOST_TEST(game().board().stoneCount() == 2);
  enter(kNineMoveWin);
  BOOST_TEST(scores().historyOf({"Ann", "小明"}).handicap == -1);
  BOOST_CHECK(!best());
}

BOOST_AUTO_TEST_CASE(restart_between_the_games_of_a_match_swaps_the_colours_too) {
  startWith({.options = {.games = 3}});
  enter("h8");
  run({Command::Restart});
  BOOST_TEST(match().seats.firstColour == Stone::Black);
  enter(kNineMoveWin);
  run({Command::Restart});
  BOOST_TEST(match().seats.firstColour == Stone::White);
  BOOST_TEST(match().score().wins[0] == 1);
}

BOOST_AUTO_TEST_CASE(only_one_seat_is_warned) {
  startWith({.warned = 1});
  enter("h8 h2 i8 i2 j8");
  BOOST_CHECK(activity().warning().threats.at(0).stones == points("h8 i8 j8"));
  enter("j2");
  BOOST_TEST(activity().warning().threats.empty());
  enter("k8 a1 l8");
  BOOST_CHECK(!best());
}

BOOST_AUTO_TEST_CASE(a_computer_that_adapts_steps_down_after_a_loss) {
  startWith({.againstComputer = true, .computer = {.adapts = true}});
  const engine::Level first = match().seats.second.computer->level;
  run({Command::Resign, Command::Rematch});
  BOOST_TEST(match().seats.second.computer->level == engine::levelAfter(first, -1));
}

BOOST_AUTO_TEST_CASE(a_second_click_on_the_same_point_places) {
  links.board.click(at("c3"));
  BOOST_TEST(says(notice::Plain::ClickAgain));
  links.board.click(at("d4"));
  BOOST_TEST(shown().empty());
  links.board.click(at("d4"));
  BOOST_TEST(shown() == "d4");
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace gomoku::test
