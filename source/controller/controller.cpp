#include "gomoku/controller/controller.hpp"

#include <utility>

namespace gomoku {

Controller::Controller(Game& game, SettingsStore& settings, Clock clock)
    : game_(game),
      settings_(settings),
      preferences_(preferencesIn(settings.read())),
      best_(settings),
      bossKey_(std::move(clock)) {}

void Controller::perform(const std::function<void()>& action) {
  if (!covered_) {
    entry_.reset();
    action();
    notices_.commandDone();
  }
}

void Controller::execute(Command command) {
  if (command == Command::ToggleCover) {
    covered_ = !covered_;
    notices_.commandDone();
  } else {
    perform([&] { dispatch(command); });
  }
}

void Controller::select(Point point) {
  perform([&] { setCursor(point); });
}

void Controller::placeAt(Point point) {
  perform([&] {
    setCursor(point);
    place();
  });
}

void Controller::startGame(Variant variant) {
  perform([&] {
    notices_.clear();
    game_.start(variant);
  });
}

void Controller::type(char character) {
  const auto point = covered_ ? std::nullopt : entry_.type(character, game_.cursor());
  if (!point) {
    return;
  }
  if (game_.board().contains(*point)) {
    setCursor(*point);
  } else {
    setCursor(entry_.origin());
    notices_.post(notice::Refused{Refusal::OffBoard, *point});
  }
  notices_.commandDone();
}

void Controller::setPreferences(const Preferences& preferences) {
  const Preferences before = std::exchange(preferences_, preferences);
  if (!settings_.update([&](Settings& stored) { writeChanges(before, preferences, stored); })) {
    notices_.post(notice::Plain::PreferencesNotSaved);
  }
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
    case Command::CursorHome:
      return moveCursor(kLeft * Board::kMaxSize);
    case Command::CursorEnd:
      return moveCursor(kRight * Board::kMaxSize);
    case Command::CursorTop:
      return moveCursor(kUp * Board::kMaxSize);
    case Command::CursorBottom:
      return moveCursor(kDown * Board::kMaxSize);
    case Command::CursorToLastMove:
      return goToLastMove();
    case Command::ReadLines:
      return notices_.post(notice::Lines{game_.board(), game_.cursor()});
    case Command::Place:
      return place();
    case Command::Restart:
      notices_.clear();
      return game_.restart();
    case Command::ResetBest:
      return notices_.post(best_.reset() ? notice::Plain::BestReset : notice::Plain::BestNotReset);
    default:
      return;
  }
}

void Controller::moveCursor(Step step) {
  notices_.clearForCursorMove();
  game_.moveCursor(step);
}

void Controller::setCursor(Point point) {
  if (point != game_.cursor()) {
    notices_.clearForCursorMove();
    game_.setCursor(point);
  }
}

void Controller::goToLastMove() {
  if (const auto last = game_.position().lastMove()) {
    setCursor(*last);
  } else {
    notices_.post(notice::Plain::NoMoveYet);
  }
}

void Controller::place() {
  notices_.clear();
  if (const auto foul = game_.position().foulAt(game_.cursor())) {
    notices_.post(notice::Forbidden{*foul, game_.cursor()});
  } else if (const auto refusal = game_.place()) {
    notices_.post(notice::Refused{*refusal, game_.cursor()});
  } else if (game_.position().isWon() && game_.position().variant() == Variant()) {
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
