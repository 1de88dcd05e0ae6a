#include "gomoku/engine/search/transposition_table.hpp"

#include <algorithm>
#include <bit>

namespace gomoku::engine {
namespace {

std::uint32_t checkOf(std::uint64_t hash) {
  return static_cast<std::uint32_t>(hash >> 32U) | 1U;
}

/// A forced result is stored by its distance from the position, and used by that from the root.
Score nearerBy(Score score, int plies) {
  if (!isDecided(score)) {
    return score;
  }
  return score > 0 ? score + plies : score - plies;
}

}  // namespace

void TranspositionTable::resize(std::size_t bytes) {
  const std::size_t count = std::bit_floor(std::max<std::size_t>(bytes / sizeof(Bucket), 2));
  if (count != buckets_.size()) {
    // Freed first, so that the two never add up.
    buckets_ = std::vector<Bucket>();
    buckets_.resize(count);
  }
}

void TranspositionTable::resetFor(std::uint64_t nodes) {
  constexpr std::uint64_t kBytesPerNode = 6;
  resize(static_cast<std::size_t>(nodes * kBytesPerNode));
  std::ranges::fill(buckets_, Bucket());
  age_ = 0;
}

std::optional<TableEntry> TranspositionTable::find(std::uint64_t hash, int ply) const {
  for (const Entry& entry : buckets_[indexOf(hash)].entries) {
    if (entry.check == checkOf(hash)) {
      return TableEntry{nearerBy(entry.score, -ply), entry.evaluation, entry.move, entry.depth,
                        entry.bound};
    }
  }
  return std::nullopt;
}

void TranspositionTable::store(std::uint64_t hash, int ply, const TableEntry& found) {
  auto& entries = buckets_[indexOf(hash)].entries;
  Entry* const slot = &*std::ranges::min_element(entries, {}, [&](const Entry& entry) {
    return entry.check == checkOf(hash) ? -10000 : entry.depth - (entry.age == age_ ? 0 : 1000);
  });
  const bool same = slot->check == checkOf(hash);
  // A much shallower search knows less than what it would replace.
  constexpr int kMuchShallower = 48;
  if (same && found.depth + kMuchShallower < slot->depth && found.bound != Bound::Exact &&
      !isDecided(found.score)) {
    slot->age = age_;
    return;
  }
  *slot = {checkOf(hash),
           static_cast<std::int16_t>(nearerBy(found.score, ply)),
           static_cast<std::int16_t>(found.evaluation),
           same && found.move == kNoCell ? slot->move : static_cast<std::int16_t>(found.move),
           static_cast<std::int16_t>(found.depth),
           found.bound,
           age_};
}

}  // namespace gomoku::engine
