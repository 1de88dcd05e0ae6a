#pragma once

#include <condition_variable>
#include <deque>
#include <mutex>
#include <optional>
#include <string>

#include "gomoku/engine/search/limits.hpp"

namespace gomoku::gomocup {

/// The lines on their way from the thread that reads them to the one that answers. A stop or an END
/// among them takes effect on the search that runs, whatever waits in between.
class RequestQueue {
 public:
  /// For the reader. It waits while the queue is full.
  void push(std::string line);
  /// Lets the searches finish.
  void close();
  /// Closes, hurries the searches, and returns when the last line is answered.
  void end();

  /// For the brain. Nothing once the queue is closed and empty.
  std::optional<std::string> pop();
  const engine::StopFlag& stopSearch() const { return stopSearch_; }
  const engine::StopFlag& stopPondering() const { return stopPondering_; }

 private:
  /// Adds `step` to the count that the line belongs to, and tells the other thread.
  void count(const std::string& line, int step);

  std::mutex mutex_;
  std::condition_variable changed_;
  std::deque<std::string> lines_;
  int stopsWaiting_ = 0;
  int searchesWaiting_ = 0;
  bool closed_ = false;
  bool drained_ = false;
  engine::StopFlag stopSearch_ = false;
  engine::StopFlag stopPondering_ = false;
};

}  // namespace gomoku::gomocup
