#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <string_view>

/// What the tuner's long jobs need in order to share the cores, and to be stopped and resumed.
namespace gomoku::tuning {

/// Calls `job` with the numbers from 0 on so many threads, and waits for them. It passes on the
/// first one's exception.
void onThreads(int count, const std::function<void(int)>& job);

/// Makes the folder, and puts the file in place only when it is complete.
void writeWhole(const std::filesystem::path& path, std::string_view bytes);

/// A hash that is the same on every machine.
std::uint64_t fingerprintOf(std::string_view bytes);

}  // namespace gomoku::tuning
