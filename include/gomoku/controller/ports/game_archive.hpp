#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace gomoku {

/// Where games are kept one by one, for all windows. A name is three numbers with `_` between them,
/// which may have hyphens within.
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
