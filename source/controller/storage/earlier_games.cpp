#include "gomoku/controller/storage/earlier_games.hpp"

#include <algorithm>

#include "gomoku/records/saving.hpp"

namespace gomoku {

std::vector<std::string> EarlierGames::names() const {
  std::vector<std::string> all;
  std::ranges::transform(services_.archive.list(), std::back_inserter(all),
                         &GameArchive::Entry::name);
  return all;
}

std::string EarlierGames::newName() const {
  constexpr unsigned kSuffixes = 1'000'000;
  std::string time = services_.calendar();
  std::ranges::replace(time, ':', '-');
  std::ranges::replace(time, ' ', '_');
  return time + '_' + std::to_string(services_.randomNumber() % kSuffixes);
}

std::string EarlierGames::timeOf(const std::string& name) {
  std::string time = name.substr(0, std::string_view("2026-12-25_17-04").size());
  if (const std::size_t gap = time.find('_'); gap != std::string::npos && gap + 3 < time.size()) {
    time[gap] = ' ';
    time[gap + 3] = ':';
  }
  return time;
}

DocumentContent EarlierGames::read(const std::string& name) const {
  const std::string bytes = services_.archive.read(name).value_or("");
  DocumentContent content{
      .timeline = Timeline(Record(services_.decode(bytes, {})).game(0, withoutLimits()).tree)};
  content.facts.kept = {name, content.facts.revision, fingerprintOf(bytes)};
  content.facts.firstOwnNode = content.timeline.tree().nodeCount();
  return content;
}

bool EarlierGames::reserveName(Document& document) const {
  const DocumentFacts& facts = document.facts();
  const bool needsName = facts.kept.name.empty() && facts.kept.revision != facts.revision;
  if (needsName) {
    document.reserveKeptName(newName());
  }
  return needsName;
}

bool EarlierGames::keep(Document& document) {
  const StoredCopy& kept = document.facts().kept;
  const auto stored = kept.name.empty() ? std::nullopt : services_.archive.read(kept.name);
  // Clearing the list erases a finished game for good, but not one that was still being played.
  const bool isMissing = !kept.name.empty() && !stored && !document.game().tree().info().result;
  if (kept.revision == document.facts().revision && !isMissing) {
    return true;
  }
  const std::string text = writeSgf(document.game().tree(), document.stamp());
  // Another window may have played on in the same game, and its moves must stay too.
  const bool isOurs =
      !stored || stored == text || !kept.fingerprint || fingerprintOf(*stored) == kept.fingerprint;
  std::string name = isOurs ? kept.name : newName();
  if (!services_.archive.write(name, text)) {
    return false;
  }
  document.markKept(std::move(name), fingerprintOf(text));
  dropOldest();
  isEmpty_ = false;
  return true;
}

void EarlierGames::dropOldest() {
  std::size_t count = 0;
  std::uintmax_t bytes = 0;
  for (const auto& [name, size] : services_.archive.list()) {
    bytes += size;
    if (++count > 1 && (count > kMostGames || bytes > kMostBytes)) {
      services_.archive.remove(name);
    }
  }
}

void EarlierGames::clear() {
  for (const std::string& name : names()) {
    services_.archive.remove(name);
  }
  reload();
}

}  // namespace gomoku
