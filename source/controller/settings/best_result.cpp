#include "gomoku/controller/settings/best_result.hpp"

#include <algorithm>

#include "gomoku/model/rules/lines.hpp"

namespace gomoku {
namespace {

constexpr const char* kBestKey = "best";

std::optional<int> bestIn(const Settings& settings) {
  constexpr int kShortestWin = 2 * kFive - 1;
  return numberIn(settings, kBestKey, kShortestWin, Board().pointCount());
}

}  // namespace

BestResult::BestResult(SettingsStore& store) : store_(store) {
  reload();
}

std::optional<int> BestResult::moves() const {
  if (stored_ && unsaved_) {
    return std::min(stored_, unsaved_);
  }
  return stored_ ? stored_ : unsaved_;
}

void BestResult::reload() {
  stored_ = bestIn(store_.read());
}

BestResult::Verdict BestResult::recordWin(int moveCount) {
  reload();
  const bool improves = !moves() || moveCount < *moves();
  if (!improves && !unsaved_) {
    return Verdict::NoBetter;
  }
  int lowest = std::min(moveCount, moves().value_or(moveCount));
  const bool saved = store_.update([&](Settings& settings) {
    lowest = std::min(lowest, bestIn(settings).value_or(lowest));
    settings[kBestKey] = std::to_string(lowest);
  });
  if (!saved) {
    unsaved_ = lowest;
    return Verdict::NotSaved;
  }
  stored_ = lowest;
  unsaved_.reset();
  return improves && lowest == moveCount ? Verdict::Saved : Verdict::NoBetter;
}

bool BestResult::reset() {
  unsaved_.reset();
  const bool erased = store_.update([](Settings& settings) { settings.erase(kBestKey); });
  reload();
  return erased || !stored_;
}

}  // namespace gomoku
