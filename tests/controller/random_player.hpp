#pragma once

#include <array>
#include <functional>
#include <map>
#include <random>
#include <string>
#include <tuple>
#include <vector>

#include "work_model.hpp"

namespace gomoku::test {

/// Records that the random player may open, merge or list.
inline const std::map<std::string, std::string>& sampleRecords() {
  static const std::map<std::string, std::string> records{
      {"folder/game.sgf", "(;GM[4]RU[Renju]PB[Ann]PW[Bob]RE[W+R];B[hh];W[hg]C[Solid];B[ig])"},
      {"folder/lines.sgf", "(;GM[4]RU[Renju];B[hh];W[hg];B[ig](;W[aa]C[Far];B[jf])(;W[gi]))"},
      {"folder/problems.sgf",
       "(;GM[4]AB[ee][fe][ge]AW[bb][nn][bn]PL[B];B[he];W[ie];B[de])(;GM[4]AB[aa][ba][ca][da]PL[B]"
       ")"},
      {"folder/opening.sgf", "(;GM[4]RU[Renju]WXOPENING[rif]AB[hh])"},
      {"folder/moves.txt", "A game\nh8 i9 j8\n"}};
  return records;
}

/// Chooses what a player does next, and how each dialog is answered. Every row of the command table
/// is drawn, so a new command is crossed with all others without being listed here.
class RandomPlayer {
 public:
  struct Choice {
    RandomStep step;
    std::string name;
    std::function<void(Program&)> act;
  };

  /// How often a command has been drawn in a kind of activity, while enabled and while not.
  using Draws = std::map<std::tuple<Command, ActivityKind, bool>, int>;

  /// The players of one run share their `draws`.
  RandomPlayer(unsigned seed, Draws& draws) : random_(seed), draws_(draws) {}

  int below(std::size_t bound) { return static_cast<int>(random_() % bound); }
  bool oneIn(std::size_t times) { return below(times) == 0; }

  void scriptAnswers(Program& program) {
    ScriptedWindow& window = program.window;
    window.asked.clear();
    window.onUnsaved = static_cast<WindowPort::OnUnsaved>(below(3));
    window.onLosses = static_cast<WindowPort::OnLosses>(below(3));
    window.onChangedFile = static_cast<WindowPort::OnChangedFile>(below(2));
    window.agrees = !oneIn(3);
    window.clears = oneIn(2);
    window.game = below(2);
    window.encoding = "UTF-8";
    window.record =
        std::next(program.files.contents.begin(), below(program.files.contents.size()))->first;
    window.target = {"saved/" + std::to_string(++savedFiles_),
                     oneIn(6) ? formatWithKeyword("pos") : &fullFormat()};
    window.setup = randomSetup();
    window.header = randomHeader(program.game().tree());
  }

