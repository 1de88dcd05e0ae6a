#include "gomoku/controller/settings/training_progress.hpp"

#include <algorithm>
#include <chrono>
#include <nlohmann/json.hpp>

#include "controller/settings/json_entries.hpp"
#include "gomoku/controller/ports/file_store.hpp"
#include "gomoku/model/ascii.hpp"

namespace gomoku {

NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(TrainingProgress::Mistake, puzzle, due, interval)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(PlayerStrength, halfGrades)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(TrainingProgress, solved, mistakes, strength)

namespace {

constexpr int kProgressVersion = 2;

constexpr int kMostHalfGrades = 2 * kTopGrade - 1;

bool isAbout(const TrainingProgress::Mistake& mistake, const Puzzle& puzzle) {
  const auto stored = parsePuzzle(mistake.puzzle);
  return stored && stored->position.board() == puzzle.position.board();
}

PlayerStrength strengthIn(const std::string& text) {
  const auto found = intactEntriesIn<PlayerStrength>(text);
  return {found.empty() ? 0 : std::clamp(found.front().halfGrades, 0, kMostHalfGrades)};
}

/// Reads the numbers one by one, so that damage elsewhere in the text does not cost them.
std::set<std::uint32_t> solvedPuzzlesIn(std::string_view text) {
  const std::size_t key = text.find(R"("solved")");
  if (key == std::string_view::npos) {
    return {};
  }
  std::string list(text.substr(key, text.find(']', key) - key));
  std::ranges::replace_if(list, std::not_fn(isAsciiDigit), ' ');
  std::istringstream numbers(list);
  std::set<std::uint32_t> solved;
  for (std::uint64_t id = 0; numbers >> id;) {
    solved.insert(static_cast<std::uint32_t>(id));
  }
  return solved;
}

bool isOfLaterVersion(const Settings& settings) {
  auto stored = nlohmann::json::parse(textIn(settings, "training"), nullptr, false);
  return stored.is_object() && stored["version"].is_number() &&
         stored["version"] > kProgressVersion;
}

}  // namespace

int dayOf(const std::string& date) {
  const auto number = [&](std::size_t start, std::size_t digits) {
    return parseInteger(std::string_view(date).substr(start, digits)).value_or(1);
  };
  const std::chrono::sys_days day = std::chrono::year(number(0, 4)) / number(5, 2) / number(8, 2);
  return static_cast<int>(day.time_since_epoch().count());
}

std::uint32_t idOfProblem(const Puzzle& puzzle) {
  return static_cast<std::uint32_t>(fingerprintOf(puzzleLine(puzzle)));
}

int PlayerStrength::grade() const {
  return halfGrades / 2 + 1;
}

void PlayerStrength::noteSuccess(int puzzleGrade) {
  if (puzzleGrade >= grade()) {
    halfGrades = std::min(halfGrades + 1, kMostHalfGrades);
  }
}

void PlayerStrength::noteFailure(int puzzleGrade) {
  if (puzzleGrade <= grade() + 1) {
    halfGrades = std::max(halfGrades - 2, 0);
  }
}

void TrainingProgress::addMistake(const Puzzle& puzzle, int today) {
  if (std::ranges::none_of(mistakes, [&](const Mistake& old) { return isAbout(old, puzzle); })) {
    mistakes.push_back({puzzleLine(puzzle), today});
  }
}

std::vector<Puzzle> TrainingProgress::mistakesDue(int today) const {
  std::vector<Puzzle> due;
  for (const Mistake& mistake : mistakes) {
    if (auto puzzle = mistake.due <= today ? parsePuzzle(mistake.puzzle) : std::nullopt) {
      // Version 1 stored the length of whichever win the solver had found.
      puzzle->moves = movesToAnnounce(puzzle->moves);
      due.push_back(*puzzle);
    }
  }
  return due;
}

void TrainingProgress::reschedule(const Puzzle& puzzle, bool atFirstTry, int today) {
  constexpr int kLongestInterval = 27;
  const auto mistake =
      std::ranges::find_if(mistakes, [&](const Mistake& each) { return isAbout(each, puzzle); });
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
  const std::string text = textIn(settings, "training");
  return {.solved = solvedPuzzlesIn(text),
          .mistakes = intactEntriesIn<TrainingProgress::Mistake>(text),
          .strength = strengthIn(text)};
}

bool editProgress(SettingsStore& store, const std::function<void(TrainingProgress&)>& edit) {
  bool isLater = false;
  const bool stored = store.update([&](Settings& settings) {
    isLater = isOfLaterVersion(settings);
    if (!isLater) {
      TrainingProgress progress = progressIn(settings);
      edit(progress);
      nlohmann::json json = progress;
      json["version"] = kProgressVersion;
      settings["training"] = json.dump();
    }
  });
  return stored && !isLater;
}

}  // namespace gomoku
