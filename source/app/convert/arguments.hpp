#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "gomoku/records/format.hpp"

namespace gomoku {

struct Request {
  /// Null for the summary.
  const Format* output = nullptr;
  std::optional<Rule> rule;
  std::string encoding;
  std::vector<std::filesystem::path> files;
};

/// Fills `request`, or returns the status to exit with.
std::optional<int> readArguments(const std::vector<std::filesystem::path>& arguments,
                                 Request& request);

}  // namespace gomoku
