#pragma once

#include "gomoku/model/game/replay.hpp"
#include "gomoku/records/record.hpp"
#include "support/games.hpp"
#include "support/same_game.hpp"

namespace gomoku::test {

/// Without legacy character sets, which tests/platform tries with the system's own tables.
inline Record recordOf(std::string_view bytes, std::optional<Rule> rule = std::nullopt) {
  return readRecord(
      bytes, [](std::string_view, std::string_view) { return std::optional<std::string>(); }, rule);
}

inline GameTree gameOf(std::string_view bytes) {
  return recordOf(bytes).games.front();
}

inline MainLine mainLineOf(const GameTree& game) {
  return replayMainLine(game, game.variant());
}

/// "h8i9"
inline std::string movesOf(std::string_view bytes) {
  return writeMoveList(mainLineOf(gameOf(bytes)).position.moves());
}

inline RecordError errorOf(std::string_view bytes, std::optional<Rule> rule = std::nullopt) {
  try {
    recordOf(bytes, rule);
  } catch (const RecordError& error) {
    return error;
  }
  throw std::logic_error("this opened: " + std::string(bytes.substr(0, 80)));
}

inline std::string repeated(std::string_view text, int count) {
  std::string all;
  for (int index = 0; index < count; ++index) {
    all += text;
  }
  return all;
}

}  // namespace gomoku::test
