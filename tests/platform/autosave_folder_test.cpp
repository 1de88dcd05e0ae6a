#include "gomoku/platform/autosave_folder.hpp"

#include "support/games.hpp"
#include "support/scratch_folder.hpp"

namespace gomoku::test {
namespace {

struct AutosaveScratch : ScratchFolder {
  AutosaveFolder window() const { return AutosaveFolder((path() / "autosave").wstring()); }
};

}  // namespace

BOOST_FIXTURE_TEST_SUITE(autosave_folder, AutosaveScratch)

BOOST_AUTO_TEST_CASE(two_windows_keep_and_get_back_a_game_each) {
  {
    AutosaveFolder first = window();
    AutosaveFolder second = window();
    BOOST_TEST(first.writeGame("first"));
    BOOST_TEST(!second.claim());
    BOOST_TEST(second.writeGame("second"));
    BOOST_TEST(second.writePlace("place"));
    window().eraseAll();
  }
  const auto older = path() / "autosave/1.game";
  std::filesystem::last_write_time(older,
                                   std::filesystem::last_write_time(older) - std::chrono::hours(1));
  AutosaveFolder first = window();
  AutosaveFolder second = window();
  BOOST_TEST(first.claim().value().place == "place");
  BOOST_TEST(second.claim().value().game == "first");
}

BOOST_AUTO_TEST_CASE(a_new_game_takes_no_slot_that_holds_a_closed_windows_game) {
  BOOST_TEST(window().writeGame("kept"));
  BOOST_TEST(window().writeGame("new"));
  BOOST_TEST(contentOf(path() / "autosave/1.game") == "kept");
  window().eraseAll();
  BOOST_TEST(!window().claim());
}

BOOST_AUTO_TEST_CASE(nothing_is_appended_to_a_game_that_is_gone) {
  AutosaveFolder folder = window();
  BOOST_TEST((folder.writeGame("one") && folder.appendToGame(" two")));
  BOOST_TEST(contentOf(path() / "autosave/1.game") == "one two");
  std::filesystem::remove(path() / "autosave/1.game");
  BOOST_TEST(!folder.appendToGame(" three"));
}

BOOST_AUTO_TEST_CASE(each_damaged_game_is_kept) {
  for (const char* damage : {"one", "two"}) {
    writeFile(path() / "autosave/1.game", damage);
    AutosaveFolder folder = window();
    BOOST_TEST(folder.claim().value().game == damage);
    folder.setAside();
    BOOST_TEST(folder.writeGame("fresh"));
  }
  BOOST_TEST(contentOf(path() / "autosave/1.damaged") == "one");
  BOOST_TEST(contentOf(path() / "autosave/2.damaged") == "two");
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace gomoku::test
