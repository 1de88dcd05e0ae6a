#pragma once

#include <algorithm>
#include <map>
#include <memory>

#include "work_model.hpp"

namespace gomoku::test {

/// Knows what the game in progress, its score and its clocks may do in one step.
class MatchModel {
 public:
  void before(const Program& program) {
    game_ = program.play().shared_from_this();
    match_ = program.match();
    place_ = program.play().timeline().place();
    history_ = program.scores().historyOf(match_.seats.names()).tally;
    wasOnShow_ = program.kind() == ActivityKind::Play;
    const Play& game = program.play();
    const bool someoneThinks = !game.isComputersTurn() || game.isComputerDue();
    const bool isLive = game.timeline().isAtEnd() || hasJustTakenBack_;
    mustRun_ = wasOnShow_ && !program.controller.display().isCovered() && game.isTimed() &&
               !game.isPaused() && isLive && someoneThinks;
    actingSeat_ = game.actingSeat();
  }

  void after(const Program& program, const RandomStep& step) {
    checkWinnerFollowsMoves(program.play());
    hasJustTakenBack_ = step.is(Command::Undo) && program.kind() == ActivityKind::Play &&
                        program.noticeOf<notice::TakenBack>() != nullptr;
    if (&program.play() != game_.get()) {
      checkReplacement(program.match(), step);
      return;
    }
    const MatchState& now = program.match();
    BOOST_REQUIRE(now.earlier == match_.earlier && now.options == match_.options);
    checkHistory(program);
    if (!wasOnShow_) {
      BOOST_REQUIRE(program.play().timeline().place() == place_ && now.timeLeft == match_.timeLeft);
      return;
    }
    for (const SeatIndex seat : {0U, 1U}) {
      checkClock(program.play(), seat, step);
    }
  }

  void forget() { hasJustTakenBack_ = false; }

 private:
  static void checkWinnerFollowsMoves(const Play& game) {
    const Timeline mainLine(game.timeline().tree());
    const auto result = resultOf(mainLine.position());
    BOOST_REQUIRE(game.timeline().tree().info().result == result);
    std::optional<Winner> winner;
    if (result) {
      const Seats seats = game.match().seats.swappedIf(mainLine.opening().isSwapped());
      winner = result->winner == Stone::None         ? Winner::Neither
               : result->winner == seats.firstColour ? Winner::First
                                                     : Winner::Second;
    }
    BOOST_REQUIRE(game.match().winner == winner);
    BOOST_REQUIRE(!game.position().isOver() || winner || !game.timeline().isOnMainLine());
  }

  void checkReplacement(const MatchState& next, const RandomStep& step) const {
    if (step.is(Command::Restart) || step.is(Command::Rematch)) {
      const bool scoreGoesOn = next.keepsScore() && !match_.isMatchOver();
      BOOST_REQUIRE(next.earlier == (scoreGoesOn ? match_.score() : Tally()));
      return;
    }
    const bool takesUpStoredGame = step.is(Command::BackToGame) && !game_->isWorthKeeping();
    BOOST_REQUIRE_MESSAGE(step.is(Command::NewGame) || step.is(Command::PlayComputer) ||
                              step.is(Command::NextLevel) || step.reverses() || takesUpStoredGame,
                          "the game in progress was replaced");
  }

  void checkHistory(const Program& program) const {
    const BySeat<std::string> names = program.match().seats.names();
    if (names == match_.seats.names() && isPair(names)) {
      Tally expected = history_;
      if (match_.winner != program.match().winner) {
        expected.add(match_.winner, -1);
        expected.add(program.match().winner);
      }
      BOOST_REQUIRE(program.scores().historyOf(names).tally == expected);
    }
  }

  void checkClock(const Play& game, SeatIndex seat, const RandomStep& step) {
    const TimeControl& clock = match_.options.clock;
    const Milliseconds was = match_.timeLeft[seat];
    const Milliseconds is = game.match().timeLeft[seat];
    if (mustRun_ && seat == actingSeat_ && step.waits > Milliseconds(0)) {
      BOOST_REQUIRE_MESSAGE(is == std::max(was - step.waits, Milliseconds(0)), "the clock stood");
      return;
    }
    const bool mayBeginTurn = step.waits == Milliseconds(0);
    if (mayBeginTurn && (clock.kind == ClockKind::PerMove || was == Milliseconds(0))) {
      // A time for each move starts anew, and so does one that has run out and is taken back.
      BOOST_REQUIRE(is <= std::chrono::seconds(clock.seconds[seat]));
      return;
    }
    if (is > was) {
      const int depth = game.timeline().depth();
      const bool isNewStep = depth > std::exchange(deepestIncrement_[game_], depth);
      BOOST_REQUIRE_MESSAGE(isNewStep && is <= was + std::chrono::seconds(clock.increment),
                            "a clock gained time");
    }
    BOOST_REQUIRE_MESSAGE(is >= was - step.waits, "a clock lost time");
  }

  std::shared_ptr<const Activity> game_;
  MatchState match_;
  Place place_;
  Tally history_;
  bool wasOnShow_ = false;
  bool mustRun_ = false;
  bool hasJustTakenBack_ = false;
  SeatIndex actingSeat_ = 0;
  std::map<std::weak_ptr<const Activity>, int, std::owner_less<>> deepestIncrement_;
};

}  // namespace gomoku::test
