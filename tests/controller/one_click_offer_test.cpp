#include "support/program.hpp"

namespace gomoku::test {
namespace {

struct MouseUser : Program {
  using Program::Program;

  void clickTwice(const std::string& moves) {
    for (const Point point : points(moves)) {
      links.board.click(point);
      links.board.click(point);
    }
  }

  bool isOffered() const { return controller.display().offersOneClick(); }
};

}  // namespace

BOOST_FIXTURE_TEST_SUITE(one_click_offer, MouseUser)

BOOST_AUTO_TEST_CASE(a_player_who_uses_the_keyboard_is_never_offered_it) {
  enter("h8 i9 j10 a1 b2 c3");
  BOOST_TEST(!isOffered());
  BOOST_TEST(!controller.preferences().oneClickWasOffered);
}

BOOST_AUTO_TEST_CASE(it_comes_with_the_third_stone_and_accepting_it_is_stored) {
  clickTwice("h8 i9");
  BOOST_TEST(!isOffered());
  links.board.click(at("j10"));
  run({Command::Place});
  BOOST_TEST(isOffered());
  links.board.answerOneClickOffer(true);
  BOOST_TEST(!isOffered());
  links.board.click(at("a1"));
  BOOST_TEST(shown() == "h8i9j10a1");
  BOOST_TEST(relaunched().controller.preferences().oneClickPlaces);
}

BOOST_AUTO_TEST_CASE(declining_keeps_two_clicks) {
  clickTwice("h8 i9 j10");
  links.board.answerOneClickOffer(false);
  BOOST_TEST(!isOffered());
  links.board.click(at("a1"));
  BOOST_TEST(shown() == "h8i9j10");
}

BOOST_AUTO_TEST_CASE(it_goes_by_itself_and_never_comes_again) {
  clickTwice("h8 i9 j10 a1 a3 a5 a7");
  BOOST_TEST(!isOffered());
  run({Command::Undo});
  BOOST_TEST(!isOffered());
  MouseUser next(afterKill());
  next.clickTwice("c1 c3 c5");
  BOOST_TEST(!next.isOffered());
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace gomoku::test