  Choice choose(const Program& program) {
    if (program.controller.display().isCovered() && oneIn(2)) {
      return {.name = "uncover", .act = uncover};
    }
    Choice answer{.name = "answer", .act = [this](Program& each) { answerRequests(each); }};
    if ((program.engine.busy || program.analyst.busy) && oneIn(3)) {
      return answer;
    }
    const int kind = below(100);
    if (kind < 15) {
      return chooseCommand(leastDrawn(program));
    }
    if (kind < 40) {
      return chooseCommand(commandTable()[below(commandTable().size())].command);
    }
    if (kind < 52) {
      using enum Command;
      // These come more often, so that the time is spent in matches and in every activity.
      return chooseCommand(
          oneOf<Command>({Undo, Undo, Undo, Undo, Redo, Redo, BackToGame, BackToGame, StepToStart,
                          NewGame, NewGame, FindTurningPoint, NextPuzzle, Hint}));
    }
    if (kind < 76) {
      return {.name = "place", .act = [this](Program& each) { each.enter({pointFor(each)}); }};
    }
    if (kind < 80) {
      return answer;
    }
    if (kind < 87) {
      const Milliseconds time(1 + below(12'000));
      return {.step = {.waits = time}, .name = "wait", .act = [time](Program& each) {
                each.wait(time);
                each.controller.tick();
              }};
    }
    if (kind < 91) {
      const std::string text = repeated("好]", below(3)) + std::to_string(below(1000));
      return {.step = {.typesComment = true}, .name = "comment", .act = [text](Program& each) {
                each.comment(text);
              }};
    }
    const int input = below(kOtherInputs);
    return {.name = "input " + std::to_string(input),
            .act = [this, input](Program& each) { useOtherInput(each, input); }};
  }

 private:
  static constexpr int kOtherInputs = 26;

  template <typename Value>
  Value oneOf(const std::vector<Value>& values) {
    return values[below(values.size())];
  }

  /// Chance alone would miss a command in an activity that is seldom on show, or one that is seldom
  /// enabled.
  Command leastDrawn(const Program& program) {
    const auto timesDrawn = [&](Command command) -> int& {
      return draws_[{command, program.kind(), program.controller.isEnabled(command)}];
    };
    std::map<int, std::vector<Command>> byTimesDrawn;
    for (const CommandRow& row : commandTable()) {
      byTimesDrawn[timesDrawn(row.command)].push_back(row.command);
    }
    const Command command = oneOf(byTimesDrawn.begin()->second);
    ++timesDrawn(command);
    return command;
  }

  static Choice chooseCommand(Command command) {
    const char* const label = rowOf(command).label;
    return {.step = {.command = command},
            .name = label != nullptr ? label : "cursor",
            .act = [command](Program& program) { program.controller.execute(command); }};
  }

  static void uncover(Program& program) {
    program.controller.watchKey(KeyStroke::OtherDown);
    for (int press = 0; press < 2; ++press) {
      program.controller.watchKey(KeyStroke::EscapeDown);
      program.controller.watchKey(KeyStroke::EscapeUp);
    }
  }

  GameSetup randomSetup() {
    GameSetup setup{.variant = {oneOf(allRules())},
                    .againstComputer = oneIn(3),
                    .ownColour = oneIn(2) ? Stone::Black : Stone::White};
    if (oneIn(3)) {
      setup.opening = oneOf(openingRulesFor(setup.variant.rule));
    }
    if (!oneIn(3)) {
      const auto kind =
          oneOf<ClockKind>({ClockKind::SuddenDeath, ClockKind::Fischer, ClockKind::PerMove});
      setup.options.clock = {kind, {20, 25}, kind == ClockKind::Fischer ? 3 : 0};
    }
    if (!oneIn(3)) {
      setup.names = {"Ann", "Bob"};
      setup.options.games = 3;
      setup.options.balances = oneIn(4);
    }
    return setup;
  }

  GameHeader randomHeader(const GameTree& tree) {
    GameHeader header = headerOf(tree);
    header.info.black = oneOf<std::string>({header.info.black, "Ann", "小明"});
    header.event = oneOf<std::string>({header.event, "Cup"});
    if (oneIn(3)) {
      header.info.result = {oneIn(2) ? Stone::Black : Stone::White, EndReason::Resignation};
    }
    if (oneIn(6)) {
      header.rule = oneOf(allRules());
    }
    return header;
  }

  /// Mostly in two rows through the centre, one for each colour, so that games do end in five.
  Point pointFor(const Program& program) {
    const Point centre = program.game().board().centre();
    if (oneIn(4)) {
      return centre + Step{oneIn(2) ? 0 : below(9) - 4, oneIn(2) ? 0 : below(9) - 4};
    }
    const int row = program.game().position().toMove() == Stone::Black ? 0 : 1;
    Point point = centre + Step{0, row};
    while (program.game().board().contains(point + kRight) &&
           !program.game().board().holds(point, Stone::None)) {
      point = point + kRight;
    }
    return point;
  }

  /// Answers the newest request of one kind, which may well be stale. Searches are cut short.
  void answerRequests(Program& program) {
    static const engine::StopFlag stop = true;
    if (!program.engine.moves.empty()) {
      program.engine.reply(pointFor(program));
    }
    if (!program.engine.hints.empty()) {
      const Point point = pointFor(program);
      EnginePort::HintHandler(program.engine.hints.back())(Hint{.point = point, .line = {point}});
      if (program.activity().hints().given()) {
        // The second stage of the hint shows a line, which further commands step through.
        program.run({Command::Hint});
      }
    }
    if (!program.analyst.analyses.empty()) {
      const engine::Analysis analysis{.lines = {{.moves = {pointFor(program)}}}, .depth = 1};
      EnginePort::AnalysisHandler(program.analyst.analyses.back())(analysis);
    }
    ManualEngine& worker = *oneOf<ManualEngine*>({&program.engine, &program.analyst});
    if (worker.fail && oneIn(10)) {
      EnginePort::Task(worker.fail)();
    }
    program.engine.finishJob(&stop);
    program.analyst.finishJob(&stop);
    const bool checksProblem = !program.links.games.explorer().loader().isBusy();
    program.librarian.finishJob(checksProblem ? &stop : nullptr);
  }

  /// What the board and the side pane can do besides commands.
  void useOtherInput(Program& program, int input) {
    const ViewLinks& links = program.links;
    links.games.refresh();
    const std::array<std::function<void()>, kOtherInputs> inputs{
        [&] { links.board.click(pointFor(program)); },
        [&] {
          links.board.type(oneOf<char>({'1', '2', '3', 'H'}));
        },
        [&] { links.board.turnWheel(oneIn(2) ? 1 : -1); },
        [&] { links.moves.goTo(below(4)); },
        [&] { links.review.showMove(below(4)); },
        [&] {
          links.learn.chooseSet(
              oneOf<PuzzleSet>({Chapter::FiveInARow, ExtraSet::Record, ExtraSet::Composed}));
        },
        [&] { links.learn.start(below(2)); },
        [&] { links.games.askAndListFolder(); },
        [&] { links.games.askAndEraseEarlierGames(); },
        [&] { links.board.answerOneClickOffer(oneIn(2)); },
        [&] { links.games.open(below(4)); },
        [&] { links.games.review(below(4)); },
        [&] { links.games.playNextMove(0); },
        [&] { links.games.stopReading(); },
        [&] { links.analysis.selectLine(0); },
        [&] { links.analysis.addLine(0); },
        [&] {
          links.search.setText(oneOf<std::string>({"", "好", "a"}));
          links.search.showNextMatch(1);
        },
        [&] { links.problems.addProblemsOfRecord(); },
        [&] { links.problems.open(0); },
        [&] { links.problems.solve(); },
        [&] { links.problems.askAndRemove(0); },
        [&] { links.problems.print(); },
        [&] { links.edit.chooseTool(static_cast<Tool>(below(9))); },
        [&] { links.edit.markMove(MoveMark::Good); },
        [&] { links.frame.openFile(*program.window.record); },
        [&] {
          // The computer sleeps.
          program.now += std::chrono::hours(1);
          program.controller.tick();
        }};
    inputs.at(input)();
  }

  std::mt19937 random_;
  Draws& draws_;
  int savedFiles_ = 0;
};

}  // namespace gomoku::test
