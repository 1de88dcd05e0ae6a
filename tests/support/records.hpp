#pragma once

#include "gomoku/model/game/replay.hpp"
#include "gomoku/records/saving.hpp"
#include "support/games.hpp"
#include "support/same_game.hpp"

namespace gomoku::test {

/// Of UTF-8; tests/platform tries the other encodings.
inline Record recordOf(std::string_view text) {
  return Record({std::string(text)});
}

inline GameTree gameOf(std::string_view text, std::optional<Rule> rule = std::nullopt) {
  return recordOf(text).game(0, {.rule = rule}).tree;
}

inline std::string written(std::string_view format, const GameTree& game) {
  return formatWithKeyword(format)->write(game, {});
}

/// "h8i9"
inline std::string movesOf(const GameTree& game) {
  return writeMoveList(replayMainLine(game).position.moves());
}

inline std::string movesOf(std::string_view text) {
  return movesOf(gameOf(text));
}

inline RecordError errorOf(std::string_view text, const ReadOptions& options = {}) {
  try {
    recordOf(text).game(0, options);
  } catch (const RecordError& error) {
    return error;
  }
  throw std::logic_error("this opened: " + std::string(text.substr(0, 80)));
}

inline std::string repeated(std::string_view text, int count) {
  std::string all;
  for (int index = 0; index < count; ++index) {
    all += text;
  }
  return all;
}

inline bool contains(std::string_view text, std::string_view part) {
  return text.find(part) != std::string_view::npos;
}

/// `pattern` with `text` in the place of each %.
inline std::string filledIn(std::string_view pattern, std::string_view text) {
  std::string filled;
  for (const char& byte : pattern) {
    filled += byte == '%' ? text : std::string_view(&byte, 1);
  }
  return filled;
}

}  // namespace gomoku::test
