#include "gomoku/controller/settings/training_progress.hpp"

#include <algorithm>
#include <chrono>
#include <nlohmann/json.hpp>

#include "gomoku/controller/ports/file_store.hpp"
#include "gomoku/model/ascii.hpp"

namespace gomoku {

NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(TrainingProgress::Mistake, puzzle, due, interval)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(TrainingProgress, solved, mistakes)

namespace {

constexpr int kProgressVersion = 1;

/// From the position, so that it holds when puzzles are added.
std::uint32_t idOfPuzzle(const Puzzle& puzzle) {
  return static_cast<std::uint32_t>(fingerprintOf(puzzleLine(puzzle)));
}

nlohmann::json storedProgress(const Settings& settings) {
  return nlohmann::json::parse(textIn(settings, "training"), nullptr, false);
}

}  // namespace

int dayOf(const std::string& date) {
  const auto number = [&](std::size_t start, std::size_t digits) {
    return parseInteger(std::string_view(date).substr(start, digits)).value_or(1);
  };
  const std::chrono::sys_days day = std::chrono::year(number(0, 4)) / number(5, 2) / number(8, 2);
  return static_cast<int>(day.time_since_epoch().count());
}

bool TrainingProgress::hasSolved(const Puzzle& puzzle) const {
  return solved.contains(idOfPuzzle(puzzle));
}

void TrainingProgress::markSolved(const Puzzle& puzzle) {
  solved.insert(idOfPuzzle(puzzle));
}

void TrainingProgress::addMistake(const Puzzle& puzzle, int today) {
  constexpr std::size_t kMostMistakes = 200;
  const auto isSame = [&](const Mistake& old) {
    const auto stored = parsePuzzle(old.puzzle);
    return stored && stored->position.board() == puzzle.position.board();
  };
  if (std::ranges::none_of(mistakes, isSame)) {
    mistakes.push_back({puzzleLine(puzzle), today});
  }
  if (mistakes.size() > kMostMistakes) {
    mistakes.erase(mistakes.begin());
  }
}

std::vector<Puzzle> TrainingProgress::mistakesDue(int today) const {
  std::vector<Puzzle> due;
  for (const Mistake& mistake : mistakes) {
    if (const auto puzzle = parsePuzzle(mistake.puzzle); puzzle && mistake.due <= today) {
      due.push_back(*puzzle);
    }
  }
  return due;
}

void TrainingProgress::reschedule(const Puzzle& puzzle, bool atFirstTry, int today) {
  constexpr int kLongestInterval = 27;
  const auto mistake = std::ranges::find(mistakes, puzzleLine(puzzle), &Mistake::puzzle);
  if (mistake == mistakes.end() || mistake->due > today) {
    return;
  }
  if (atFirstTry && mistake->interval >= kLongestInterval) {
    mistakes.erase(mistake);
    return;
  }
  mistake->interval = atFirstTry && mistake->interval > 0 ? 3 * mistake->interval : 1;
  mistake->due = today + mistake->interval;
}

TrainingProgress progressIn(const Settings& settings) {
  try {
    return storedProgress(settings).get<TrainingProgress>();
  } catch (const nlohmann::json::exception&) {
    return {};
  }
}

bool editProgress(SettingsStore& store, const std::function<void(TrainingProgress&)>& edit) {
  bool isLater = false;
  const bool stored = store.update([&](Settings& settings) {
    nlohmann::json json = storedProgress(settings);
    isLater = json.is_object() && json["version"].is_number() && json["version"] > kProgressVersion;
    if (!isLater) {
      TrainingProgress progress = progressIn(settings);
      edit(progress);
      json = progress;
      json["version"] = kProgressVersion;
      settings["training"] = json.dump();
    }
  });
  return stored && !isLater;
}

}  // namespace gomoku
