#include "model/rules/renju_fouls.hpp"

#include <random>

#include "support/games.hpp"

namespace gomoku::test {
namespace {

std::optional<FoulKind> foulOnH8(const std::string& black, const std::string& white = "") {
  const auto foul = renjuFoulAt(boardWith(black, white), at("h8"));
  return foul ? std::optional(foul->kind) : std::nullopt;
}

Outcome outcomeOnH8(Rule rule, Stone mover, const std::string& stones) {
  Position position({rule});
  for (const Point point : points(stones)) {
    position.arrange(point, mover);
  }
  position.giveTurnTo(mover);
  position.play(at("h8"));
  return position.outcome();
}

Point mirrored(Point point, int symmetry, int size) {
  const Point flipped{(symmetry & 1) != 0 ? size - 1 - point.column : point.column,
                      (symmetry & 2) != 0 ? size - 1 - point.row : point.row};
  return (symmetry & 4) != 0 ? Point{flipped.row, flipped.column} : flipped;
}

}  // namespace

BOOST_AUTO_TEST_SUITE(other_rules)

BOOST_AUTO_TEST_CASE(each_rule_treats_an_overline_in_its_own_way) {
  const std::string fiveOfSix = "e8 f8 g8 i8 j8";
  BOOST_TEST(outcomeOnH8(Rule::Freestyle, Stone::Black, fiveOfSix) == Outcome::BlackWins);
  BOOST_TEST(outcomeOnH8(Rule::Standard, Stone::Black, fiveOfSix) == Outcome::Unfinished);
  BOOST_TEST(outcomeOnH8(Rule::Standard, Stone::White, fiveOfSix) == Outcome::Unfinished);
  BOOST_TEST(outcomeOnH8(Rule::Renju, Stone::White, fiveOfSix) == Outcome::WhiteWins);
  BOOST_TEST(outcomeOnH8(Rule::Renju, Stone::Black, fiveOfSix) == Outcome::WhiteWins);
  BOOST_CHECK(foulOnH8(fiveOfSix) == FoulKind::Overline);
}

BOOST_AUTO_TEST_CASE(a_five_overrides_every_foul) {
  for (const char* foul : {"e8 f8 g8 i8 j8", "e8 f8 g8 e5 f6 g7", "f8 g8 f6 g7"}) {
    BOOST_TEST(foulOnH8(foul).has_value(), foul);
    BOOST_TEST(outcomeOnH8(Rule::Renju, Stone::Black, std::string(foul) + " h4 h5 h6 h7") ==
               Outcome::BlackWins);
  }
}

BOOST_AUTO_TEST_CASE(double_fours_also_on_one_line) {
  for (const char* black :
       {"e8 f8 g8 h5 h6 h7", "e8 g8 i8 k8", "e8 f8 i8 k8 l8", "d8 e8 f8 j8 k8 l8"}) {
    BOOST_TEST((foulOnH8(black) == FoulKind::DoubleFour), black);
  }
}

BOOST_AUTO_TEST_CASE(false_double_fours) {
  BOOST_TEST(!foulOnH8("e8 f8 g8"), "an open four is one four");
  BOOST_TEST(!foulOnH8("e8 f8 g8 h5 h6 h7", "d8 i8"), "a four with no room");
  BOOST_TEST(!foulOnH8("e8 f8 g8 j8 h5 h6 h7", "d8"), "a four that can only make six");
  BOOST_TEST(!foulOnH8("e8 f8 g8 h6 h7"), "four and three");
}

BOOST_AUTO_TEST_CASE(double_threes_solid_or_split) {
  for (const char* black : {"f8 g8 h6 h7", "e8 g8 h10 h11", "f8 g8 h6 h7 e5 f6 g7"}) {
    BOOST_TEST((foulOnH8(black) == FoulKind::DoubleThree), black);
  }
}

BOOST_AUTO_TEST_CASE(false_double_threes) {
  BOOST_TEST(!foulOnH8("f8 g8 h6 h7", "e8"), "blocked");
  BOOST_TEST(!foulOnH8("f8 g8 h6 h7", "d8 j8"), "no room for an open four");
  BOOST_TEST(!foulOnH8("c8 f8 g8 k8 h6 h7"), "either open four would lead to six");
}

BOOST_AUTO_TEST_CASE(a_three_needs_an_extension_that_is_allowed_to_any_depth) {
  // The row's only open four is at I8.
  const std::string threes = "f8 g8 h6 h7";
  BOOST_CHECK(foulOnH8(threes, "d8") == FoulKind::DoubleThree);
  BOOST_TEST(!foulOnH8(threes + " i10 i11 i12", "d8"), "I8 would be a double four");
  const std::string threesAtI8 = threes + " i10 i11 k6 l5";
  BOOST_TEST(!foulOnH8(threesAtI8, "d8"), "I8 would be a double three");
  // That diagonal's only open four is at J7, which is now a double four; so I8 is allowed again.
  BOOST_CHECK(foulOnH8(threesAtI8 + " j3 j4 j5", "d8 j2") == FoulKind::DoubleThree);
}

BOOST_AUTO_TEST_CASE(a_foul_is_refused_in_play_and_names_its_lines) {
  Game game;
  start(game, {Rule::Renju});
  play(game, "f8 a1 g8 a3 h5 a5 h7 a7");
  game.setCursor(at("h8"));
  BOOST_CHECK(game.position().refusalAt(game.cursor()) == Refusal::Forbidden);
  BOOST_TEST(game.position().moveCount() == 8);
  BOOST_CHECK((game.position().foulAt(at("h8"))->lines ==
               std::vector<Segment>{{at("f8"), at("h8")}, {at("h5"), at("h8")}}));
  play(game, "o15 h8");
}

BOOST_AUTO_TEST_CASE(black_with_only_forbidden_points_left_draws) {
  Position position({Rule::Renju});
  for (const Point point : position.board().points()) {
    position.arrange(point, (point.column / 2 + point.row) % 2 == 0 ? Stone::Black : Stone::White);
  }
  for (const Point point : points("e8 f8 g8 i8 j8")) {
    position.arrange(point, Stone::Black);
  }
  position.arrange(at("h8"), Stone::None);
  position.arrange(at("c1"), Stone::None);
  position.giveTurnTo(Stone::White);
  position.play(at("c1"));
  BOOST_TEST(position.outcome() == Outcome::Draw);
}

BOOST_AUTO_TEST_CASE(every_size_plays_to_its_far_corner) {
  for (int size = Variant::kMinSize; size <= Board::kMaxSize; ++size) {
    Game game;
    start(game, {Rule::Standard, size});
    BOOST_TEST(game.cursor() == (Point{size / 2, size / 2}));
    for (int step = 1; step <= 4; ++step) {
      play(game, {{size - step, size - step}, {0, step}});
    }
    play(game, std::vector<Point>{{size - 5, size - 5}});
    BOOST_TEST(game.position().outcome() == Outcome::BlackWins);
  }
}

BOOST_AUTO_TEST_CASE(results_are_the_same_under_the_eight_symmetries) {
  std::mt19937 random(8);
  int fouls = 0;
  for (int round = 0; round < 36; ++round) {
    const Rule rule = allRules()[round % allRules().size()];
    const int size = rule == Rule::Renju ? 15 : Variant::kMinSize + round / 3;
    std::vector<Point> order = Board(size).points();
    std::ranges::shuffle(order, random);
    std::vector<Position> images(8, Position({rule, size}));
    for (auto move = order.begin(); !images[0].isOver(); ++move) {
      for (int symmetry = 0; symmetry < 8; ++symmetry) {
        Position& image = images[symmetry];
        image.play(mirrored(*move, symmetry, size));
        BOOST_REQUIRE_EQUAL(image.outcome(), images[0].outcome());
        BOOST_REQUIRE_EQUAL(image.winningStones().size(), images[0].winningStones().size());
      }
    }
    for (int symmetry = 0; symmetry < 8; ++symmetry) {
      std::vector<Point> expected = forbiddenPoints(images[0].board(), Rule::Renju);
      fouls += static_cast<int>(expected.size());
      for (Point& point : expected) {
        point = mirrored(point, symmetry, size);
      }
      BOOST_TEST(std::ranges::is_permutation(forbiddenPoints(images[symmetry].board(), Rule::Renju),
                                             expected));
    }
  }
  BOOST_TEST(fouls > 0);
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace gomoku::test
