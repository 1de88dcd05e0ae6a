#pragma once

#include <filesystem>
#include <optional>
#include <vector>

#include "app/convert/output.hpp"

namespace gomoku {

struct Request {
  std::optional<Output> output;
  std::optional<Rule> rule;
  std::vector<std::filesystem::path> files;
};

/// Fills `request`, or returns the status to exit with. wxCmdLineParser would lose the file names
/// that are not valid in the locale's encoding.
std::optional<int> readArguments(const std::vector<std::filesystem::path>& arguments,
                                 Request& request);

}  // namespace gomoku
