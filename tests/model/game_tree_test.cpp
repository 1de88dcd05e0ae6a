#include "gomoku/model/game/game_tree.hpp"

#include "support/games.hpp"

namespace gomoku::test {
namespace {

struct ThreeBranches {
  bool rootHas(const std::vector<NodeId>& children) const {
    return tree.children(GameTree::kRoot) == children;
  }

  GameTree tree;
  NodeId first = tree.addChild(GameTree::kRoot);
  NodeId second = tree.addChild(GameTree::kRoot);
  NodeId third = tree.addChild(GameTree::kRoot);
};

}  // namespace

BOOST_FIXTURE_TEST_SUITE(game_tree, ThreeBranches)

BOOST_AUTO_TEST_CASE(children_keep_their_order) {
  BOOST_TEST(rootHas({first, second, third}));
  BOOST_TEST(tree.parent(third) == GameTree::kRoot);
  BOOST_TEST(tree.parent(GameTree::kRoot) == GameTree::kNone);
}

BOOST_AUTO_TEST_CASE(a_node_has_only_what_it_was_given) {
  tree.setMove(first, {Stone::Black, at("h8")});
  tree.editNotes(first).comment = "good";
  BOOST_TEST((tree.move(first) == Move{Stone::Black, at("h8")}));
  BOOST_TEST(tree.notes(first).comment == "good");
  BOOST_TEST(!tree.move(second));
  BOOST_TEST((tree.notes(second) == Notes{}));
}

BOOST_AUTO_TEST_CASE(a_promoted_branch_leads_and_new_ones_still_go_last) {
  const NodeId below = tree.addChild(third);
  tree.setChildIndex(third, 0);
  BOOST_TEST(rootHas({third, first, second, tree.addChild(GameTree::kRoot)}));
  BOOST_TEST(tree.firstChild(third) == below);
}

BOOST_AUTO_TEST_CASE(any_branch_can_be_removed) {
  tree.setChildIndex(third, std::nullopt);
  const NodeId fourth = tree.addChild(GameTree::kRoot);
  BOOST_TEST(rootHas({first, second, fourth}));
  tree.setChildIndex(second, std::nullopt);
  tree.setChildIndex(first, std::nullopt);
  BOOST_TEST(rootHas({fourth}));
  tree.setChildIndex(fourth, std::nullopt);
  BOOST_TEST(rootHas({}));
  BOOST_TEST(rootHas({tree.addChild(GameTree::kRoot)}));
}

BOOST_AUTO_TEST_CASE(a_removed_branch_goes_back_where_it_was) {
  const auto index = tree.childIndex(second);
  tree.setChildIndex(second, std::nullopt);
  BOOST_TEST(!tree.childIndex(second));
  tree.setChildIndex(second, index);
  BOOST_TEST(rootHas({first, second, third}));
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace gomoku::test
