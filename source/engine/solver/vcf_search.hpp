#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "gomoku/engine/board/search_board.hpp"
#include "gomoku/engine/search/limits.hpp"

namespace gomoku::engine {

/// Both sides' points: fours and their blocks, up to the five or to a block that is a foul.
using Vcf = std::vector<Cell>;

std::vector<Point> pointsOf(std::span<const Cell> cells);

/// Finds wins by continuous fours for the side to move. Each search returns an empty line for
/// none, and leaves the board as it was.
class VcfSearch {
 public:
  VcfSearch(SearchBoard& board, NodeCounter& counter) : board_(board), counter_(counter) {}

  /// Tries a few chains in which each four builds on the last.
  Vcf quick();

  /// These two try every four.
  Vcf any();
  Vcf shortest();

  /// Whether `line` wins just as it stands.
  bool wins(std::span<const Cell> line);

  /// The legal points at which `line`, the opponent's threat, no longer wins as it stands.
  std::vector<Cell> spoilersOf(std::span<const Cell> line);

  /// With kNoCell the game is drawn, whatever is threatened.
  Cell firstLegalPoint() const;

 private:
  Vcf within(int plies, bool isQuick);
  bool attack(int plies, Cell previous);
  bool afterFour(int plies, Cell four);
  Cell legalBlock() const;
  int knownFailure() const;
  void noteFailure(int plies);

  SearchBoard& board_;
  NodeCounter& counter_;
  /// From the end backwards.
  Vcf found_;
  bool isQuick_ = false;
  int quickFoursLeft_ = 0;
  /// Whether the limit of plies has hidden anything below the present position.
  bool cutShort_ = false;
  /// A hash, whose lowest byte says within how many plies there is no VCF.
  std::vector<std::uint64_t> failures_ = std::vector<std::uint64_t>(256);
  std::size_t failureCount_ = 0;
};

}  // namespace gomoku::engine
