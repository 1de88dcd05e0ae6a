#include <algorithm>
#include <map>

#include "gomoku/model/ascii.hpp"
#include "gomoku/model/game/replay.hpp"
#include "gomoku/records/record.hpp"
#include "records/renlib/renlib.hpp"
#include "records/sgf/sgf_values.hpp"

namespace gomoku {
namespace {

Loss lossOfPropertyNamed(std::string_view name) {
  static const std::map<Loss, std::vector<std::string_view>> namesByLoss{
      {Loss::Labels, {"LB"}},
      {Loss::Marks,
       {"TR", "SQ", "CR", "MA", "SL", "AR", "LN", "DD", "TE", "BM", "IT", "DO", "HO", "GB", "GW",
        "DM", "UC", renlib::kStartProperty}},
      {Loss::Names, {"PB", "PW"}},
      {Loss::Date, {"DT"}},
      {Loss::GameInformation,
       {"EV", "PC", "RO", "BR", "WR", "BT", "WT", "GN", "GC", "ON", "SO", "US", "AN", "CP"}},
      {Loss::Result, {"RE"}},
      {Loss::ClockTimes, {"TM", "OT", "BL", "WL", "OB", "OW"}},
      {Loss::Offers, {"5A"}},
      {Loss::Rule, {"RU"}}};
  for (const auto& [loss, names] : namesByLoss) {
    if (std::ranges::count(names, name) > 0) {
      return loss;
    }
  }
  return Loss::OtherProperties;
}

/// Whether the property is bookkeeping, or only another spelling of the game's rule or result.
bool saysNothingNew(const Property& property) {
  if (property.name == "AP" || property.name == kCodePageProperty ||
      property.name == renlib::kTitleLinesProperty) {
    return true;
  }
  if (property.values.size() != 1) {
    return false;
  }
  const std::string& value = property.values.front();
  if (property.name == "RU") {
    const std::optional<Rule> rule = ruleCalled(value);
    return rule && (parseInteger(value) || asciiLower(value) == traitsOf(*rule).keyword);
  }
  return property.name == "RE" && parseSgfResult(value);
}

std::optional<Loss> lossOfProperty(const Property& property) {
  const Loss loss = lossOfPropertyNamed(property.name);
  // Editors write fields that nobody has filled in. A mark such as IT[] never has a value.
  const bool isBlankField = (loss == Loss::GameInformation || loss == Loss::ClockTimes) &&
                            std::ranges::all_of(property.values, &std::string::empty);
  if (isBlankField || saysNothingNew(property)) {
    return std::nullopt;
  }
  return loss;
}

std::optional<Loss> lossOfAction(ActionKind kind) {
  switch (kind) {
    case ActionKind::Keep:
    case ActionKind::Swap:
    case ActionKind::AddTwo:
      return Loss::Swaps;
    case ActionKind::OfferTen:
    case ActionKind::Declare:
    case ActionKind::Offer:
      return Loss::Offers;
    case ActionKind::Resign:
      return Loss::Resignation;
    case ActionKind::LoseOnTime:
      return Loss::LossOnTime;
    case ActionKind::AgreeDraw:
      return Loss::Result;
    case ActionKind::Place:
    case ActionKind::Pass:
    case ActionKind::SecondPass:
      break;
  }
  return std::nullopt;
}

std::optional<Loss> lossOfResult(Result result) {
  switch (result.reason) {
    case EndReason::Resignation:
      return Loss::Resignation;
    case EndReason::Time:
      return Loss::LossOnTime;
    case EndReason::Agreement:
    case EndReason::Unstated:
      return Loss::Result;
    case EndReason::Five:
    case EndReason::Foul:
    case EndReason::FullBoard:
    case EndReason::Passes:
      break;  // The moves give these results again.
  }
  return std::nullopt;
}

/// Looks through a game for whatever one format cannot hold.
class LossFinder {
 public:
  LossFinder(const Format& format, const GameTree& game) : format_(format), game_(game) {}

