#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <cstdlib>

#include "gomoku/engine/board/search_board.hpp"
#include "gomoku/engine/search/score.hpp"

namespace gomoku::engine {

/// What one thread has learnt from the positions that it has searched, beyond what the network
/// knows. It lasts from move to move.
class History {
 public:
  /// Every entry stays within this much of zero.
  static constexpr int kLimit = 1024;

  /// How often a move of the side to move has caused a cutoff, and how often it has failed to.
  int ofMove(const SearchBoard& board, Cell cell) const { return moves_[board.toMove()][cell]; }
  void updateMove(const SearchBoard& board, Cell cell, int bonus) {
    update(moves_[board.toMove()][cell], bonus);
  }

  /// The move that last refuted the opponent's last move.
  Cell counterMove(const SearchBoard& board) const {
    return counterMoves_[board.toMove()][board.recentMove(0)];
  }
  void setCounterMove(const SearchBoard& board, Cell cell) {
    counterMoves_[board.toMove()][board.recentMove(0)] = static_cast<std::int16_t>(cell);
  }

  /// Whether searches have scored positions above their static evaluation or below it: those with
  /// the same threats, and those with the same last two moves.
  int correctionByThreats(const SearchBoard& board) const {
    return threatCorrections_[threatsIndex(board)];
  }
  int correctionByMoves(const SearchBoard& board) const {
    return moveCorrections_[movesIndex(board)];
  }
  void updateCorrections(const SearchBoard& board, int bonus) {
    update(threatCorrections_[threatsIndex(board)], bonus);
    update(moveCorrections_[movesIndex(board)], bonus);
  }

 private:
  static constexpr unsigned kCorrectionBits = 14;

  /// The nearer an entry is to the limit, the less a bonus in that direction moves it.
  static void update(std::int16_t& entry, int bonus) {
    bonus = std::clamp(bonus, -kLimit / 4, kLimit / 4);
    entry = static_cast<std::int16_t>(entry + bonus - entry * std::abs(bonus) / kLimit);
  }

  static std::uint32_t indexOf(std::uint32_t key, Side side) {
    return (2 * key + side) * 0x9E3779B1U >> (32 - kCorrectionBits);
  }
  static std::uint32_t threatsIndex(const SearchBoard& board) {
    return indexOf(board.threatsHash(), board.toMove());
  }
  static std::uint32_t movesIndex(const SearchBoard& board) {
    return indexOf(board.recentMove(0) * kCells + board.recentMove(1), board.toMove());
  }

  std::array<std::array<std::int16_t, kCells>, 2> moves_{};
  std::array<std::array<std::int16_t, kCells>, 2> counterMoves_{};
  std::array<std::int16_t, 1U << kCorrectionBits> threatCorrections_{};
  std::array<std::int16_t, 1U << kCorrectionBits> moveCorrections_{};
};

}  // namespace gomoku::engine
