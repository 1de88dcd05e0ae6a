#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace gomoku {

/// Where the earlier games are kept, for all windows.
class GameArchive {
 public:
  virtual ~GameArchive() = default;

  /// Quicker than list().
  virtual bool isEmpty() = 0;

  /// The names of the games. The one written last comes first.
  virtual std::vector<std::string> list() = 0;

  virtual std::optional<std::string> read(const std::string& name) = 0;

  /// Atomic, and on the disk when it returns.
  [[nodiscard]] virtual bool write(const std::string& name, std::string_view text) = 0;

  virtual void remove(const std::string& name) = 0;
};

}  // namespace gomoku
