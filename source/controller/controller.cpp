#include "gomoku/controller/controller.hpp"

#include <utility>

namespace gomoku {

Controller::Controller(Services services, Start start)
    : services_(std::move(services)),
      preferences_(preferencesIn(services_.settings.read())),
      document_(services_.calendar),
      scores_(services_.settings, notices_),
      recent_(services_.settings),
      session_(document_, scores_, notices_, services_.engine,
               {.leaving = [this] { keeper_.keep(); },
                .finished = [this] { keeper_.onFinished(); },
                .answered = [this] { finishCommand(); }}),
      review_(document_, notices_),
      keeper_(document_, session_, notices_, services_),
      saver_(document_, recent_, notices_, services_),
      opener_({document_, session_, saver_, keeper_, recent_, notices_}, services_,
              start == Start::ForFile),
      bossKey_(services_.clock) {
  keeper_.setEnabled(preferences_.resume);
  if (start == Start::Resume) {
    keeper_.resume();
  }
  // The first release stored no choices, so its game in progress speaks for them.
  if (const Seats& seats = session_.seats(); document_.facts().firstOwnNode == 0) {
    setup_ = {game().tree().variant(), seats.second.computer.has_value(), seats.firstColour,
              seats.second.computer.value_or(ComputerPlayer())};
  }
  finishCommand();
}

void Controller::perform(const std::function<void()>& action) {
  if (!covered_) {
    entry_.reset();
    action();
    finishCommand();
  }
}

void Controller::finishCommand() {
  keeper_.onCommandDone();
  session_.updateEngine(covered_);
  commandDone_.notify();
}

void Controller::execute(Command command) {
  perform([&] { rowOf(command).run(*this); });
}

void Controller::type(char character) {
  const auto point = covered_ ? std::nullopt : entry_.type(character, game().cursor());
  if (!point) {
    return;
  }
  if (game().board().contains(*point)) {
    setCursor(*point);
  } else {
    setCursor(entry_.origin());
    notices_.post(notice::Refused{Refusal::OffBoard, *point});
  }
  finishCommand();
}

void Controller::watchKey(KeyStroke stroke) {
  if (bossKey_.completes(stroke)) {
    toggleCover();
    finishCommand();
  }
}

void Controller::reloadSettings() {
  scores_.reload();
  recent_.reload();
  keeper_.reload();
  commandDone_.notify();
}

bool Controller::close(bool mayAsk) {
  std::optional<Edits> edits = Edits::Kept;
  if (mayAsk && document_.hasUnsavedEdits()) {
    // Under the cover the question would give the game away, so the window stays instead.
    edits.reset();
    perform([&] { edits = saver_.askToLeave(); });
  }
  if (edits) {
    keeper_.onClose(*edits);
  }
  return edits.has_value();
}

void Controller::moveCursor(Step step) {
  notices_.clearForCursorMove();
  document_.moveCursor(step);
}

void Controller::setCursor(Point point) {
  if (point != game().cursor()) {
    notices_.clearForCursorMove();
    document_.setCursor(point);
  }
}

void Controller::goToLastMove() {
  if (const auto last = game().position().lastMove()) {
    setCursor(*last);
  } else {
    notices_.post(notice::Plain::NoMoveYet);
  }
}

void Controller::restart() {
  begin(game().tree().variant(), session_.seats());
}

void Controller::newGame() {
  SettingsStore& settings = services_.settings;
  const auto chosen = window().askForNewGame(gameSetupIn(settings.read()).value_or(setup_));
  if (chosen && begin(chosen->variant, chosen->seats())) {
    setup_ = *chosen;
    // Choices that cannot be stored are not worth a message at the start of a game.
    static_cast<void>(settings.update([&](Settings& stored) { writeGameSetup(setup_, stored); }));
  }
}

bool Controller::begin(Variant variant, Seats seats) {
  const auto edits = saver_.askToLeave();
  if (!edits) {
    return false;
  }
  if (auto& computer = seats.second.computer; computer && !computer->keepsSeed) {
    computer->seed = static_cast<int>(services_.randomNumber() % (engine::kMaxSeed + 1U));
  }
  notices_.clear();
  session_.start({{.timeline = Timeline(variant)}, {seats}}, *edits);
  return true;
}

void Controller::toggleCover() {
  covered_ = !covered_;
  coverChanged_.notify();
}

void Controller::setPreferences(const Preferences& preferences) {
  const Preferences before = std::exchange(preferences_, preferences);
  keeper_.setEnabled(preferences.resume);
  preferencesChanged_.notify();
  if (!services_.settings.update(
          [&](Settings& stored) { writeChanges(before, preferences, stored); })) {
    notices_.post(notice::Plain::PreferencesNotSaved);
  }
}

}  // namespace gomoku
