#include "gomoku/controller/controller.hpp"

#include <utility>

namespace gomoku {

Controller::Controller(Services services, Start start)
    : services_(std::move(services)),
      preferences_(preferencesIn(services_.settings.read())),
      document_(services_.calendar),
      scores_(services_.settings, notices_),
      recent_(services_.settings),
      session_(document_, scores_, notices_, services_,
               {.leaving = [this] { keeper_.keep(); },
                .finished = [this] { keeper_.onFinished(); },
                .answered = [this] { finishCommand(); },
                .sound = [this](Sound sound) { play(sound); }}),
      review_(document_, notices_),
      keeper_(document_, session_, notices_, services_),
      saver_(document_, recent_, notices_, services_),
      opener_({document_, session_, saver_, keeper_, recent_, notices_}, services_,
              start == Start::ForFile),
      starter_(session_, saver_, notices_, services_),
      bossKey_(services_.clock) {
  keeper_.setEnabled(preferences_.resume);
  if (start == Start::Resume) {
    keeper_.resume();
  }
  if (document_.facts().firstOwnNode == 0) {
    starter_.adoptGameOnBoard();
  }
  finishCommand();
}

CoachParts Controller::coachParts() {
  return {document_, session_, notices_, analystRequests_, services_, [this] { finishCommand(); }};
}

void Controller::perform(const std::function<void()>& action) {
  if (!covered_) {
    entry_.reset();
    clicked_.reset();
    action();
    finishCommand();
  }
}

void Controller::finishCommand() {
  session_.update(covered_ || editor_.tool() != Tool::Play);
  explorer_.update(covered_);
  trainer_.update(covered_);
  reviewer_.update(covered_);
  analysis_.update(covered_);
  keeper_.onCommandDone();
  commandDone_.notify();
}

void Controller::execute(Command command) {
  perform([&] { rowOf(command).run(*this); });
}

void Controller::type(char character) {
  if (const std::vector<Action> choices = session_.choices();
      !choices.empty() && character <= '9' && !entry_.wantsDigit()) {
    // The keys stand in a row from 1 to 0.
    const std::size_t index = (character - '0' + 9) % 10;
    return perform([&] {
      index < choices.size() ? session_.submit(Session::Actor::Person, choices[index])
                             : notices_.post(notice::OpeningRefused());
    });
  }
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

void Controller::click(Point point) {
  const bool places =
      preferences_.oneClickPlaces || (clicked_ == point && game().cursor() == point);
  perform([&] {
    setCursor(point);
    if (const auto next = isStudying() && editor_.tool() == Tool::Play
                              ? nextMoves(game().timeline())
                              : std::map<Point, NodeId>();
        next.contains(point)) {
      review_.show(next.at(point));
    } else if (places || editor_.tool() != Tool::Play) {
      place(point);
    } else {
      clicked_ = point;
      if (!game().position().refusalAt(point) && game().position().moveCount() < 2) {
        notices_.post(notice::Plain::ClickAgain);
      }
    }
  });
}

void Controller::tick() {
  session_.checkClock();
  finishCommand();
}

void Controller::play(Sound sound) const {
  if (preferences_.sounds && !covered_) {
    services_.play(sound);
  }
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
    session_.update(true);
    keeper_.onClose(*edits);
  }
  return edits.has_value();
}

void Controller::moveCursor(Step step) {
  notices_.clearForCursorMove();
  document_.moveCursor(view_.inverse()(step));
}

void Controller::setCursor(Point point) {
  if (point != game().cursor()) {
    notices_.clearForCursorMove();
    document_.setCursor(point);
  }
}

void Controller::place(Point point) {
  if (editor_.tool() != Tool::Play) {
    return editor_.use(point);
  }
  trainer_.isSolving() ? trainer_.attempt(point) : session_.submit(Session::Actor::Person, point);
}

bool Controller::isStudying() const {
  return (preferences_.sidePaneOpen || document_.facts().firstOwnNode > 0) && !trainer_.isSolving();
}

void Controller::turnView(Symmetry further) {
  view_ = view_.then(further);
  preferencesChanged_.notify();
  notices_.post(notice::Plain::ViewTurned);
}

void Controller::stepOn(int offset) {
  const Timeline& timeline = game().timeline();
  const bool isAtEdge = offset > 0 ? timeline.isAtEnd() : timeline.depth() == 0;
  isAtEdge&& opener_.hasSibling(offset) && !document_.hasUnsavedEdits()
      ? opener_.openSibling(offset)
      : review_.step(offset);
}

void Controller::openPane() {
  if (Preferences opened = preferences_; !std::exchange(opened.sidePaneOpen, true)) {
    setPreferences(opened);
  }
}

void Controller::showPage(Page page) {
  openPane();
  services_.window.showPage(page);
}

void Controller::goToLastMove() {
  if (const auto last = game().position().lastMove()) {
    setCursor(*last);
  } else {
    notices_.post(notice::Plain::NoMoveYet);
  }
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
