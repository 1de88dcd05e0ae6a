#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace gomoku {

/// Where one window keeps its game. The place within the game is kept apart, so that a step of the
/// cursor need not wait for the disk.
class AutosaveStore {
 public:
  struct Content {
    std::string game;
    std::string place;
  };

  virtual ~AutosaveStore() = default;

  /// Takes over the newest game that no other window holds.
  virtual std::optional<Content> claim() = 0;

  /// Leaves what claim() returned as it is, for another start to find.
  virtual void release() = 0;

  /// Keeps what claim() returned out of the way of later saves.
  virtual void setAside() = 0;

  /// Atomic, and on the disk when it returns.
  [[nodiscard]] virtual bool writeGame(std::string_view text) = 0;

  /// On the disk when it returns. A failure or a crash may leave a part of `text`.
  [[nodiscard]] virtual bool appendToGame(std::string_view text) = 0;

  /// Atomic.
  [[nodiscard]] virtual bool writePlace(std::string_view text) = 0;

  /// Erases this window's game. False if it is still there.
  virtual bool erase() = 0;

  /// Erases every game that no other window holds.
  virtual void eraseAll() = 0;
};

}  // namespace gomoku
