#pragma once

#include <cstddef>
#include <memory>
#include <vector>

namespace gomoku {

/// Keeps an observer subscribed while it lives. It may outlive the subject.
class Subscription {
 public:
  Subscription() = default;
  explicit Subscription(std::shared_ptr<void> slot) : slot_(std::move(slot)) {}

  void cancel() { slot_.reset(); }

 private:
  std::shared_ptr<void> slot_;
};

/// Calls observers in the order in which they subscribed. During a round an observer may cancel
/// any subscription, which holds at once, or add one, which holds from the next round.
template <typename Observer>
class ObserverList {
 public:
  [[nodiscard]] Subscription add(Observer& observer) {
    if (roundsUnderWay_ == 0) {
      std::erase_if(slots_, [](const auto& slot) { return slot.expired(); });
    }
    auto slot = std::make_shared<Observer*>(&observer);
    slots_.push_back(slot);
    return Subscription(std::move(slot));
  }

  template <typename Call>
  void notify(const Call& call) {
    ++roundsUnderWay_;
    const std::size_t count = slots_.size();
    for (std::size_t index = 0; index < count; ++index) {
      if (const auto slot = slots_[index].lock()) {
        call(**slot);
      }
    }
    --roundsUnderWay_;
  }

  bool isNotifying() const { return roundsUnderWay_ > 0; }

 private:
  std::vector<std::weak_ptr<Observer*>> slots_;
  int roundsUnderWay_ = 0;
};

}  // namespace gomoku
