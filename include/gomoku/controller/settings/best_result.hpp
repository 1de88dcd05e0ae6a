#pragma once

#include <cstdint>
#include <optional>

#include "gomoku/controller/settings/settings_store.hpp"

namespace gomoku {

/// The fewest moves in which a classic game was won on this computer.
class BestResult {
 public:
  enum class Verdict : std::uint8_t { NoBetter, Saved, NotSaved };

  explicit BestResult(SettingsStore& store);

  std::optional<int> moves() const;

  /// Takes in what other windows have stored.
  void reload();

  Verdict recordWin(int moveCount);

  /// False if the stored result could not be erased; it then stays on show.
  [[nodiscard]] bool reset();

 private:
  SettingsStore& store_;
  std::optional<int> stored_;
  /// A result that could not be written still counts until the window closes.
  std::optional<int> unsaved_;
};

}  // namespace gomoku
