#include <sys/resource.h>

#include <csignal>

#include "gomoku/platform/autosave_folder.hpp"
#include "gomoku/platform/disk_files.hpp"
#include "settings_file.hpp"
#include "support/unprivileged.hpp"

namespace gomoku::test {

namespace {

template <typename Write>
auto withLittleRoom(const Write& write) {
  rlimit usual{};
  getrlimit(RLIMIT_FSIZE, &usual);
  const rlimit tight{.rlim_cur = 10, .rlim_max = usual.rlim_max};
  const auto handler = std::signal(SIGXFSZ, SIG_IGN);
  setrlimit(RLIMIT_FSIZE, &tight);
  const auto result = write();
  setrlimit(RLIMIT_FSIZE, &usual);
  std::signal(SIGXFSZ, handler);
  return result;
}

}  // namespace

BOOST_FIXTURE_TEST_SUITE(disk_files, ScratchFolder)

BOOST_AUTO_TEST_CASE(reading_names_its_fault) {
  DiskFiles files;
  writeFile(path() / "game", "h8i9");
  BOOST_TEST(std::get<std::string>(files.read(path() / "game", 4)) == "h8i9");
  BOOST_TEST(std::get<FileFault>(files.read(path() / "game", 3)) == FileFault::TooLarge);
  BOOST_TEST(std::get<FileFault>(files.read(path() / "none", 4)) == FileFault::Missing);
  BOOST_TEST(std::get<FileFault>(files.read(path(), 4)) == FileFault::NotAFile);
}

BOOST_AUTO_TEST_CASE(a_walk_names_a_closed_folder_and_goes_round_no_loop) {
  using Visited = std::map<std::string, std::optional<FileFault>>;
  const Unprivileged user;
  const ScratchFolder folder;
  writeFile(folder.path() / "2026" / "棋.sgf", "h8");
  create_directory(folder.path() / "closed");
  permissions(folder.path() / "closed", std::filesystem::perms::none);
  create_directory_symlink(folder.path(), folder.path() / "2026" / "loop");
  Visited visited;
  DiskFiles().walk(folder.path(), [&](const std::string& name, std::optional<FileFault> fault) {
    return visited.emplace(std::filesystem::path(name).filename(), fault).second;
  });
  permissions(folder.path() / "closed", std::filesystem::perms::owner_all);
  BOOST_CHECK((visited == Visited{{"closed", FileFault::Denied}, {"棋.sgf", std::nullopt}}));
}

BOOST_AUTO_TEST_CASE(saving_keeps_a_link_and_the_permissions) {
  writeFile(path() / "game", "old");
  const auto mode = fs::perms::owner_read | fs::perms::owner_write;
  fs::permissions(path() / "game", mode);
  fs::create_symlink("game", path() / "link");
  BOOST_TEST(!DiskFiles().write(path() / "link", "new"));
  BOOST_TEST(contentOf(path() / "game") == "new");
  BOOST_CHECK(fs::status(path() / "game").permissions() == mode);
}

BOOST_AUTO_TEST_CASE(the_longest_name_can_be_saved) {
  const fs::path longest = path() / (std::string(251, 'x') + ".sgf");
  BOOST_TEST(!DiskFiles().write(longest, "new"));
  BOOST_TEST(contentOf(longest) == "new");
  BOOST_TEST(DiskFiles().write(longest.string() + "x", "new").value() == FileFault::NameTooLong);
}

BOOST_AUTO_TEST_CASE(settings_that_run_out_of_room_stay_as_they_were) {
  ConfigStore store(path().wstring());
  writeFile(path() / "settings.ini", "best=21\n");
  BOOST_TEST(!withLittleRoom(
      [&] { return store.update([](Settings& all) { all["key"] = "a long value"; }); }));
  BOOST_TEST(contentOf(path() / "settings.ini") == "best=21\n");
}

BOOST_AUTO_TEST_CASE(a_write_that_runs_out_of_room_leaves_the_old_content) {
  writeFile(path() / "game", "old");
  const auto fault =
      withLittleRoom([&] { return DiskFiles().write(path() / "game", std::string(100, 'x')); });
  BOOST_TEST(fault.has_value());
  BOOST_TEST(contentOf(path() / "game") == "old");
  BOOST_TEST(std::distance(fs::directory_iterator(path()), {}) == 1);
}

BOOST_AUTO_TEST_CASE(a_read_only_folder_gives_its_game_and_refuses_saves) {
  writeFile(path() / "1.game", "game");
  fs::permissions(path(), fs::perms::owner_write, fs::perm_options::remove);
  const Unprivileged user;
  AutosaveFolder folder(path().wstring());
  BOOST_TEST(folder.claim().value().game == "game");
  BOOST_TEST(!folder.writeGame("later"));
  BOOST_TEST(DiskFiles().write(path() / "new", "x").value() == FileFault::Denied);
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace gomoku::test
