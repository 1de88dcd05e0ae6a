#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

#include "gomoku/coach/puzzle.hpp"

namespace gomoku {

/// The themes of the course, in the order in which they are taught.
enum class Chapter : std::uint8_t { FiveInARow, Fours, Threes, Forks, Defence, Chains, Fouls };

inline constexpr std::array kChapters{Chapter::FiveInARow, Chapter::Fours,   Chapter::Threes,
                                      Chapter::Forks,      Chapter::Defence, Chapter::Chains,
                                      Chapter::Fouls};

inline constexpr int kTopGrade = 9;

/// A lesson or a puzzle that comes with the program.
struct Exercise {
  bool isLesson() const { return title != nullptr; }
  Puzzle puzzle() const { return parsePuzzle(line).value(); }

  /// The players' progress is stored under it, so it stays when the position is improved.
  std::uint32_t id = 0;
  Chapter chapter = Chapter::FiveInARow;
  /// How hard it is, from 1 to kTopGrade.
  int grade = 1;
  /// As puzzleLine() writes it.
  std::string_view line;
  /// Only a lesson has these. They are translatable English.
  const char* title = nullptr;
  const char* text = nullptr;
};

std::span<const Exercise> courseLessons();

/// Mined from the engine's own games. They are in the order of the chapters, the easiest first.
std::span<const Exercise> coursePuzzles();

/// Its lessons, and then its puzzles.
std::vector<const Exercise*> exercisesOf(Chapter chapter);

}  // namespace gomoku
