#include "gomoku/platform/system.hpp"
#include "platform/settings_file.hpp"

namespace gomoku::test {

BOOST_FIXTURE_TEST_SUITE(config_store, SettingsFile)

BOOST_AUTO_TEST_CASE(a_missing_folder_is_made_at_the_first_save) {
  BestResult best(store);
  BOOST_TEST(!best.moves());
  BOOST_TEST(!fs::exists(folder));
  BOOST_TEST(best.recordWin(31) == Verdict::Saved);
  BOOST_CHECK(BestResult(store).moves() == 31);
}

BOOST_AUTO_TEST_CASE(good_lines_among_bad_ones_are_kept) {
  writeFile(file, "nonsense\nbest=21\nlater_feature=五子棋 $HOME\n");
  BOOST_CHECK(BestResult(store).moves() == 21);
  BOOST_TEST(BestResult(store).recordWin(15) == Verdict::Saved);
  BOOST_TEST(store.read()["later_feature"] == "五子棋 $HOME");
}

BOOST_AUTO_TEST_CASE(binary_junk_is_set_aside) {
  const std::string junk("\xFF\xFE\x00\x80junk", 8);
  writeFile(file, junk);
  BOOST_TEST(BestResult(store).recordWin(15) == Verdict::Saved);
  BOOST_CHECK(BestResult(store).moves() == 15);
  BOOST_TEST(contentOf(folder / "settings.ini.damaged") == junk);
}

BOOST_AUTO_TEST_CASE(a_lock_is_busy_until_it_is_freed) {
  const wxString path = (scratch.path() / "lock").wstring();
  os::LockFailure failure{};
  auto held = os::tryLock(path, failure);
  BOOST_CHECK(held);
  BOOST_CHECK(!os::tryLock(path, failure) && failure == os::LockFailure::Busy);
  held.reset();
  BOOST_CHECK(os::tryLock(path, failure));
  BOOST_CHECK(!os::tryLock(file.wstring(), failure) && failure == os::LockFailure::Unwritable);
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace gomoku::test
