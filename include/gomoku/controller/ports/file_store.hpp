#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

namespace gomoku {

enum class FileFault : std::uint8_t {
  Missing,
  Denied,
  NotAFile,
  NameTooLong,
  TooLarge,
  DiskFull,
  Other
};

/// Tells whether content has changed. It is stored, so it must be the same in every build (FNV-1a).
constexpr std::uint64_t fingerprintOf(std::string_view bytes) {
  std::uint64_t hash = 0xCBF29CE484222325U;
  for (const char byte : bytes) {
    hash = (hash ^ static_cast<unsigned char>(byte)) * 0x100000001B3U;
  }
  return hash;
}

/// The player's own files. Paths are UTF-8. A worker may read and walk them.
class FileStore {
 public:
  virtual ~FileStore() = default;

  virtual std::variant<std::string, FileFault> read(const std::string& path,
                                                    std::size_t mostBytes) = 0;

  /// Calls `visit` for each file in a folder and below it, until that returns false. A folder that
  /// cannot be entered is visited too, with its fault.
  using Visitor = std::function<bool(const std::string& path, std::optional<FileFault> fault)>;
  virtual void walk(const std::string& folder, const Visitor& visit) = 0;

  virtual bool exists(const std::string& path) = 0;

  /// All or nothing: after a failure or a crash the old content is still there.
  [[nodiscard]] virtual std::optional<FileFault> write(const std::string& path,
                                                       std::string_view bytes) = 0;
};

}  // namespace gomoku
