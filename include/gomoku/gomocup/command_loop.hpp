#pragma once

#include <iosfwd>

#include "gomoku/gomocup/brain.hpp"

namespace gomoku::gomocup {

/// Answers line after line until END or the end of the input. It reads on while the brain thinks,
/// so that END and YXSTOP can cut a search short.
void runCommandLoop(Brain& brain, std::istream& in, std::ostream& out);

}  // namespace gomoku::gomocup
