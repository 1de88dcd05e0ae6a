#pragma once

#include <array>
#include <atomic>
#include <cstddef>
#include <cstdint>
#include <limits>
#include <optional>
#include <vector>

#include "gomoku/engine/board/cell.hpp"
#include "gomoku/engine/search/score.hpp"

namespace gomoku::engine {

/// What a score says of the true one.
enum class Bound : std::uint8_t { None, Upper, Lower, Exact };

/// The bound of a score that a search with this window returned.
constexpr Bound boundOf(Score score, Score alpha, Score beta) {
  if (score >= beta) {
    return Bound::Lower;
  }
  return score > alpha ? Bound::Exact : Bound::Upper;
}

/// What a search has found out about one position. By default, nothing.
struct TableEntry {
  /// Whether the true score is `score` or higher.
  bool hasLowerBound() const { return bound == Bound::Lower || bound == Bound::Exact; }

  /// Whether `score` is known to be at least as near to the true score as `evaluated` is.
  bool isCloserThan(Score evaluated) const { return settles(evaluated, evaluated); }

  /// Whether `score` is an answer for a search with this window.
  bool settles(Score alpha, Score beta) const {
    return bound == Bound::Exact || (bound == Bound::Lower && score >= beta) ||
           (bound == Bound::Upper && score <= alpha);
  }

  Score score = 0;
  Bound bound = Bound::None;
  int depth = 0;
  Cell move = kNoCell;
  std::optional<Assessment> assessment;
  /// Whether findVcf() has been tried in vain.
  bool hasNoVcf = false;
};

/// Threads may find and store at once.
class TranspositionTable {
 public:
  /// Takes at most `bytes`. It forgets everything if the size changes.
  void resize(std::size_t bytes);
  /// No later size passes `bytes`, whatever is asked for.
  void limitTo(std::size_t bytes) { mostBytes_ = bytes; }
  std::size_t bytes() const { return buckets_.size() * sizeof(Bucket); }
  void clear();
  /// Forgets everything, and takes the room that a search of so many nodes can use.
  void resetFor(std::uint64_t nodes);

  /// Lets what is stored so far give way to newer entries.
  void startSearch() { age_ = (age_ + 1) % kAges; }

  void prefetch(std::uint64_t hash) const { __builtin_prefetch(&buckets_[indexOf(hash)]); }
  TableEntry find(std::uint64_t hash, int ply) const;
  void store(std::uint64_t hash, int ply, const TableEntry& found);

 private:
  static constexpr unsigned kAges = 8;

  /// `check` is the hash XORed with `data`, so an entry that two threads have torn matches nothing.
  struct Entry {
    std::atomic<std::uint64_t> check = 0;
    std::atomic<std::uint64_t> data = 0;
  };

  struct alignas(64) Bucket {
    std::array<Entry, 4> entries;
  };

  std::size_t indexOf(std::uint64_t hash) const { return hash & (buckets_.size() - 1); }

  std::vector<Bucket> buckets_ = std::vector<Bucket>(1);
  std::size_t mostBytes_ = std::numeric_limits<std::size_t>::max();
  unsigned age_ = 0;
};

}  // namespace gomoku::engine
