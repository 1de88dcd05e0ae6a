#include "gomoku/platform/system.hpp"
#include "platform/settings_file.hpp"
#include "support/scoped_variable.hpp"
#include "support/unprivileged.hpp"

namespace gomoku::test {

BOOST_FIXTURE_TEST_SUITE(on_linux, SettingsFile)

BOOST_AUTO_TEST_CASE(a_read_only_file_or_folder_is_reported_and_untouched) {
  const Unprivileged user;
  const ScratchFolder own;
  ConfigStore ownStore(own.path().wstring());
  const fs::path ownFile = own.path() / "settings.ini";
  writeFile(ownFile, "best=21\n");
  for (const fs::path& locked : {ownFile, own.path()}) {
    fs::permissions(locked, fs::perms::owner_write, fs::perm_options::remove);
    BOOST_TEST(BestResult(ownStore).recordWin(15) == Verdict::NotSaved);
    BOOST_TEST(contentOf(ownFile) == "best=21\n");
    fs::permissions(locked, fs::perms::owner_write, fs::perm_options::add);
  }
}

BOOST_AUTO_TEST_CASE(the_data_folder_follows_xdg) {
  const ScopedVariable home("HOME", "/home/player");
  {
    const ScopedVariable absolute("XDG_DATA_HOME", "/data");
    BOOST_TEST(os::dataFolder().utf8_string() == "/data/wxgomoku");
  }
  const ScopedVariable relative("XDG_DATA_HOME", "data");
  BOOST_TEST(os::dataFolder().utf8_string() == "/home/player/.local/share/wxgomoku");
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace gomoku::test
