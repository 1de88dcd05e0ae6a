
#include "gomoku/platform/outside_process.hpp"
#include "support/positions.hpp"
#include "window.hpp"

namespace gomoku::test {
namespace {

/// The window only lends its event loop.
struct MockEngine : Window {
  void start(const std::string& script, const std::string& arguments = {}) {
    const std::filesystem::path path = home() / "rival's 引擎";
    std::filesystem::remove(path);
    writeFile(path, "#!/bin/sh\n" + script + "\n");
    permissions(path, std::filesystem::perms::owner_all);
    process = createEngineProcess({.program = path.string(), .arguments = arguments});
  }

  OutsideRequest::Answer answerAfter(const std::string& moves) const {
    std::optional<OutsideRequest::Answer> answer;
    process->ask({.position = positionAfter(moves),
                  .time = Milliseconds(1),
                  .done = [&](auto given) { answer = given; },
                  .loadingChanged = [] {}});
    BOOST_REQUIRE(eventually([&] { return answer.has_value(); }));
    return *answer;
  }

  EngineFailure failureOf(const std::string& script) {
    start(script);
    return std::get<EngineFailure>(answerAfter("h8"));
  }

  std::shared_ptr<EngineProcess> process;
};

}  // namespace

BOOST_FIXTURE_TEST_SUITE(engine_process, MockEngine)

BOOST_AUTO_TEST_CASE(one_run_answers_move_after_move_with_its_arguments) {
  start(R"(count=0
while read -r command rest; do
  case $command in
    START) echo OK ;;
    DONE | TURN) count=$((count + 1)); echo "MESSAGE 1,2"; printf '%s,%s\r\n' $count ${#2} ;;
  esac
done)",
        R"(-x "a b")");
  BOOST_CHECK(answerAfter("h8") == OutsideRequest::Answer(at("b12")));
  BOOST_CHECK(answerAfter("h8 b12 i9") == OutsideRequest::Answer(at("c12")));
}

BOOST_AUTO_TEST_CASE(each_fault_is_named) {
  BOOST_CHECK(failureOf("echo OK; echo 7,7").fault == EngineFault::IllegalMove);
  BOOST_CHECK(failureOf("echo OK; echo 99,0").fault == EngineFault::IllegalMove);
  BOOST_CHECK(failureOf("kill -KILL $$").fault == EngineFault::Crashed);
  BOOST_CHECK((failureOf("echo No model >&2") == EngineFailure{EngineFault::Crashed, "No model"}));
  BOOST_CHECK((failureOf("echo ERROR size; echo OK; echo 1,1") ==
               EngineFailure{EngineFault::ReportsError, "size"}));
  BOOST_CHECK(failureOf("yes MESSAGE more").fault == EngineFault::Floods);
  process = createEngineProcess(engineAt((home() / "missing").string()));
  BOOST_CHECK(std::get<EngineFailure>(answerAfter("h8")).fault == EngineFault::NotStarted);
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace gomoku::test
