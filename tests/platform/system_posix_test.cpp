#include <sys/wait.h>
#include <unistd.h>

#include "platform/settings_file.hpp"

namespace gomoku::test {

BOOST_FIXTURE_TEST_SUITE(on_posix, SettingsFile)

BOOST_AUTO_TEST_CASE(a_symbolic_link_stays_one) {
  writeFile(scratch.path() / "real.ini", "best=21\n");
  fs::create_directories(folder);
  fs::create_symlink(scratch.path() / "real.ini", file);
  BOOST_TEST(BestResult(store).recordWin(15) == Verdict::Saved);
  BOOST_TEST(fs::is_symlink(file));
}

BOOST_AUTO_TEST_CASE(processes_writing_at_once_lose_nothing) {
  constexpr int kWriters = 4;
  constexpr int kWins = 25;
  for (int writer = 0; writer < kWriters; ++writer) {
    if (fork() == 0) {
      for (int win = 0; win < kWins; ++win) {
        BestResult(store).recordWin(200 - win * kWriters - writer);
        while (!store.update([](Settings& settings) { settings["tally"] += 'x'; })) {
        }
      }
      _exit(0);
    }
  }
  while (wait(nullptr) > 0) {
  }
  BOOST_CHECK(BestResult(store).moves() == 201 - kWriters * kWins);
  BOOST_TEST(store.read()["tally"] == std::string(std::size_t{kWriters} * kWins, 'x'));
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace gomoku::test
