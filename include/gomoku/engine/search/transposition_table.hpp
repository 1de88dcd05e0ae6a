#pragma once

#include <array>
#include <atomic>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

#include "gomoku/engine/board/cell.hpp"
#include "gomoku/engine/search/score.hpp"

namespace gomoku::engine {

enum class Bound : std::uint8_t { Upper, Lower, Exact };

/// What a search has found out about one position.
struct TableEntry {
  Score score = 0;
  Score evaluation = 0;
  Cell move = kNoCell;
  int depth = 0;
  Bound bound = Bound::Upper;

  bool settles(Score alpha, Score beta) const {
    return bound == Bound::Exact || (bound == Bound::Lower ? score >= beta : score <= alpha);
  }
};

/// Threads may find and store at once.
class TranspositionTable {
 public:
  /// Takes at most `bytes`. It forgets everything if the size changes.
  void resize(std::size_t bytes);
  void clear();
  /// Forgets everything, and takes the room that a search of so many nodes can use.
  void resetFor(std::uint64_t nodes);

  /// Lets what is stored so far give way to newer entries.
  void startSearch() { ++age_; }

  void prefetch(std::uint64_t hash) const { __builtin_prefetch(&buckets_[indexOf(hash)]); }
  std::optional<TableEntry> find(std::uint64_t hash, int ply) const;
  void store(std::uint64_t hash, int ply, const TableEntry& found);

 private:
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
  std::uint8_t age_ = 0;
};

}  // namespace gomoku::engine
