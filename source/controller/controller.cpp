#include "gomoku/controller/controller.hpp"

#include <utility>

namespace gomoku {

Controller::Controller(Game& game, const Services& services, Start start)
    : game_(game),
      settings_(services.settings),
      preferences_(preferencesIn(settings_.read())),
      best_(settings_),
      bossKey_(services.clock),
      history_(game, notices_),
      documents_(game, history_, notices_, services.files, services.transcode, settings_),
      autosave_(game, history_, notices_, services.autosave),
      computer_(game, history_, services.engine,
                {.onMove = [this](Point point) { playForComputer(point); },
                 .onHint = [this](const Hint& hint) { showHint(hint); },
                 .onNoAnswer = [this] { report(notice::Plain::ComputerFoundNoMove); }}),
      randomNumber_(services.randomNumber) {
  if (!preferences_.resume) {
    autosave_.eraseAll();
  } else if (start == Start::Resume) {
    autosave_.resume();
  } else {
    autosave_.waitForEdit();
  }
  computer_.update();
  notices_.commandDone();
}

void Controller::perform(const std::function<void()>& action) {
  if (!covered_) {
    entry_.reset();
    action();
    finishCommand();
  }
}

void Controller::finishCommand() {
  if (preferences_.resume) {
    autosave_.update();
  }
  if (covered_) {
    computer_.rest();
  } else {
    computer_.update();
  }
  notices_.commandDone();
}

void Controller::execute(Command command) {
  if (command == Command::ToggleCover) {
    covered_ = !covered_;
    finishCommand();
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

void Controller::startGame(Variant variant, std::optional<Opponent> opponent) {
  perform([&] { begin(variant, opponent); });
}

void Controller::goTo(int depth) {
  perform([&] { history_.goTo(depth); });
}

void Controller::chooseVariation(int index) {
  perform([&] { history_.chooseVariation(index); });
}

void Controller::setComment(const std::string& comment) {
  perform([&] {
    notices_.clear();
    // Its move would take the rest of the sentence to another position.
    computer_.hold();
    game_.setComment(comment);
  });
}

void Controller::withDocuments(const std::function<void(Documents&)>& action) {
  perform([&] { action(documents_); });
}

void Controller::report(notice::Plain news) {
  perform([&] { notices_.post(news); });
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
  finishCommand();
}

void Controller::setPreferences(const Preferences& preferences) {
  storePreferences(preferences);
  finishCommand();
}

void Controller::storePreferences(const Preferences& preferences) {
  const Preferences before = std::exchange(preferences_, preferences);
  if (!settings_.update([&](Settings& stored) { writeChanges(before, preferences, stored); })) {
    notices_.post(notice::Plain::PreferencesNotSaved);
  }
  if (before.resume && !preferences.resume) {
    autosave_.eraseAll();
  }
}

void Controller::watchKey(KeyStroke stroke) {
  if (bossKey_.completes(stroke)) {
    execute(Command::ToggleCover);
  }
}

void Controller::reloadSettings() {
  const auto shown = best();
  const std::vector<std::string> listed = documents_.recentFiles();
  best_.reload();
  documents_.reloadRecentFiles();
  if (best() != shown || documents_.recentFiles() != listed) {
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
    case Command::Hint:
      return askForHint();
    case Command::Place:
      return place();
    case Command::Restart:
      return begin(game_.position().variant(), facts().opponent);
    case Command::Undo:
      return history_.undo();
    case Command::Redo:
      return history_.redo();
    case Command::StepBack:
      return history_.goTo(game_.timeline().depth() - 1);
    case Command::StepForward:
      return history_.goTo(game_.timeline().depth() + 1);
    case Command::StepToStart:
      return history_.goTo(0);
    case Command::StepToEnd:
      return history_.goTo(game_.timeline().length());
    case Command::PreviousVariation:
      return history_.cycleVariation(-1);
    case Command::NextVariation:
      return history_.cycleVariation(1);
    case Command::PromoteVariation:
      return history_.promoteVariation();
    case Command::DeleteVariation:
      return history_.deleteVariation();
    case Command::ToggleMoveList: {
      Preferences toggled = preferences_;
      toggled.moveList = !toggled.moveList;
      return storePreferences(toggled);
    }
    case Command::ClearRecentFiles:
      return documents_.clearRecentFiles();
    case Command::ResetBest:
      return notices_.post(best_.reset() ? notice::Plain::BestReset : notice::Plain::BestNotReset);
    default:
      return;
  }
}

void Controller::begin(Variant variant, std::optional<Opponent> opponent) {
  if (opponent && !opponent->keepsSeed) {
    opponent->seed = static_cast<int>(randomNumber_() % (Opponent::kMostSeed + 1U));
  }
  notices_.clear();
  history_.replace({.timeline = Timeline(variant), .facts = {.opponent = opponent}});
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
  if (computer_.isDue()) {
    return notices_.post(notice::Plain::ComputerIsThinking);
  }
  if (computer_.hasTurn()) {
    computer_.rest();
    return computer_.playOn();
  }
  if (const auto foul = game_.position().foulAt(game_.cursor())) {
    return notices_.post(notice::Forbidden{*foul, game_.cursor()});
  }
  const bool fromEarlierPosition = !game_.timeline().isAtEnd();
  if (const auto refusal = game_.place()) {
    return notices_.post(notice::Refused{*refusal, game_.cursor()});
  }
  if (fromEarlierPosition) {
    history_.facts().assisted = true;
    history_.announcePlace();
  }
  recordResult(game_.position(), history_.facts(), {best_, settings_, notices_});
}

void Controller::playForComputer(Point point) {
  if (!game_.placeAt(point)) {
    notices_.post(notice::ComputerMoved{point});
    recordResult(game_.position(), history_.facts(), {best_, settings_, notices_});
  }
  finishCommand();
}

void Controller::askForHint() {
  if (game_.position().isOver()) {
    notices_.post(notice::Refused{Refusal::GameOver, game_.cursor()});
  } else if (computer_.isDue()) {
    notices_.post(notice::Plain::ComputerIsThinking);
  } else {
    notices_.clear();
    computer_.askForHint();
  }
}

void Controller::showHint(const Hint& hint) {
  perform([&] {
    history_.facts().assisted = true;
    setCursor(hint.point);
    notices_.post(notice::Hinted{hint, game_.position().toMove()});
  });
}

}  // namespace gomoku
