#include "gomoku/model/rules/opening.hpp"

#include <set>

#include "gomoku/model/game/timeline.hpp"
#include "gomoku/model/rules/opening_names.hpp"
#include "gomoku/model/rules/symmetry.hpp"
#include "support/positions.hpp"

namespace gomoku::test {

BOOST_AUTO_TEST_SUITE(openings)

BOOST_AUTO_TEST_CASE(every_start_within_the_central_squares_has_one_of_26_names) {
  const Board board(15);
  std::set<std::string_view> codes;
  for (const Point second : board.points()) {
    for (const Point third : board.points()) {
      if (std::set{board.centre(), second, third}.size() < 3) {
        continue;
      }
      const NamedOpening* const named = openingOf(std::vector{board.centre(), second, third}, 15);
      BOOST_REQUIRE((named != nullptr) == (Area{3, false}.contains(second, board.centre()) &&
                                           Area{5, false}.contains(third, board.centre())));
      codes.insert(named != nullptr ? named->code : "");
    }
  }
  BOOST_TEST(codes.size() == 26U + 1);
}

BOOST_AUTO_TEST_CASE(set_up_stones_end_the_opening_rule) {
  GameTree tree;
  tree.editInfo().opening = OpeningRule::Pro;
  BOOST_TEST(Timeline(tree).opening().turn().has_value());
  BOOST_TEST(!Timeline(tree).setsUpStonesInOpening());
  for (const NodeId node : {tree.addChild(GameTree::kRoot), GameTree::kRoot}) {
    tree.editNotes(node).setup = {{Stone::Black, at("h8")}};
    BOOST_TEST(!Timeline(tree).opening().turn());
    BOOST_TEST(Timeline(tree).setsUpStonesInOpening());
  }
}

BOOST_AUTO_TEST_CASE(a_name_holds_in_any_orientation) {
  for (const Symmetry symmetry : kSymmetries) {
    const auto nameOf = [&](const std::string& moves) {
      std::vector<Point> turned = points(moves);
      std::ranges::transform(turned, turned.begin(),
                             [&](Point each) { return symmetry(each, 15); });
      return std::string(openingOf(turned, 15)->name);
    };
    BOOST_TEST(nameOf("h8 h9 i9") == "Kagetsu");
    BOOST_TEST(nameOf("h8 i9 i7") == "Hogetsu");
    BOOST_TEST(nameOf("h8 i9 f6") == "Suisei");
    BOOST_TEST(symmetry.inverse()(symmetry(at("b5"), 15), 15) == at("b5"));
  }
}

BOOST_AUTO_TEST_CASE(offers_are_symmetric_by_the_pattern_of_stones) {
  const Board board = boardWith("h8 h7", "h9 h6");
  for (const char* const twin : {"g7", "i8", "i7"}) {
    BOOST_TEST(areSymmetric(board, at("g8"), at(twin)));
  }
  BOOST_TEST(!areSymmetric(board, at("g8"), at("g9")));
  BOOST_TEST(!areSymmetric(boardWith("h8 h7", "h9 g6"), at("g8"), at("i8")));
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace gomoku::test
