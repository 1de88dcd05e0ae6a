#include "gomoku/controller/controller.hpp"

#include <utility>

namespace gomoku {

Controller::Controller(Services services, Workspace::Start start)
    : services_(std::move(services)),
      window_{.preferences = preferencesIn(services_.settings.read())},
      workspace_(context_, scores_, saver_, keeper_, start) {
  finishCommand();
}

ViewLinks Controller::links() {
  return {.display = display_,
          .commands = *this,
          .frame = *this,
          .preferences = *this,
          .board = board_,
          .moves = movesInput_,
          .review = reviewInput_,
          .learn = learnInput_,
          .games = gamesInput_,
          .edit = editInput_,
          .analysis = analysisInput_,
          .search = searchInput_,
          .problems = problemsInput_};
}

void Controller::perform(const std::function<void()>& action) {
  if (!window_.isCovered) {
    board_.interrupt();
    action();
    finishCommand();
  }
}

void Controller::finishCommand() {
  workspace_.finishCommand(window_.isCovered);
  puzzleSets_.followOpenRecord(workspace_.inTier(Tier::Study));
  oneClickOffer_.withdrawIfPassedOver();
  explorer_.proceed(workspace_.inTier(Tier::Study), window_.isCovered);
  if (!window_.isCovered) {
    problemSet_.proceed();
  }
  window_.commandDone.notify();
}

void Controller::execute(Command command) {
  perform([&] { rowOf(command).run(*this); });
}

bool Controller::isEnabled(Command command) const {
  const CommandRow& row = rowOf(command);
  return row.enabled == nullptr || row.enabled(*this);
}

bool Controller::isChecked(Command command) const {
  const CommandRow& row = rowOf(command);
  return row.checked != nullptr && row.checked(*this);
}

void Controller::watchKey(KeyStroke stroke) {
  if (bossKey_.completes(stroke)) {
    toggleCover();
    finishCommand();
  }
}

void Controller::openFile(const std::string& path) {
  perform([&] { opener_.open(path); });
}

void Controller::reloadSettings() {
  scores_.reload();
  recent_.reload();
  keeper_.reload();
  window_.commandDone.notify();
}

bool Controller::close(bool mayAsk) {
  if (mayAsk && workspace_.hasUnsavedEdits()) {
    // Under the cover the question would give the game away. It is not asked, and the window stays.
    bool mayClose = false;
    perform([&] { mayClose = workspace_.askToClose(Tier::Game); });
    if (!mayClose) {
      return false;
    }
  }
  workspace_.close(mayAsk);
  return true;
}

void Controller::changePreferences(const Preferences& preferences) {
  perform([&] { setPreferences(preferences); });
}

void Controller::setPreferences(const Preferences& preferences) {
  const Preferences before = std::exchange(window_.preferences, preferences);
  keeper_.setEnabled(preferences.resume);
  const bool isStored = services_.settings.update(
      [&](Settings& stored) { writeChanges(before, preferences, stored); });
  if (!isStored) {
    notices_.post(notice::Plain::PreferencesNotSaved);
  }
}

void Controller::openPane() {
  if (workspace_.onShowAs<Play>() != nullptr) {
    openMoveList();
  }
}

void Controller::openMoveList() {
  if (!window_.preferences.moveListOpen) {
    Preferences opened = window_.preferences;
    opened.moveListOpen = true;
    setPreferences(opened);
  }
}

}  // namespace gomoku
