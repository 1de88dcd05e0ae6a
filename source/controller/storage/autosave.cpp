#include "gomoku/controller/storage/autosave.hpp"

#include <utility>

#include "controller/storage/journal.hpp"

namespace gomoku {
namespace {

const Record* collectionOf(const Document& document) {
  const auto& collection = document.facts().collection;
  return collection ? collection->record.get() : nullptr;
}

}  // namespace

std::optional<RestoredGame> Autosave::restore() {
  const auto content = store_.claim();
  if (!content) {
    return std::nullopt;
  }
  auto restored =
      content->game.starts_with('{') ? restoreJournal(*content) : restoreVersion1(*content);
  if (!restored) {
    store_.setAside();
    notices_.post(notice::Plain::AutosaveDamaged);
    return std::nullopt;
  }
  holdsDocument_ = true;
  serial_ = restored->serial;
  written_.reset();
  if (const auto startBytes = restored->startBytes) {
    const auto& [document, match] = restored->game;
    written_ = {.revision = document.facts().revision,
                .collection = collectionOf(document),
                .place = placeLine(document, match, serial_),
                .startBytes = *startBytes,
                .appendedBytes = content->game.size() - *startBytes};
  }
  return restored;
}

void Autosave::release() {
  store_.release();
  holdsDocument_ = false;
  written_.reset();
}

bool Autosave::update(const Document& document, const MatchState& match) {
  // Beginning anew costs as much as the game is large, so it waits until the journal is larger.
  constexpr std::size_t kSlackBytes = std::size_t{1} << 20U;
  const Revision revision = document.facts().revision;
  // After a failure nobody knows what the store holds, so `written_` is set only on success.
  std::optional<Written> written = std::exchange(written_, std::nullopt);
  const bool beginsAnew = !written || written->collection != collectionOf(document) ||
                          written->appendedBytes > 2 * written->startBytes + kSlackBytes;
  if (beginsAnew) {
    const std::string start = journalStart(document, match, ++serial_);
    if (!store_.writeGame(start)) {
      return false;
    }
    holdsDocument_ = true;
    written = {.collection = collectionOf(document), .startBytes = start.size()};
  } else if (written->revision != revision) {
    const bool isOneEditBehind = revision == written->revision + 1;
    const std::string line = journalLine(document, match, ++serial_, isOneEditBehind);
    if (!store_.appendToGame(line)) {
      return false;
    }
    written->appendedBytes += line.size();
  }
  std::string place = placeLine(document, match, serial_);
  const bool onlyPlaceHasChanged = written->revision == revision && place != written->place;
  if (onlyPlaceHasChanged && !store_.writePlace(place)) {
    return false;
  }
  written->revision = revision;
  written->place = std::move(place);
  written_ = std::move(written);
  return true;
}

bool Autosave::erase() {
  written_.reset();
  if (holdsDocument_ && store_.erase()) {
    holdsDocument_ = false;
  }
  return !holdsDocument_;
}

void Autosave::eraseAll() {
  erase();
  store_.eraseAll();
}

}  // namespace gomoku
