#include <wx/init.h>

#include <algorithm>
#include <chrono>
#include <cstdio>
#include <filesystem>
#include <fstream>
#include <random>
#include <vector>

#include "gomoku/platform/archive_folder.hpp"
#include "gomoku/platform/autosave_folder.hpp"
#include "support/machine.hpp"

// Times a start, the winning move and Restart on the real disk, with few and many earlier games.
namespace {

using namespace gomoku;

class Stopwatch {
 public:
  template <typename Work>
  void time(const Work& work) {
    const auto start = std::chrono::steady_clock::now();
    work();
    const std::chrono::duration<double, std::milli> spent =
        std::chrono::steady_clock::now() - start;
    times_.push_back(spent.count());
  }

  double medianMilliseconds() {
    std::ranges::sort(times_);
    return times_[times_.size() / 2];
  }

 private:
  std::vector<double> times_;
};

void fillArchive(const std::filesystem::path& folder, int count) {
  std::filesystem::create_directories(folder);
  for (int number = 0; number < count; ++number) {
    std::ofstream(folder / ("2026-01-01_12-00-00_" + std::to_string(number) + ".sgf"))
        << "(;FF[4]GM[4]SZ[15];B[hh];W[ig];B[jf])\n";
  }
}

void timeWithEarlierGames(const std::filesystem::path& folder, int count) {
  constexpr int kRounds = 41;
  fillArchive(folder / "games", count);
  test::Machine machine;
  ArchiveFolder archive((folder / "games").wstring());
  AutosaveFolder autosave((folder / "autosave").wstring());
  const Services memory = machine.services();
  const Services services{.settings = memory.settings,
                          .autosaves = {autosave, machine.studyAutosave, machine.coachAutosave,
                                        machine.sparringAutosave},
                          .archive = archive,
                          .problems = memory.problems,
                          .files = memory.files,
                          .engine = memory.engine,
                          .analyst = memory.analyst,
                          .librarian = memory.librarian,
                          .window = memory.window,
                          .decode = memory.decode,
                          .clock = memory.clock,
                          .alarm = memory.alarm,
                          .calendar = memory.calendar,
                          .randomNumber = memory.randomNumber};
  Stopwatch starting;
  Stopwatch finishing;
  Stopwatch restarting;
  Stopwatch listing;
  for (int round = 0; round < kRounds; ++round) {
    std::optional<Controller> controller;
    starting.time([&] { controller.emplace(services); });
    for (int stone = 0; stone < 8; ++stone) {
      controller->board().select({stone / 2, stone % 2});
      controller->execute(Command::Place);
    }
    controller->board().select({4, 0});
    finishing.time([&] { controller->execute(Command::Place); });
    restarting.time([&] { controller->execute(Command::Restart); });
    listing.time([&] { archive.list(); });
  }
  std::printf(
      "%6d earlier games: start %.2f ms, winning move %.2f ms, Restart %.2f ms, list %.1f ms\n",
      count, starting.medianMilliseconds(), finishing.medianMilliseconds(),
      restarting.medianMilliseconds(), listing.medianMilliseconds());
}

}  // namespace

int main() {
  const wxInitializer toolkit;
  const auto folder = std::filesystem::temp_directory_path() /
                      ("wxgomoku-benchmark-" + std::to_string(std::random_device()()));
  for (const int count : {0, 1'000, 20'000}) {
    timeWithEarlierGames(folder / std::to_string(count), count);
  }
  std::filesystem::remove_all(folder);
  return 0;
}
