#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <variant>

namespace gomoku {

enum class FileFault : std::uint8_t { Missing, Denied, NotAFile, TooLarge, DiskFull, Other };

/// The player's own files. Paths are UTF-8.
class FileStore {
 public:
  virtual ~FileStore() = default;

  virtual std::variant<std::string, FileFault> read(const std::string& path,
                                                    std::size_t mostBytes) = 0;

  /// All or nothing: after a failure or a crash the old content is still there.
  [[nodiscard]] virtual std::optional<FileFault> write(const std::string& path,
                                                       std::string_view bytes) = 0;
};

}  // namespace gomoku
