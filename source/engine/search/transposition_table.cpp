#include "gomoku/engine/search/transposition_table.hpp"

#include <algorithm>
#include <bit>

namespace gomoku::engine {
namespace {

struct Packed {
  std::int16_t score;
  std::int16_t evaluation;
  std::uint32_t move : 10;
  std::uint32_t depth : 11;
  std::uint32_t bound : 2;
  std::uint32_t hasNoVcf : 1;
  std::uint32_t volatility : 5;
  std::uint32_t age : 3;
};

/// A forced result is stored by its distance from the position, and used by that from the root.
Score nearerBy(Score score, int plies) {
  if (!isDecided(score)) {
    return score;
  }
  return score > 0 ? score + plies : score - plies;
}

constexpr auto kRelaxed = std::memory_order_relaxed;
constexpr Score kNoEvaluation = kBeyondScores;

}  // namespace

void TranspositionTable::resize(std::size_t bytes) {
  const std::size_t count =
      std::bit_floor(std::max<std::size_t>(std::min(bytes, mostBytes_) / sizeof(Bucket), 2));
  if (count != buckets_.size()) {
    // Freed first, so that the two never add up.
    buckets_ = std::vector<Bucket>();
    buckets_ = std::vector<Bucket>(count);
  }
}

void TranspositionTable::clear() {
  for (Bucket& bucket : buckets_) {
    for (Entry& entry : bucket.entries) {
      entry.check.store(0, kRelaxed);
      entry.data.store(0, kRelaxed);
    }
  }
  age_ = 0;
}

void TranspositionTable::resetFor(std::uint64_t nodes) {
  constexpr std::uint64_t kBytesPerNode = 12;
  resize(static_cast<std::size_t>(nodes * kBytesPerNode));
  clear();
}

TableEntry TranspositionTable::find(std::uint64_t hash, int ply) const {
  for (const Entry& entry : buckets_[indexOf(hash)].entries) {
    if (const std::uint64_t data = entry.data.load(kRelaxed);
        (entry.check.load(kRelaxed) ^ data) == hash) {
      const auto packed = std::bit_cast<Packed>(data);
      return {.score = nearerBy(packed.score, -ply),
              .bound = static_cast<Bound>(packed.bound),
              .depth = static_cast<int>(packed.depth),
              .move = static_cast<Cell>(packed.move),
              .assessment = packed.evaluation == kNoEvaluation
                                ? std::nullopt
                                : std::optional(Assessment{packed.evaluation,
                                                           static_cast<int>(packed.volatility)}),
              .hasNoVcf = packed.hasNoVcf != 0};
    }
  }
  return {};
}

void TranspositionTable::store(std::uint64_t hash, int ply, const TableEntry& found) {
  const Assessment assessment = found.assessment.value_or(Assessment{.score = kNoEvaluation});
  Packed packed{.score = static_cast<std::int16_t>(nearerBy(found.score, ply)),
                .evaluation = static_cast<std::int16_t>(assessment.score),
                .move = static_cast<unsigned>(found.move) & 1023U,
                .depth = static_cast<unsigned>(found.depth) & 2047U,
                .bound = static_cast<unsigned>(found.bound) & 3U,
                .hasNoVcf = found.hasNoVcf ? 1U : 0U,
                .volatility = static_cast<unsigned>(assessment.volatility) & 31U,
                .age = age_ & 7U};
  Entry* slot = nullptr;
  int leastWorth = 0;
  for (Entry& entry : buckets_[indexOf(hash)].entries) {
    const std::uint64_t data = entry.data.load(kRelaxed);
    const auto old = std::bit_cast<Packed>(data);
    if ((entry.check.load(kRelaxed) ^ data) == hash) {
      // A much shallower search knows less than what it would replace.
      constexpr int kMuchShallower = 48;
      if (found.depth + kMuchShallower < old.depth && found.bound != Bound::Exact &&
          !isDecided(found.score)) {
        packed = old;
        packed.age = age_ & 7U;
      }
      slot = &entry;
      break;
    }
    if (const int worth = old.depth - (old.age == age_ ? 0 : 1000);
        slot == nullptr || worth < leastWorth) {
      slot = &entry;
      leastWorth = worth;
    }
  }
  const auto data = std::bit_cast<std::uint64_t>(packed);
  slot->check.store(hash ^ data, kRelaxed);
  slot->data.store(data, kRelaxed);
}

}  // namespace gomoku::engine
