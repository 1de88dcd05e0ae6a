#include "support/program.hpp"

namespace gomoku::test {

BOOST_FIXTURE_TEST_SUITE(preferences, Program)

BOOST_AUTO_TEST_CASE(all_are_remembered) {
  const Preferences chosen{.language = Language::Japanese,
                           .boardStyle = BoardStyle::HighContrast,
                           .moveNumbers = true,
                           .coordinates = false,
                           .oneClickPlaces = true,
                           .coverDisguisesTitle = true};
  prefer(chosen);
  BOOST_CHECK(preferencesIn(settings.values) == chosen);
  prefer({});
  BOOST_CHECK(preferencesIn(settings.values) == Preferences());
}

BOOST_AUTO_TEST_CASE(nonsense_gives_the_defaults) {
  BOOST_CHECK(preferencesIn({{"language", "xx"}, {"board", "7"}, {"coordinates", "no"}}) ==
              Preferences());
}

BOOST_AUTO_TEST_CASE(another_windows_choice_is_not_overwritten) {
  settings.values["board"] = "dark";
  prefer({.language = Language::English});
  BOOST_TEST(settings.values["board"] == "dark");
}

BOOST_AUTO_TEST_CASE(an_unsaved_choice_holds_and_is_reported) {
  settings.writable = false;
  prefer({.language = Language::English});
  controller.reloadSettings();
  BOOST_CHECK(controller.preferences().language == Language::English);
  BOOST_TEST(says(notice::Plain::PreferencesNotSaved));
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace gomoku::test
