#pragma once

#include <cstdint>

#include "gomoku/gomocup/words.hpp"

namespace gomoku::gomocup {

/// Tells the further lines of a command that is not offered from the next command, so that the
/// manager gets one refusal.
class UnknownCommands {
 public:
  void begin(const Words& words);

  /// Whether the line belongs to the last unknown command. To be asked of every line.
  bool absorb(const Words& words);

 private:
  enum class Sequel : std::uint8_t { None, Points, Path };

  Sequel expected_ = Sequel::None;
};

}  // namespace gomoku::gomocup
