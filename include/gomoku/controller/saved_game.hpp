#pragma once

#include <optional>
#include <string>

#include "gomoku/model/game/timeline.hpp"
#include "gomoku/model/rules/opponent.hpp"
#include "gomoku/records/record.hpp"

namespace gomoku {

/// The file that a game was opened from or saved to.
struct RecordFile {
  /// UTF-8.
  std::string path;
  RecordFormat format = RecordFormat::Sgf;
  /// The timeline's edit count when the file last matched it.
  int savedAtEdit = 0;
};

/// The other games of a record, as SGF, kept so that saving one game loses none.
struct Neighbours {
  std::string before;
  int countBefore = 0;
  std::string after;

  bool empty() const { return before.empty() && after.empty(); }
};

/// What is known of a game besides its moves.
struct GameFacts {
  /// A take-back, hint or opened record keeps it from the best result.
  bool assisted = false;
  std::optional<RecordFile> file;
  Neighbours neighbours;
  std::optional<Opponent> opponent;
  /// Its first ending has gone into the score against the computer.
  bool counted = false;
};

/// All that it takes to bring a game back.
struct SavedGame {
  Timeline timeline;
  Point cursor = timeline.position().board().centre();
  GameFacts facts;
};

bool hasUnsavedEdits(const Timeline& timeline, const GameFacts& facts);

bool isComputersTurn(const Position& position, const GameFacts& facts);

/// The depth of the player's first turn.
int firstOwnDepth(const GameFacts& facts);

SavedGame gameOfRecord(Record record, int index);

/// The game among its neighbours.
std::string sgfOf(const Timeline& timeline, const GameFacts& facts);

}  // namespace gomoku
