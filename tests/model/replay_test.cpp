#include "gomoku/model/game/replay.hpp"

#include "support/games.hpp"

namespace gomoku::test {
namespace {

struct RecordedLine {
  void record(const std::string& moves) {
    for (const Point point : points(moves)) {
      last = tree.addChild(last);
      tree.setMove(last, {next, point});
      next = opponentOf(next);
    }
  }

  MainLine replayed(Rule rule = Rule::Freestyle) const { return replayMainLine(tree, {rule}); }

  GameTree tree;
  NodeId last = GameTree::kRoot;
  Stone next = Stone::Black;
};

}  // namespace

BOOST_FIXTURE_TEST_SUITE(replay, RecordedLine)

BOOST_AUTO_TEST_CASE(the_main_line_follows_first_children) {
  record(kNineMoveWin);
  tree.setMove(tree.addChild(GameTree::kRoot), {Stone::Black, at("a1")});
  BOOST_TEST(replayed().position.moves() == points(kNineMoveWin));
  BOOST_TEST(!replayed().stop);
  record("a1");
  BOOST_TEST((replayed().stop == IllegalMove{10, at("a1"), Refusal::GameOver}));
}

BOOST_AUTO_TEST_CASE(an_illegal_node_changes_nothing) {
  record("p1");
  tree.editNotes(last).setup = {{Stone::White, at("a1")}};
  BOOST_TEST((replayed().stop == IllegalMove{1, at("p1"), Refusal::OffBoard}));
  BOOST_TEST((replayed().position == Position()));
}

BOOST_AUTO_TEST_CASE(setup_comes_before_the_move) {
  record("h8 h8");
  BOOST_TEST((replayed().stop == IllegalMove{2, at("h8"), Refusal::Occupied}));
  tree.editNotes(last).setup = {{Stone::None, at("h8")}};
  BOOST_TEST(replayed().position.board().at(at("h8")) == Stone::White);
}

BOOST_AUTO_TEST_CASE(the_turn_follows_the_setup_unless_the_record_gives_it) {
  tree.editNotes(GameTree::kRoot).setup = {{Stone::Black, at("h8")}};
  BOOST_TEST(replayed().position.toMove() == Stone::White);
  tree.editNotes(GameTree::kRoot).turn = Stone::Black;
  BOOST_TEST(replayed().position.toMove() == Stone::Black);
}

BOOST_AUTO_TEST_CASE(a_forbidden_move_is_played_and_loses) {
  record("f8 a1 g8 a3 h6 a5 h7 a7 h8");
  BOOST_TEST(!replayed(Rule::Renju).stop);
  BOOST_TEST(replayed(Rule::Renju).position.outcome() == Outcome::WhiteWins);
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace gomoku::test