  std::vector<Loss> find(bool hasOtherGames) {
    const MainLine line = replayMainLine(game_);
    for (NodeId node = GameTree::kRoot; node != GameTree::kNone; node = game_.nextBelow(node)) {
      checkNode(node);
    }
    checkInformation();
    checkTurns(line.moves.size());
    noteIf(hasOtherGames, Loss::OtherGames);
    noteIf(line.stop.has_value(), Loss::IllegalMoves);
    noteIf(line.moves.size() != line.position.moves().size(), Loss::Passes);
    noteIf(!ruleComesBack(), Loss::Rule);
    noteIf(format_.impliedSize != nullptr &&
               format_.impliedSize(line.position.moves()) != game_.variant().size,
           Loss::Size);
    return losses_;
  }

 private:
  bool cannotHold(Loss loss) const { return std::ranges::count(format_.cannotHold, loss) > 0; }

  void noteIf(bool gameHasIt, Loss loss) {
    if (gameHasIt && cannotHold(loss)) {
      addLoss(losses_, loss);
    }
  }

  /// Only SGF has a place for a game's information, its properties and its steps that are no moves.
  void noteDetail(std::optional<Loss> loss) {
    if (loss) {
      addLoss(losses_, *loss);
    }
  }

  void checkNode(NodeId node) {
    const Notes& notes = game_.notes(node);
    noteIf(game_.nextSibling(node) != GameTree::kNone, Loss::Variations);
    noteIf(!notes.comment.empty(), Loss::Comments);
    noteIf(!notes.setup.empty(), Loss::SetupStones);
    noteIf(!notes.labels.empty(), Loss::Labels);
    const bool isWritten = node == GameTree::kRoot || game_.move(node);
    for (const Property& property : notes.others) {
      if (!isWritten || std::ranges::count(format_.keptProperties, property.name) == 0) {
        noteDetail(lossOfProperty(property));
      }
    }
    if (const auto action = game_.action(node)) {
      noteDetail(lossOfAction(action->kind));
    }
  }

  void checkInformation() {
    const GameInfo& info = game_.info();
    if (!info.black.empty() || !info.white.empty()) {
      noteDetail(Loss::Names);
    }
    if (!info.date.empty()) {
      noteDetail(Loss::Date);
    }
    if (info.opening != OpeningRule::Free) {
      noteDetail(Loss::OpeningRule);
    }
    if (info.result) {
      noteDetail(lossOfResult(*info.result));
    }
  }

  /// A format that stores no colours lets Black and White take turns along every line that it has.
  void checkTurns(std::size_t legalMoves) {
    const bool holdsOneLine = cannotHold(Loss::Variations);
    std::vector<Stone> dueAfter(game_.nodeCount(), Stone::Black);
    std::size_t moves = 0;
    for (NodeId node = GameTree::kRoot; node != GameTree::kNone;
         node = holdsOneLine ? game_.firstChild(node) : game_.nextBelow(node)) {
      Stone due = node == GameTree::kRoot ? Stone::Black : dueAfter[game_.parent(node)];
      if (const auto move = game_.move(node)) {
        if (holdsOneLine && ++moves > legalMoves) {
          return;
        }
        noteIf(move->stone != due, Loss::MoveColours);
        due = opponentOf(due);
      }
      noteIf(game_.notes(node).turn == opponentOf(due), Loss::SideToMove);
      dueAfter[node] = due;
    }
  }

  /// A rule that was only guessed is not lost if reading the file would guess it again.
  bool ruleComesBack() const {
    const Rule rule = game_.variant().rule;
    return rule == format_.impliedRule ||
           (game_.info().ruleIsGuessed && guessRule(game_, format_.impliedRule) == rule);
  }

  const Format& format_;
  const GameTree& game_;
  std::vector<Loss> losses_;
};

}  // namespace

std::vector<Loss> lossesIn(const Format& format, const GameTree& game, bool hasOtherGames) {
  if (&format == &fullFormat()) {
    return {};
  }
  return LossFinder(format, game).find(hasOtherGames);
}

}  // namespace gomoku
