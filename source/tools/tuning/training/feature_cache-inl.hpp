// The first layer in floating point. Highway includes this file once for each instruction set.
#if defined(GOMOKU_FEATURE_CACHE_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef GOMOKU_FEATURE_CACHE_INL
#undef GOMOKU_FEATURE_CACHE_INL
#else
#define GOMOKU_FEATURE_CACHE_INL
#endif

#include <hwy/highway.h>

#include <algorithm>
#include <vector>

#include "tools/tuning/training/floats-inl.hpp"
#include "tools/tuning/training/samples.hpp"

HWY_BEFORE_NAMESPACE();
namespace gomoku::tuning::HWY_NAMESPACE {

using engine::layout::kChannels;
using engine::layout::kWidth;

/// Black's channels, then White's.
using Channels = Floats<kChannels>;

/// The features that one batch meets. Each is added up from its rows once, and collects its
/// gradient until the batch ends.
class FeatureCache {
 public:
  struct Entry {
    Channels value;
    Channels gradient;
  };

  // Every feature has room from the start, so that no entry ever moves.
  FeatureCache() { entries_.reserve(allFeatures().size()); }

  void startBatch(const float* weights) {
    weights_ = weights;
    entries_.clear();
    std::ranges::fill(entryOfFeature_, nullptr);
  }

  HWY_INLINE Entry& entryOf(int feature) {
    Entry* const known = entryOfFeature_[feature];
    return known != nullptr ? *known : addEntry(feature);
  }

  void addGradientTo(float* gradient) const {
    for (std::size_t feature = 0; feature < entryOfFeature_.size(); ++feature) {
      if (const Entry* const entry = entryOfFeature_[feature]) {
        for (const engine::RowPair& rows : allFeatures()[feature]) {
          for (std::size_t side = 0; side < 2; ++side) {
            Floats<kWidth>::loadFrom(&entry->gradient.values[side * kWidth])
                .addTo(gradient + std::ptrdiff_t{rows[side]} * kWidth);
          }
        }
      }
    }
  }

 private:
  HWY_NOINLINE Entry& addEntry(int feature) {
    Entry& entry = entries_.emplace_back();
    entryOfFeature_[feature] = &entry;
    for (const engine::RowPair& rows : allFeatures()[feature]) {
      for (std::size_t side = 0; side < 2; ++side) {
        Floats<kWidth>::loadFrom(weights_ + std::ptrdiff_t{rows[side]} * kWidth)
            .addTo(&entry.value.values[side * kWidth]);
      }
    }
    return entry;
  }

  const float* weights_ = nullptr;
  std::vector<Entry> entries_;
  std::vector<Entry*> entryOfFeature_ = std::vector<Entry*>(allFeatures().size());
};

}  // namespace gomoku::tuning::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
