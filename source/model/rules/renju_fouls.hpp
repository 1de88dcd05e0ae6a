#pragma once

#include <optional>

#include "gomoku/model/rules/board.hpp"
#include "gomoku/model/rules/foul.hpp"

namespace gomoku {

/// The foul that a black stone on the empty `point` would be in Renju.
std::optional<Foul> renjuFoulAt(const Board& board, Point point);

}  // namespace gomoku
