#include "gomoku/controller/storage/autosave.hpp"

#include <utility>

#include "controller/storage/journal.hpp"

namespace gomoku {

Autosave::Autosave(const Document& document, Session& session, NoticeBoard& notices,
                   AutosaveStore& store)
    : document_(document),
      session_(session),
      notices_(notices),
      store_(store),
      subscription_(document.game().subscribe(*this)) {}

void Autosave::onGameChanged(const Game& /*game*/, GameChange change) {
  if (change == GameChange::Replaced) {
    written_.reset();
  }
}

bool Autosave::restore() {
  const auto content = store_.claim();
  if (!content) {
    return false;
  }
  auto restored =
      content->game.starts_with('{') ? restoreJournal(*content) : restoreVersion1(*content);
  if (!restored) {
    store_.setAside();
    notices_.post(notice::Plain::AutosaveDamaged);
    return false;
  }
  session_.resume(std::move(restored->game));
  holdsGame_ = true;
  serial_ = restored->serial;
  if (const auto start = restored->startBytes) {
    written_ = {document_.facts().revision, document_.facts().collection.get(),
                placeLine(document_, session_.match(), serial_), *start,
                content->game.size() - *start};
  }
  return true;
}

void Autosave::update() {
  const Timeline& timeline = document_.timeline();
  const bool isFirstScreen = timeline.isBlank() && timeline.tree().variant() == Variant() &&
                             timeline.tree().info().opening == OpeningRule::Free &&
                             session_.match().isPlain() && !document_.facts().file;
  if (isFirstScreen) {
    erase();
  }
  setFailing(!isFirstScreen && !write());
}

bool Autosave::write() {
  // Beginning anew costs as much as the game is large, so it waits until the journal is larger.
  constexpr std::size_t kSlackBytes = std::size_t{1} << 20U;
  const DocumentFacts& facts = document_.facts();
  const MatchState& match = session_.match();
  const auto before = std::exchange(written_, std::nullopt);
  Written now = before.value_or(Written());
  if (!before || now.collection != facts.collection.get() ||
      now.appendedBytes > 2 * now.startBytes + kSlackBytes) {
    const std::string start = journalStart(document_, match, ++serial_);
    if (!store_.writeGame(start)) {
      return false;
    }
    holdsGame_ = true;
    now = {.collection = facts.collection.get(), .startBytes = start.size()};
  } else if (now.revision != facts.revision) {
    const std::string line =
        journalLine(document_, match, ++serial_, facts.revision == now.revision + 1);
    if (!store_.appendToGame(line)) {
      return false;
    }
    now.appendedBytes += line.size();
  } else if (const std::string place = placeLine(document_, match, serial_);
             place != now.place && !store_.writePlace(place)) {
    return false;
  }
  now.revision = facts.revision;
  now.place = placeLine(document_, match, serial_);
  written_ = std::move(now);
  return true;
}

void Autosave::setFailing(bool failing) {
  if (std::exchange(failing_, failing) == failing) {
    return;
  }
  if (failing) {
    notices_.post(notice::Plain::AutosaveFailed);
  } else if (!notices_.current() || notices_.shows(notice::Plain::AutosaveFailed)) {
    notices_.post(notice::Plain::AutosaveRecovered);
  }
}

bool Autosave::erase() {
  written_.reset();
  holdsGame_ = holdsGame_ && !store_.erase();
  return !holdsGame_;
}

void Autosave::eraseAll() {
  erase();
  store_.eraseAll();
  failing_ = false;
}

}  // namespace gomoku
