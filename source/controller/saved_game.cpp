#include "gomoku/controller/saved_game.hpp"

#include <utility>

namespace gomoku {

bool hasUnsavedEdits(const Timeline& timeline, const GameFacts& facts) {
  return facts.file && facts.file->savedAtEdit != timeline.editCount();
}

bool isComputersTurn(const Position& position, const GameFacts& facts) {
  return facts.opponent && !position.isOver() && position.toMove() == facts.opponent->colour;
}

int firstOwnDepth(const GameFacts& facts) {
  return facts.opponent && facts.opponent->colour == Stone::Black ? 1 : 0;
}

SavedGame gameOfRecord(Record record, int index) {
  SavedGame game{.timeline = Timeline(std::move(record.games[index]))};
  game.facts.assisted = true;
  Neighbours& neighbours = game.facts.neighbours;
  neighbours.countBefore = index;
  for (int other = 0; std::cmp_less(other, record.games.size()); ++other) {
    if (other != index) {
      (other < index ? neighbours.before : neighbours.after) += writeSgf(record.games[other]);
    }
  }
  return game;
}

std::string sgfOf(const Timeline& timeline, const GameFacts& facts) {
  return facts.neighbours.before + writeSgf(timeline.tree()) + facts.neighbours.after;
}

}  // namespace gomoku
