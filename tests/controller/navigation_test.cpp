#include "support/program.hpp"

namespace gomoku::test {
namespace {

struct Typist : Program {
  Point after(const std::string& keys) {
    for (const char key : keys) {
      links.board.type(key);
    }
    return game().cursor();
  }
};

}  // namespace

BOOST_FIXTURE_TEST_SUITE(navigation, Typist)

BOOST_AUTO_TEST_CASE(the_edge_keys_keep_the_other_coordinate) {
  for (const auto& [command, point] : {std::pair{Command::CursorHome, "a8"},
                                       {Command::CursorTop, "a15"},
                                       {Command::CursorEnd, "o15"},
                                       {Command::CursorBottom, "o1"}}) {
    controller.execute(command);
    BOOST_TEST(game().cursor() == at(point));
  }
}

BOOST_AUTO_TEST_CASE(one_key_finds_the_last_move) {
  controller.execute(Command::CursorToLastMove);
  BOOST_TEST(says(notice::Plain::NoMoveYet));
  enter("c3");
  controller.execute(Command::CursorEnd);
  controller.execute(Command::CursorToLastMove);
  BOOST_TEST(game().cursor() == at("c3"));
}

BOOST_AUTO_TEST_CASE(typing_a_point_goes_there) {
  BOOST_TEST(after("5") == at("h8"));
  BOOST_TEST(after("C") == at("h8"));
  BOOST_TEST(after("1") == at("c1"));
  BOOST_TEST(after("2") == at("c12"));
  BOOST_TEST(after("3") == at("c12"));
  BOOST_TEST(after("AB07") == at("b7"));
  after("D1");
  controller.execute(Command::CursorRight);
  BOOST_TEST(after("2") == at("e1"));
}

BOOST_AUTO_TEST_CASE(a_point_off_the_board_is_refused_and_the_cursor_returns) {
  for (const char* name : {"C16", "P3"}) {
    BOOST_TEST(after(name) == at("h8"));
    BOOST_REQUIRE(noticeOf<notice::Refused>() != nullptr);
    BOOST_TEST(noticeOf<notice::Refused>()->point == at(name));
  }
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace gomoku::test
