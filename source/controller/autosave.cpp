#include "gomoku/controller/autosave.hpp"

#include <utility>

#include "controller/autosave_format.hpp"

namespace gomoku {

Autosave::Autosave(const Game& game, History& history, NoticeBoard& notices, AutosaveStore& store)
    : game_(game),
      history_(history),
      notices_(notices),
      store_(store),
      subscription_(game.subscribe(*this)) {}

void Autosave::resume() {
  const auto content = store_.claim();
  if (!content) {
    return;
  }
  auto restored = restoreAutosave(*content);
  if (!restored) {
    store_.setAside();
    return notices_.post(notice::Plain::AutosaveDamaged);
  }
  history_.resume(std::move(restored->game));
  serial_ = restored->serial;
  place_ = autosavedPlace(game_, history_.facts(), serial_);
  treeChanged_ = false;
  notices_.post(notice::Plain::Resumed);
}

void Autosave::onGameChanged(const Game& /*game*/, GameChange change) {
  const bool edited = change == GameChange::StonePlaced || change == GameChange::Edited;
  treeChanged_ = treeChanged_ || edited || change == GameChange::Replaced;
  waiting_ = waiting_ && !edited;
}

bool Autosave::isWorthKeeping() const {
  const Timeline& timeline = game_.timeline();
  if (hasUnsavedEdits(timeline, history_.facts())) {
    return true;
  }
  const bool firstScreen =
      timeline.isBlank() && timeline.tree().variant() == Variant() && !history_.facts().opponent;
  return !waiting_ && !firstScreen && !game_.position().isOver();
}

void Autosave::update() {
  if (!isWorthKeeping()) {
    if (!std::exchange(place_, {}).empty()) {
      store_.erase();
    }
    treeChanged_ = true;
    failing_ = false;
    return;
  }
  const bool failed = !write();
  if (!std::exchange(failing_, failed) && failed) {
    notices_.post(notice::Plain::AutosaveFailed);
  } else if (const auto* shown = notices_.currentAs<notice::Plain>();
             !failed && shown != nullptr && *shown == notice::Plain::AutosaveFailed) {
    notices_.clear();
  }
}

bool Autosave::write() {
  constexpr int kSerials = 1'000'000'000;
  const int serial = treeChanged_ ? serial_ % kSerials + 1 : serial_;
  std::string place = autosavedPlace(game_, history_.facts(), serial);
  const bool written = treeChanged_
                           ? store_.writeGame(autosavedGame(game_, history_.facts(), serial))
                           : place == place_ || store_.writePlace(place);
  if (written) {
    serial_ = serial;
    place_ = std::move(place);
    treeChanged_ = false;
  }
  return written;
}

void Autosave::eraseAll() {
  store_.eraseAll();
  place_.clear();
  treeChanged_ = true;
  failing_ = false;
}

}  // namespace gomoku
