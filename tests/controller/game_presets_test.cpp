#include "gomoku/controller/settings/game_presets.hpp"

#include <boost/test/unit_test.hpp>

namespace gomoku::test {

BOOST_AUTO_TEST_SUITE(game_presets)

BOOST_AUTO_TEST_CASE(each_preset_is_recognised_by_its_usual_choices_and_needs_no_more) {
  for (const Preset preset : kPresets) {
    const GameSetup setup = usualSetup(preset, {"Ann", "Bob"}, 3);
    BOOST_CHECK(presetOf(setup) == preset);
    BOOST_TEST(!needsMore(preset, setup));
  }
}

BOOST_AUTO_TEST_CASE(two_players_is_the_classic_game) {
  const GameSetup setup = usualSetup(Preset::TwoPlayers, {}, 1);
  BOOST_TEST(setup.match().isPlain());
  BOOST_CHECK(setup.variant == Variant());
}

BOOST_AUTO_TEST_CASE(a_choice_that_is_in_force_is_never_hidden) {
  BOOST_TEST(needsMore(Preset::TwoPlayers, {.variant = {.rule = Rule::Renju}}));
  BOOST_TEST(needsMore(Preset::TwoPlayers, {.warned = 1}));
  BOOST_TEST(
      needsMore(Preset::Computer, {.againstComputer = true, .computer = {.keepsSeed = true}}));
  BOOST_TEST(needsMore(Preset::Computer, {.againstComputer = true, .options = {.games = 3}}));
  BOOST_TEST(!needsMore(Preset::Computer, {.againstComputer = true, .ownColour = Stone::White}));
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace gomoku::test
