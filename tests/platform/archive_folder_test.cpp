#include "gomoku/platform/archive_folder.hpp"

#include "support/games.hpp"
#include "support/scratch_folder.hpp"

namespace gomoku::test {

BOOST_FIXTURE_TEST_CASE(the_archive_lists_its_own_files_newest_first, ScratchFolder) {
  ArchiveFolder archive((path() / "data/games").wstring());
  BOOST_TEST(archive.isEmpty());
  const std::string first = "2026-12-25_17-04-05_1";
  const std::string second = "2026-12-25_17-04-05_2";
  BOOST_TEST((archive.write(first, "one") && archive.write(second, "three")));
  const auto file = path() / "data/games" / (second + ".sgf");
  std::filesystem::last_write_time(file,
                                   std::filesystem::last_write_time(file) - std::chrono::hours(1));
  writeFile(path() / "data/games/mine.sgf", "the player's own");
  BOOST_REQUIRE(archive.list().size() == 2U);
  BOOST_TEST(archive.list()[0] == first);
  BOOST_TEST(archive.list()[1] == second);
  BOOST_TEST(archive.read(first).value() == "one");
  archive.remove(first);
  archive.remove(second);
  BOOST_TEST(archive.isEmpty());
}

}  // namespace gomoku::test
