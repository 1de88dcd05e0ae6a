#pragma once

#include <cstddef>
#include <functional>
#include <memory>
#include <vector>

namespace gomoku {

/// Keeps an observer subscribed while it lives. It may outlive the subject.
using Subscription = std::shared_ptr<void>;

/// Calls observers in the order in which they subscribed. During a round an observer may drop any
/// subscription, which holds at once, or add one, which holds from the next round.
template <typename... Arguments>
class Signal {
 public:
  using Observer = std::function<void(Arguments...)>;

  [[nodiscard]] Subscription subscribe(Observer observer) const {
    if (!isNotifying()) {
      std::erase_if(slots_, [](const auto& slot) { return slot.expired(); });
    }
    auto slot = std::make_shared<Observer>(std::move(observer));
    slots_.push_back(slot);
    return slot;
  }

  void notify(Arguments... arguments) {
    ++roundsUnderWay_;
    const std::size_t count = slots_.size();
    for (std::size_t index = 0; index < count; ++index) {
      if (const auto slot = slots_[index].lock()) {
        (*slot)(arguments...);
      }
    }
    --roundsUnderWay_;
  }

  bool isNotifying() const { return roundsUnderWay_ > 0; }

 private:
  mutable std::vector<std::weak_ptr<Observer>> slots_;
  int roundsUnderWay_ = 0;
};

}  // namespace gomoku
