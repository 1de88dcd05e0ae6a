#include <algorithm>
#include <set>

#include "gomoku/model/game/replay.hpp"
#include "gomoku/records/parsers.hpp"

namespace gomoku {
namespace {

/// The program's name, or a rule's number, says nothing that a player would miss.
bool isWorthKeeping(const Property& property) {
  const bool isRuleNumber = property.name == "RU" && property.values.size() == 1 &&
                            property.values[0].size() == 1 && ruleCalled(property.values[0]);
  return property.name != "AP" && !isRuleNumber;
}

NodeId nextInTree(const GameTree& game, NodeId node) {
  if (game.firstChild(node) != GameTree::kNone) {
    return game.firstChild(node);
  }
  while (node != GameTree::kRoot && game.nextSibling(node) == GameTree::kNone) {
    node = game.parent(node);
  }
  return game.nextSibling(node);
}

/// Whether Black and White take turns in the first `moveCount` moves, and no turn is given away.
bool coloursAlternate(const GameTree& game, int moveCount) {
  Stone due = Stone::Black;
  for (NodeId node = GameTree::kRoot; node != GameTree::kNone; node = game.firstChild(node)) {
    if (const auto move = game.move(node)) {
      if (moveCount-- == 0) {
        break;
      }
      if (move->stone != due) {
        return false;
      }
      due = opponentOf(due);
    }
    if (game.notes(node).turn == opponentOf(due)) {
      return false;
    }
  }
  return true;
}

}  // namespace

std::vector<Loss> lossesIn(RecordFormat format, const GameTree& game, bool hasOtherGames) {
  if (format == RecordFormat::Sgf) {
    return {};
  }
  std::set<Loss> losses;
  const auto note = [&losses](Loss loss, bool applies) {
    if (applies) {
      losses.insert(loss);
    }
  };
  for (NodeId node = GameTree::kRoot; node != GameTree::kNone; node = nextInTree(game, node)) {
    const Notes& notes = game.notes(node);
    note(Loss::Variations, game.nextSibling(node) != GameTree::kNone);
    note(Loss::Comments, !notes.comment.empty());
    note(Loss::SetupStones, !notes.setup.empty());
    note(Loss::Labels, !notes.labels.empty());
    note(Loss::OtherProperties,
         std::any_of(notes.others.begin(), notes.others.end(), isWorthKeeping));
  }
  const auto [position, stop] = replayMainLine(game, game.variant());
  note(Loss::OtherGames, hasOtherGames);
  note(Loss::IllegalMoves, stop.has_value());
  note(Loss::MoveColours, !coloursAlternate(game, position.moveCount()));
  note(Loss::Rule, game.variant().rule != Rule::Freestyle);
  note(Loss::Size, format == RecordFormat::MoveList &&
                       sizeForMoveList(position.moves()) != game.variant().size);
  return {losses.begin(), losses.end()};
}

}  // namespace gomoku
