#include "gomoku/controller/controller.hpp"

namespace gomoku {

Controller::Controller(Game& game, SettingsStore& settings, Clock clock)
    : game_(game), best_(settings), bossKey_(std::move(clock)) {}

void Controller::execute(Command command) {
  if (covered_ && command != Command::ToggleCover) {
    return;
  }
  dispatch(command);
  notices_.commandDone();
}

void Controller::select(Point point) {
  if (covered_) {
    return;
  }
  notices_.clearForCursorMove();
  game_.setCursor(point);
  notices_.commandDone();
}

void Controller::watchKey(KeyStroke stroke) {
  if (bossKey_.completes(stroke)) {
    execute(Command::ToggleCover);
  }
}

void Controller::reloadSettings() {
  const auto shown = best();
  best_.reload();
  if (best() != shown) {
    notices_.commandDone();
  }
}

void Controller::dispatch(Command command) {
  switch (command) {
    case Command::CursorLeft:
      return moveCursor(kLeft);
    case Command::CursorRight:
      return moveCursor(kRight);
    case Command::CursorUp:
      return moveCursor(kUp);
    case Command::CursorDown:
      return moveCursor(kDown);
    case Command::Place:
      return place();
    case Command::Restart:
      notices_.clear();
      return game_.restart();
    case Command::ResetBest:
      return notices_.post(best_.reset() ? notice::Plain::BestReset : notice::Plain::BestNotReset);
    case Command::ToggleCover:
      covered_ = !covered_;
      return;
    default:
      return;
  }
}

void Controller::moveCursor(Step step) {
  notices_.clearForCursorMove();
  game_.moveCursor(step);
}

void Controller::place() {
  notices_.clear();
  if (const auto refusal = game_.place()) {
    notices_.post(notice::Refused{*refusal, game_.cursor()});
  } else if (game_.position().isWon()) {
    recordWin();
  }
}

void Controller::recordWin() {
  const BestResult::Verdict verdict = best_.recordWin(game_.position().moveCount());
  if (verdict == BestResult::Verdict::Saved) {
    notices_.post(notice::Plain::NewBest);
  } else if (verdict == BestResult::Verdict::NotSaved) {
    notices_.post(notice::Plain::BestNotSaved);
  }
}

}  // namespace gomoku
