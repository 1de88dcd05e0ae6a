#pragma once

#include "gomoku/records/record.hpp"

/// The readers behind readRecord. Each takes what decodeRecord gives, and throws RecordError.
namespace gomoku {

struct ParsedGame {
  /// Has its size, but not yet its rule.
  GameTree tree;
  std::optional<Rule> namedRule;
};

/// Where the first game starts, or npos.
std::size_t findSgf(std::string_view text);
std::size_t findPsq(std::string_view text);

std::vector<ParsedGame> parseSgf(std::string_view text);
std::vector<ParsedGame> parsePsq(std::string_view text);
std::vector<ParsedGame> parseMoveList(std::string_view text);

/// 15, or 20 if the moves need it.
int sizeForMoveList(const std::vector<Point>& moves);

/// Black and White in turn.
GameTree gameOfMoves(int boardSize, const std::vector<Point>& moves);

}  // namespace gomoku
