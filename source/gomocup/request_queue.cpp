#include "gomocup/request_queue.hpp"

#include <algorithm>
#include <array>
#include <chrono>

#include "gomoku/gomocup/words.hpp"

namespace gomoku::gomocup {

void RequestQueue::push(std::string line) {
  constexpr std::size_t kMostWaiting = 4096;
  std::unique_lock lock(mutex_);
  changed_.wait(lock, [this] { return lines_.size() < kMostWaiting; });
  lines_.push_back(std::move(line));
  count(lines_.back(), 1);
}

void RequestQueue::close() {
  const std::scoped_lock lock(mutex_);
  closed_ = true;
  stopPondering_ = true;
  changed_.notify_all();
}

void RequestQueue::end() {
  // A manager waits a second for the exit. Only a script sends END behind requests that wait.
  constexpr std::chrono::milliseconds kGraceOfLast{300};
  constexpr std::chrono::milliseconds kGraceOfEarlier{5000};
  close();
  std::unique_lock lock(mutex_);
  while (!drained_) {
    const int waiting = searchesWaiting_;
    if (!changed_.wait_for(lock, waiting > 0 ? kGraceOfEarlier : kGraceOfLast,
                           [&] { return drained_ || searchesWaiting_ != waiting; })) {
      stopSearch_ = true;
    }
  }
}

std::optional<std::string> RequestQueue::pop() {
  std::unique_lock lock(mutex_);
  changed_.wait(lock, [this] { return closed_ || !lines_.empty(); });
  if (lines_.empty()) {
    drained_ = true;
    changed_.notify_all();
    return std::nullopt;
  }
  std::string line = std::move(lines_.front());
  lines_.pop_front();
  count(line, -1);
  return line;
}

void RequestQueue::count(const std::string& line, int step) {
  constexpr std::array<std::string_view, 5> kSearches{"begin", "turn", "board", "swap2board",
                                                      "yxnbest"};
  const Words words = wordsOf(line);
  stopsWaiting_ += isStop(words) ? step : 0;
  searchesWaiting_ += std::ranges::count(kSearches, words[0]) != 0 ? step : 0;
  stopSearch_ = stopsWaiting_ > 0;
  stopPondering_ = closed_ || !lines_.empty();
  changed_.notify_all();
}

}  // namespace gomoku::gomocup
