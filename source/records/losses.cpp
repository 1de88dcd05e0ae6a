#include <algorithm>
#include <set>

#include "gomoku/model/game/replay.hpp"
#include "gomoku/records/format.hpp"
#include "records/renlib/renlib.hpp"
#include "records/sgf/sgf_values.hpp"

namespace gomoku {
namespace {

/// The program's name, a rule's number or a result's wording says nothing that a player would miss.
bool isLostIn(const Format& format, const Property& property) {
  const std::string_view value =
      property.values.size() == 1 ? property.values[0] : std::string_view();
  const bool isImplied = property.name == "AP" || property.name == kCodePageProperty ||
                         property.name == renlib::kTitleLinesProperty ||
                         (property.name == "RU" && value.size() == 1 && ruleCalled(value)) ||
                         (property.name == "RE" && parseSgfResult(value));
  return !isImplied && std::ranges::count(format.keptProperties, property.name) == 0;
}

/// Whether Black and White take turns in the first `moveCount` moves, and no turn is given away.
bool coloursAlternate(const GameTree& game, std::size_t moveCount) {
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

std::vector<Loss> lossesIn(const Format& format, const GameTree& game, bool hasOtherGames) {
  if (format.cannotHold.empty()) {
    return {};
  }
  std::set<Loss> losses;
  const auto note = [&](Loss loss, bool applies) {
    if (applies && std::ranges::count(format.cannotHold, loss) > 0) {
      losses.insert(loss);
    }
  };
  for (NodeId node = GameTree::kRoot; node != GameTree::kNone; node = game.nextBelow(node)) {
    const Notes& notes = game.notes(node);
    note(Loss::Variations, game.nextSibling(node) != GameTree::kNone);
    note(Loss::Comments, !notes.comment.empty());
    note(Loss::SetupStones, !notes.setup.empty());
    note(Loss::Labels, !notes.labels.empty());
    note(Loss::Details,
         std::ranges::any_of(notes.others,
                             [&](const Property& each) { return isLostIn(format, each); }) ||
             (game.action(node) && !game.move(node)));
  }
  const GameInfo& info = game.info();
  const auto [position, moves, stop, isSwapped] = replayMainLine(game);
  note(Loss::Details, !(info.black + info.white + info.date).empty() ||
                          info.opening != OpeningRule::Free ||
                          (info.result && !info.result->isOnBoard()));
  note(Loss::OtherGames, hasOtherGames);
  note(Loss::IllegalMoves, stop.has_value());
  note(Loss::Passes, moves.size() != position.moves().size());
  note(Loss::MoveColours, !coloursAlternate(game, moves.size()));
  note(Loss::Rule, game.variant().rule != format.impliedRule);
  note(Loss::Size, format.impliedSize != nullptr &&
                       format.impliedSize(position.moves()) != game.variant().size);
  return {losses.begin(), losses.end()};
}

}  // namespace gomoku
