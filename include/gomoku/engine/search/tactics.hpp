#pragma once

#include <cstdint>
#include <optional>

#include "gomoku/engine/board/search_board.hpp"
#include "gomoku/engine/search/score.hpp"

namespace gomoku::engine {

/// The result, where the threats on the board settle it without a move being tried. `ply` is the
/// distance from the root.
std::optional<Score> staticResult(const SearchBoard& board, int ply);

/// A win by an unbroken chain of fours, each building on the one before. Requires a position with
/// no evident result and no four on the board. It adds the positions that it visits to `nodes`.
std::optional<Score> findVcf(SearchBoard& board, int ply, std::uint64_t& nodes);

}  // namespace gomoku::engine
