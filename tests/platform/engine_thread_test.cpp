#include "gomoku/platform/engine_thread.hpp"

#include <deque>

#include "support/positions.hpp"
#include "support/program.hpp"

namespace gomoku::test {
namespace {

/// Stands in for the window's event loop.
class Inbox {
 public:
  std::function<void(EngineThread::Task)> slot() {
    return [this](EngineThread::Task task) {
      const std::scoped_lock lock(mutex_);
      tasks_.push_back(std::move(task));
      arrived_.notify_one();
    };
  }

  void runNext() {
    std::unique_lock lock(mutex_);
    BOOST_REQUIRE(
        arrived_.wait_for(lock, std::chrono::minutes(1), [&] { return !tasks_.empty(); }));
    const EngineThread::Task task = std::move(tasks_.front());
    tasks_.pop_front();
    lock.unlock();
    task();
  }

 private:
  std::mutex mutex_;
  std::condition_variable arrived_;
  std::deque<EngineThread::Task> tasks_;
};

}  // namespace

BOOST_FIXTURE_TEST_SUITE(engine_thread, Inbox)

BOOST_AUTO_TEST_CASE(a_newer_request_replaces_an_older_one) {
  EngineThread engine(slot(), std::chrono::hours(1));
  std::optional<Hint> hint;
  engine.findMove(positionAfter("h8"), {.level = 5}, std::nullopt,
                  [](auto) { BOOST_ERROR("a stale move"); }, {});
  engine.findHint(positionAfter("a8 a7 b8 b7 c8 c7 d8 d7"), {}, [&](auto found) { hint = found; },
                  {});
  runNext();
  BOOST_TEST(hint.value().point == at("e8"));
}

BOOST_AUTO_TEST_CASE(a_job_that_throws_is_reported_and_the_worker_goes_on) {
  EngineThread engine(slot(), {});
  bool hasFailed = false;
  engine.run([](const EnginePort::Worker&) -> EnginePort::Task { throw std::out_of_range("none"); },
             [&] { hasFailed = true; });
  runNext();
  BOOST_TEST(hasFailed);
  std::optional<Point> move;
  engine.findMove(Position(), {.level = 1}, std::nullopt, [&](auto found) { move = found; }, {});
  runNext();
  BOOST_TEST(move.has_value());
}

BOOST_AUTO_TEST_CASE(an_analysis_streams_playable_lines_depth_by_depth) {
  EngineThread engine(slot(), {});
  const std::string opening = "h8 h9 k11 e5";
  engine::Analysis last;
  engine.analyse(positionAfter(opening), 3, [&](const engine::Analysis& next) { last = next; }, {});
  for (int depth = 1; depth <= 8; ++depth) {
    runNext();
    BOOST_TEST(last.depth == depth);
  }
  BOOST_REQUIRE(last.lines.size() == 3U);
  BOOST_TEST(last.lines[0].score >= last.lines[2].score);
  for (const engine::Line& line : last.lines) {
    std::vector<Point> moves = points(opening);
    moves.insert(moves.end(), line.moves.begin(), line.moves.end());
    BOOST_TEST(positionAfter(moves).moveCount() > 6);
  }
}

BOOST_AUTO_TEST_CASE(restart_undo_open_and_quit_in_mid_search_leave_no_stray_stone) {
  Machine parts;
  parts.files.contents["game"] = "(;B[aa])";
  EngineThread engine(slot(), {});
  const Services manual = parts.services();
  Controller controller({manual.settings, manual.autosaves, manual.archive, manual.problems,
                         manual.files, engine, manual.analyst, manual.librarian, manual.window,
                         manual.decode, manual.clock, manual.alarm, manual.calendar,
                         manual.randomNumber});
  const auto setThinking = [&](engine::Level level) {
    parts.window.setup = {.againstComputer = true, .computer = {level}};
    controller.execute(Command::NewGame);
    controller.board().choose({ActionKind::Place, Stone::Black, at("a1")});
  };
  for (int round = 0; round < 24; ++round) {
    // The low levels have answered by now, and the high ones are still searching.
    setThinking(round % 5 + 1);
    std::this_thread::sleep_for(std::chrono::milliseconds(round));
    if (round % 3 == 2) {
      controller.openFile("game");
    } else {
      controller.execute(round % 3 == 0 ? Command::Restart : Command::Undo);
    }
    // Stale answers come before the one to this request.
    const int moveCount = controller.onShow().position().moveCount();
    bool drained = false;
    engine.findMove(Position(), {.level = 1}, std::nullopt, [&](auto) { drained = true; }, {});
    while (!drained) {
      runNext();
    }
    BOOST_TEST(controller.onShow().position().moveCount() == moveCount);
  }
  setThinking(2);
  runNext();
  BOOST_TEST(controller.onShow().position().moveCount() == 2);
  setThinking(engine::kTopLevel);
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace gomoku::test
