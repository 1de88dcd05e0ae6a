#pragma once

#include "gomoku/model/game/game_tree.hpp"
#include "records/sgf/sgf_lexer.hpp"

namespace gomoku {

/// What must be known of an SGF game before its points can be read.
struct SgfHeader {
  int size = Board::kClassicSize;
  std::optional<Rule> rule;
  /// GM[1] is Go's code, but Go editors are also used for our game.
  bool mayBeGo = false;
};

/// Looks ahead from the start of a game. Throws RecordError for another game or an unusable size.
SgfHeader readSgfHeader(std::string_view text, std::size_t start);

}  // namespace gomoku
