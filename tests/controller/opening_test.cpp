#include "support/program.hpp"

namespace gomoku::test {
namespace {

struct FairStart : Program {
  void begin(OpeningRule opening) {
    const Rule rule = traitsOf(opening).needsFouls == true ? Rule::Renju : Rule::Standard;
    startWith({.variant = {rule}, .names = {"A", "B"}, .opening = opening});
  }

  bool refuses(const std::string& point, OpeningRefusal::Reason reason) {
    enter(point);
    const auto* const refused = noticeOf<notice::OpeningRefused>();
    return refused != nullptr && refused->refusal.reason == reason;
  }

  void choose(char digit) {
    run({Command::CursorLeft});
    links.board.type(digit);
  }

  std::string actor() const { return match().seats.at(activity().actingSeat()).name; }

  /// The computer has one seat, and the other follows its hints.
  void playEveryRule(bool cutShort) {
    const engine::StopFlag stop = cutShort;
    for (const Rule rule : {Rule::Standard, Rule::Renju}) {
      for (const OpeningRule opening : openingRulesFor(rule)) {
        for (const Stone own : {Stone::Black, Stone::White}) {
          startWith(
              {.variant = {rule}, .againstComputer = true, .ownColour = own, .opening = opening});
          engine.finishJobs(&stop);
          for (int step = 0; step < 20 && game().timeline().opening().turn(); ++step) {
            run({Command::Hint});
            engine.finishJobs(&stop);
            const Action advice = noticeOf<notice::Advised>()->action;
            links.board.choose(advice);
            engine.finishJobs(&stop);
          }
          BOOST_TEST(!game().timeline().opening().turn(), traitsOf(opening).keyword);
        }
      }
    }
  }
};

}  // namespace

BOOST_FIXTURE_TEST_SUITE(fair_openings, FairStart)

using enum OpeningRefusal::Reason;

BOOST_AUTO_TEST_CASE(pro_and_long_pro_keep_the_third_stone_out) {
  begin(OpeningRule::Pro);
  BOOST_TEST(refuses("h9", OutsideArea));
  enter("h8 h9");
  BOOST_TEST(refuses("j10", OutsideArea));
  enter("k8");
  BOOST_TEST(shown() == "h8h9k8");
  begin(OpeningRule::LongPro);
  enter("h8 h9");
  BOOST_TEST(refuses("k8", OutsideArea));
  enter("l8");
  BOOST_TEST(shown() == "h8h9l8");
}

BOOST_AUTO_TEST_CASE(swap2_hands_the_choice_back_and_the_names_follow_the_colours) {
  begin(OpeningRule::Swap2);
  enter("h8 h7 i8");
  BOOST_TEST(actor() == "B");
  BOOST_TEST(refuses("a1", OtherTask));
  choose('3');
  enter("i7 j8");
  BOOST_TEST(actor() == "A");
  choose('2');
  BOOST_TEST(actor() == "A");
  BOOST_TEST(game().tree().info().black == "B");
  enter("j7 k8 k7 l8");
  BOOST_CHECK(match().winner == Winner::Second);
}

BOOST_AUTO_TEST_CASE(offers_are_checked_and_survive_undo_a_kill_and_a_file) {
  begin(OpeningRule::Soosyrv8);
  enter("h8 h9 h7");
  choose('2');
  enter("h6");
  choose('3');
  choose('1');
  enter("g8");
  BOOST_TEST(refuses("i7", Symmetric));
  BOOST_TEST(refuses("g8", OfferedAlready));
  enter("g9 a1");
  run({Command::Undo});
  enter("f8");
  BOOST_TEST(refuses("a1", NotOffered));
  saveAs("offers.sgf");
  Program reader;
  reader.openText(files.contents.at("offers.sgf"));
  Program later = relaunched();
  for (Program* const each : {&reader, &later}) {
    BOOST_CHECK(each->game().timeline().opening().offers() == points("g8 g9 f8"));
    each->enter("g9");
    BOOST_TEST(each->shown() == "h8h9h7h6g9");
  }
}

BOOST_AUTO_TEST_CASE(the_computer_tells_of_both_stones_that_it_adds) {
  for (int round = 0; round < 30 && game().position().moveCount() != 5; ++round) {
    startWith({.againstComputer = true, .ownColour = Stone::Black, .opening = OpeningRule::Swap2});
    enter("i7 d5 c6");
    engine.finishJobs();
  }
  BOOST_TEST_REQUIRE(game().position().moveCount() == 5);
  const auto* const moved = noticeOf<notice::ComputerMoved>();
  BOOST_TEST_REQUIRE(moved != nullptr);
  BOOST_CHECK(moved->firstAdded == game().position().moves()[3]);
  BOOST_TEST(moved->point == game().position().moves()[4]);
}

BOOST_AUTO_TEST_CASE(the_computer_tells_with_its_stone_which_colour_it_took) {
  startWith({.againstComputer = true, .ownColour = Stone::Black, .opening = OpeningRule::Swap2});
  // With Black's stones in the corners, White is far better.
  enter("a1 h8 o15");
  engine.finishJobs();
  engine.reply(at("h9"));
  BOOST_TEST_REQUIRE(noticeOf<notice::ComputerMoved>() != nullptr);
  BOOST_CHECK(noticeOf<notice::ComputerMoved>()->colourTaken == Stone::White);

  enter("a15");
  engine.reply(at("h10"));
  BOOST_TEST_REQUIRE(noticeOf<notice::ComputerMoved>() != nullptr);
  BOOST_CHECK(!noticeOf<notice::ComputerMoved>()->colourTaken);
}

BOOST_AUTO_TEST_CASE(the_computer_plays_every_rule_from_either_seat_though_cut_short) {
  playEveryRule(true);
}

// It takes a minute, so CTest runs it apart.
BOOST_AUTO_TEST_CASE(the_computer_plays_every_rule_from_either_seat,
                     *boost::unit_test::disabled()) {
  playEveryRule(false);
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace gomoku::test
