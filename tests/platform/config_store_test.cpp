#include "gomoku/platform/config_store.hpp"

#include <sys/wait.h>

#include "gomoku/controller/best_result.hpp"
#include "support/games.hpp"
#include "support/scratch_folder.hpp"
#include "support/unprivileged.hpp"

namespace gomoku::test {
namespace {

namespace fs = std::filesystem;
using Verdict = BestResult::Verdict;

struct SettingsFile {
  ScratchFolder scratch;
  fs::path folder = scratch.path() / "not" / "yet";
  fs::path file = folder / "settings.ini";
  ConfigStore store{folder.wstring()};
};

}  // namespace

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
