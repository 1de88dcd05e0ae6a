#pragma once

#include <cstdint>
#include <memory>
#include <vector>

#include "gomoku/engine/engine.hpp"

namespace gomoku::engine {

/// The threads beyond the first. Each searches the same position, and so fills the shared table
/// ahead of the main search. They stop when this goes.
class HelperThreads {
 public:
  HelperThreads(Engine& engine, const Position& position, const std::vector<RatedMove>& moves,
                const SearchOptions& options);
  HelperThreads(const HelperThreads&) = delete;
  HelperThreads& operator=(const HelperThreads&) = delete;
  ~HelperThreads();

  std::uint64_t nodes() const;

 private:
  class Helper;

  std::vector<std::unique_ptr<Helper>> helpers_;
};

}  // namespace gomoku::engine
