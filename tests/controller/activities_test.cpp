#include "gomoku/controller/learn/learn.hpp"
#include "gomoku/controller/review/review.hpp"
#include "gomoku/controller/study/study.hpp"
#include "support/program.hpp"

namespace gomoku::test {
namespace {

using namespace std::chrono_literals;

struct SecondGame : Program {
  /// Game 2 of a timed match of three, with Ann one game ahead and three stones on the board.
  void reachSecondGame() {
    startWith({.names = {"Ann", "Bob"},
               .options = {.clock = {ClockKind::SuddenDeath, {60, 60}}, .games = 3}});
    enter(kNineMoveWin);
    run({Command::Rematch});
    enter("h8 i9");
    wait(7s);
    enter("j10");
  }

  static void checkSecondGameIsOnShow(const Program& program) {
    BOOST_TEST(program.kind() == ActivityKind::Play);
    BOOST_TEST(program.shown() == "h8i9j10");
    BOOST_CHECK((program.match().score() == Tally{{1, 0}}));
    BOOST_CHECK((program.match().timeLeft == BySeat<Milliseconds>{60s, 53s}));
    BOOST_TEST(program.play().isPaused());
  }

  /// Each way of leaving the game for another activity.
  std::vector<std::function<void()>> departures() {
    std::vector<std::function<void()>> all{[this] { openText("a1a2"); },
                                           [this] { run({Command::Paste}); }};
    window.clipboard = "b1b2";
    window.record = "lines";
    files.contents["lines"] = "h8a1";
    for (const Command command : {Command::NextPuzzle, Command::FindTurningPoint, Command::TryAgain,
                                  Command::ComputerPlaysOn, Command::ToggleAnalysis,
                                  Command::ToggleSetUp, Command::SwitchSideToMove,
                                  Command::RotateRecord, Command::Merge, Command::EarlierGames}) {
      all.emplace_back([this, command] { run({command}); });
    }
    return all;
  }
};

}  // namespace

BOOST_FIXTURE_TEST_SUITE(activities, SecondGame)

using enum Command;

BOOST_AUTO_TEST_CASE(a_match_waits_whole_behind_every_other_activity) {
  reachSecondGame();
  for (const auto& depart : departures()) {
    for (const Command back : {Undo, BackToGame}) {
      depart();
      BOOST_TEST(kind() != ActivityKind::Play);
      wait(1h);
      Program next = relaunched();
      next.run({BackToGame});
      checkSecondGameIsOnShow(next);
      run({back});
      checkSecondGameIsOnShow(*this);
    }
  }
}

BOOST_AUTO_TEST_CASE(quitting_in_a_puzzle_keeps_the_match) {
  reachSecondGame();
  run({NextPuzzle, NextPuzzle});
  checkSecondGameIsOnShow(reopened());
}

BOOST_AUTO_TEST_CASE(declining_to_save_a_games_file_at_quitting_keeps_the_match) {
  reachSecondGame();
  saveAs("match.sgf");
  comment("unsaved");
  checkSecondGameIsOnShow(reopened());
  BOOST_TEST(window.asked == "unsaved");
}

BOOST_AUTO_TEST_CASE(undo_says_that_the_game_is_back_only_when_it_is) {
  enter("h8");
  run({ToggleSetUp, NextPuzzle, Undo});
  BOOST_TEST(kind() == ActivityKind::Study);
  BOOST_TEST(says(notice::Plain::OtherActivityBack));
  run({Undo});
  BOOST_TEST(says(notice::Plain::Resumed));
}

BOOST_AUTO_TEST_CASE(a_start_shows_unsaved_edits_and_keeps_the_game_behind_them) {
  reachSecondGame();
  run({ToggleSetUp});
  enter("a1");
  run({FindTurningPoint});
  Program next = reopened();
  BOOST_TEST(next.kind() == ActivityKind::Study);
  BOOST_TEST(next.game().board().at(at("a1")) == Stone::Black);
  next.run({BackToGame});
  BOOST_TEST(next.says(notice::Plain::ChangesKept));
  checkSecondGameIsOnShow(next);
  BOOST_TEST(contains(next.archive.games.back().second, "AB[ao]"));
  checkSecondGameIsOnShow(next.relaunched());
}

BOOST_AUTO_TEST_CASE(going_back_asks_about_a_files_edits_and_redo_returns_to_it) {
  enter("h8");
  openText("a1a2");
  enter("a3");
  window.onUnsaved = WindowPort::OnUnsaved::Cancel;
  run({BackToGame});
  BOOST_TEST(shown() == "a1a2a3");
  window.onUnsaved = WindowPort::OnUnsaved::Save;
  run({BackToGame});
  BOOST_TEST(shown() == "h8");
  run({Redo});
  BOOST_TEST(shown() == "a1a2a3");
  run({BackToGame, Undo});
  BOOST_TEST(shown().empty());
}

BOOST_AUTO_TEST_CASE(a_window_started_for_a_file_takes_up_the_game_when_asked) {
  enter("h8");
  Program viewer = relaunched(Workspace::Start::ForFile);
  viewer.openText("a1a2");
  viewer.run({BackToGame});
  BOOST_TEST(viewer.shown() == "h8");
  BOOST_TEST(viewer.autosave.slots.size() == 1U);
}

BOOST_AUTO_TEST_CASE(undo_leads_back_through_practice_review_and_record) {
  enter("c3");
  openText("a1h8b1i9c1h10d1o15e1");
  run({FindTurningPoint});
  analyst.finishJobs();
  run({TryAgain, Undo});
  BOOST_CHECK(as<Review>().question());
  run({Undo});
  BOOST_TEST(facts().file.has_value());
  run({BackToGame});
  BOOST_TEST(shown() == "c3");
}

BOOST_AUTO_TEST_CASE(a_practice_game_survives_a_kill_among_the_earlier_games) {
  enter("h8");
  run({TryAgain});
  enter("i9");
  const Program next = relaunched();
  BOOST_TEST(next.shown() == "h8");
  BOOST_TEST(movesOf(next.archive.games.at(0).second) == "h8i9");
  BOOST_TEST(next.sparringAutosave.slots.empty());
}

BOOST_AUTO_TEST_CASE(a_tool_in_the_review_of_a_record_works_on_that_record) {
  openText("h8i9j10");
  run({FindTurningPoint, StepBack});
  use(Tool::Label, "a1");
  BOOST_TEST(isUnsaved());
  BOOST_TEST(shown() == "h8i9");
  run({FindTurningPoint, Save});
  BOOST_TEST(window.asked == "losses");
}

BOOST_AUTO_TEST_CASE(help_from_another_activity_bars_the_best_result_and_nothing_else_does) {
  const auto setsBest = [](const std::function<void(Program&)>& detour) {
    Program program;
    program.enter("h8 h7");
    detour(program);
    program.run({BackToGame});
    program.enter("i8 i7 j8 j7 k8 k7 l8");
    BOOST_REQUIRE(program.match().winner.has_value());
    return program.best().has_value();
  };
  for (const Command help : {ToggleAnalysis, FindTurningPoint, TryAgain, ComputerPlaysOn}) {
    BOOST_TEST(!setsBest([&](Program& program) { program.run({help}); }));
  }
  BOOST_TEST(!setsBest([](Program& program) { program.use(Tool::Black, "a1"); }));
  for (const Command harmless : {NextPuzzle, ToggleSetUp, RotateRecord, FindGames}) {
    BOOST_TEST(setsBest([&](Program& program) { program.run({harmless}); }));
  }
  BOOST_TEST(setsBest([](Program& program) {
    program.openText("a1");
    program.run({ToggleAnalysis});
  }));
}

BOOST_AUTO_TEST_CASE(putting_a_tool_down_unused_returns_to_the_game) {
  enter("h8");
  for (const Command tool : {ToggleSetUp, ToggleAnalysis}) {
    run({tool, tool});
    BOOST_TEST(kind() == ActivityKind::Play);
  }
  run({ToggleSetUp, CursorUp, Place, ToggleSetUp});
  BOOST_TEST(as<Study>().tool() == Tool::Play);
}

BOOST_AUTO_TEST_CASE(stones_set_up_against_an_opening_rule_crash_nothing) {
  startWith({.opening = OpeningRule::Pro});
  enter("h8");
  run({StepToStart});
  use(Tool::Black, "h8");
  run({ComputerPlaysOn});
  engine.finishJobs();
  engine.reply(at("i9"));
  BOOST_TEST(game().board().stoneCount() == 2);

  openText("(;GM[4]RU[Renju]WXOPENING[rif]AB[hh])");
  BOOST_TEST(noticeOf<notice::Opened>()->setsUpStonesInOpening);
  run({Hint});
  BOOST_TEST(engine.hints.size() == 1U);

  openText("(;GM[4]RU[Renju]WXOPENING[rif];B[aa])");
  run({Hint});
  engine.finishJobs();
  BOOST_TEST(noticeOf<notice::Advised>() != nullptr);
}

BOOST_AUTO_TEST_CASE(a_worker_that_throws_is_reported_and_not_asked_again_unbidden) {
  const auto failsOnce = [this](ManualEngine& worker) {
    worker.stop();
    EnginePort::Task(worker.fail)();
    return says(notice::Plain::WorkerFailed) && !worker.busy;
  };
  startWith({.againstComputer = true});
  enter("h8");
  BOOST_TEST(failsOnce(engine));
  run({Place});
  BOOST_TEST(engine.busy);
  engine.reply(at("i9"));
  run({Hint});
  BOOST_TEST(failsOnce(engine));
  for (const Command command : {FindTurningPoint, ToggleAnalysis}) {
    run({command});
    BOOST_TEST(failsOnce(analyst));
  }
  links.games.listOpenRecord();
  BOOST_TEST(failsOnce(librarian));
}

BOOST_AUTO_TEST_CASE(the_computer_moves_after_whatever_interrupted_it) {
  for (const Command interruption : {RotateRecord, ToggleSetUp, NextPuzzle, EditHeader}) {
    startWith({.againstComputer = true});
    enter("a1");
    window.header = headerOf(game().tree());
    window.header->event = "Cup";
    run({interruption, BackToGame});
    BOOST_TEST(engine.busy);
    engine.reply(at("h8"));
    BOOST_TEST(shown() == "a1h8");
  }
}

BOOST_AUTO_TEST_CASE(a_chosen_result_or_rule_goes_into_a_copy) {
  reachSecondGame();
  editHeader([](GameHeader& header) { header.info.result = {Stone::Black, EndReason::Time}; });
  BOOST_TEST(kind() == ActivityKind::Study);
  BOOST_TEST(game().timeline().result().value().winner == Stone::Black);
  run({BackToGame});
  editHeader([](GameHeader& header) { header.rule = Rule::Renju; });
  run({BackToGame});
  checkSecondGameIsOnShow(*this);
  BOOST_CHECK(!game().timeline().result() && game().tree().variant() == Variant());
  run({Resign});
  BOOST_CHECK((match().score() == Tally{{1, 1}}));
  BOOST_TEST(controller.isEnabled(Rematch));
}

BOOST_AUTO_TEST_CASE(a_corrected_name_takes_its_score_and_history_along) {
  reachSecondGame();
  editHeader([](GameHeader& header) { header.info.black = "Rob"; });
  BOOST_TEST(kind() == ActivityKind::Play);
  BOOST_CHECK((match().seats.names() == BySeat<std::string>{"Ann", "Rob"}));
  BOOST_TEST(scores().historyOf({"Ann", "Rob"}).tally.wins[0] == 1);
  BOOST_TEST(scores().historyOf({"Ann", "Bob"}).tally.games() == 0);
  run({NewGame});
  BOOST_CHECK((window.offered.names == BySeat<std::string>{"Ann", "Rob"}));
  run({Undo});
  BOOST_TEST(match().seats.second.name == "Bob");
  BOOST_TEST(scores().historyOf({"Ann", "Bob"}).tally.wins[0] == 1);
}

BOOST_AUTO_TEST_CASE(the_score_follows_whatever_changes_the_main_line) {
  startWith({.names = {"Ann", "Bob"}});
  enter("h8 h7 i8 i7 j8 j7 k8 k7 a1");
  run({StepBack});
  enter("l8");
  BOOST_CHECK(match().winner == Winner::First);
  run({NextVariation, PromoteVariation});
  BOOST_CHECK(!match().winner);
  BOOST_TEST(scores().historyOf({"Ann", "Bob"}).tally.games() == 0);
  run({DeleteVariation});
  BOOST_CHECK(match().winner == Winner::First);
}

BOOST_AUTO_TEST_CASE(learn_lists_the_problems_of_the_record_as_it_is_open_now) {
  const auto problems = [this] { return links.learn.sets().puzzles(); };
  openText("(;GM[4]AB[aa][ba][ca][da]PL[B])(;GM[4]AB[hh]PL[W])");
  controller.puzzleSets().choose(ExtraSet::Record);
  BOOST_TEST(problems().size() == 2U);
  use(Tool::White, "o1");
  BOOST_TEST(problems().at(0).puzzle.position.board().stoneCount() == 5);
  links.learn.start(0);
  BOOST_TEST(problems().size() == 2U);
  openText("(;GM[4]AB[hh]PL[W])");
  BOOST_TEST(problems().size() == 1U);
  run({Restart});
  BOOST_TEST(problems().empty());
}

BOOST_AUTO_TEST_CASE(a_puzzle_is_judged_whichever_set_is_listed_and_cannot_be_resigned) {
  run({NextPuzzle, Resign});
  BOOST_TEST(says(notice::Plain::NotInPuzzle));
  controller.puzzleSets().choose(Chapter::Fouls);
  enter("a1");
  analyst.finishJobs();
  BOOST_TEST(shown().empty());
  enter("j8");
  analyst.finishJobs();
  BOOST_TEST(as<Learn>().isSolved());
  BOOST_TEST(!links.learn.sets().puzzles().at(0).isSolved);
}

BOOST_AUTO_TEST_CASE(a_hints_stage_outlasts_other_messages) {
  run({Hint});
  engine.hints.at(0)(gomoku::Hint{.point = at("c3"), .line = points("c3 d4")});
  run({ReadLines, Hint});
  BOOST_TEST(noticeOf<notice::Hinted>()->stage == HintStage::Line);
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace gomoku::test
