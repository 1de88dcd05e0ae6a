#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "gomoku/model/game/game_tree.hpp"
#include "gomoku/records/record_error.hpp"

namespace gomoku {

enum class RecordFormat : std::uint8_t { Sgf, Psq, MoveList };

/// The games of one file; never none.
struct Record {
  RecordFormat format = RecordFormat::Sgf;
  std::vector<GameTree> games;
  /// For each game, whether the file named no rule, so that one was chosen from its moves.
  std::vector<bool> ruleGuessed;
};

/// Turns bytes in a named legacy character set ("GBK", "BIG5", "CP932") into UTF-8; nothing if
/// they are not valid in it.
using Transcoder =
    std::function<std::optional<std::string>(std::string_view bytes, std::string_view charset)>;

/// Tells the format from the content. `rule` overrides the record's own. Throws RecordError.
Record readRecord(std::string_view bytes, const Transcoder& transcode,
                  std::optional<Rule> rule = std::nullopt);

/// One game as GM[4] in UTF-8. A file of several games is their texts one after another.
std::string writeSgf(const GameTree& game);

std::string writePsq(int boardSize, const std::vector<Point>& moves);

/// "h8i9j10"
std::string writeMoveList(const std::vector<Point>& moves);

/// What a format poorer than SGF cannot hold.
enum class Loss : std::uint8_t {
  Variations,
  Comments,
  SetupStones,
  Labels,
  OtherProperties,
  OtherGames,
  IllegalMoves,
  MoveColours,
  Rule,
  Size,
};

std::vector<Loss> lossesIn(RecordFormat format, const GameTree& game, bool hasOtherGames);

}  // namespace gomoku
