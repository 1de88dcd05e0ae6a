#pragma once

#include <array>

#include "gomoku/model/rules/board.hpp"

namespace gomoku {

/// One of the eight rotations and reflections of a square.
struct Symmetry {
  constexpr Step operator()(Step step) const {
    const Step turned = transposes ? Step{step.rows, step.columns} : step;
    return {flipsColumns ? -turned.columns : turned.columns,
            flipsRows ? -turned.rows : turned.rows};
  }

  /// About the middle of a board.
  constexpr Point operator()(Point point, int size) const {
    const Step image = (*this)(Step{point.column, point.row});
    return {image.columns + (flipsColumns ? size - 1 : 0), image.rows + (flipsRows ? size - 1 : 0)};
  }

  /// This one, and then `next`.
  constexpr Symmetry then(Symmetry next) const {
    return {transposes != next.transposes,
            (next.transposes ? flipsRows : flipsColumns) != next.flipsColumns,
            (next.transposes ? flipsColumns : flipsRows) != next.flipsRows};
  }

  constexpr Symmetry inverse() const {
    return transposes ? Symmetry{true, flipsRows, flipsColumns} : *this;
  }

  bool transposes = false;
  bool flipsColumns = false;
  bool flipsRows = false;

  friend constexpr bool operator==(const Symmetry&, const Symmetry&) = default;
};

inline constexpr Symmetry kQuarterTurn{true, false, true};
inline constexpr Symmetry kMirror{false, true, false};

inline constexpr std::array<Symmetry, 8> kSymmetries{{{false, false, false},
                                                      {false, true, false},
                                                      {false, false, true},
                                                      {false, true, true},
                                                      {true, false, false},
                                                      {true, true, false},
                                                      {true, false, true},
                                                      {true, true, true}}};

/// Whether a rotation or reflection that maps the stones onto themselves takes `one` to `other`.
/// It is the pattern that counts, wherever on the board it lies.
bool areSymmetric(const Board& board, Point one, Point other);

}  // namespace gomoku
