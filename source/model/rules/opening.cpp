#include "gomoku/model/rules/opening.hpp"

#include <algorithm>

#include "gomoku/model/rules/symmetry.hpp"

namespace gomoku {

int Opening::offersWanted() const {
  const auto offering = std::ranges::find(turns_, Task::Offer, &Turn::task);
  return offering != turns_.end() && offering->count > 0 ? offering->count : declared_;
}

std::vector<Action> Opening::choices() const {
  const Turn now = turn().value_or(Turn());
  std::vector<Action> all;
  if (now.task == Task::ChooseColour) {
    all = {{ActionKind::Keep, now.actor}, {ActionKind::Swap, now.actor}};
    if (now.actor == Stone::White) {
      std::swap(all[0], all[1]);
    }
    if (now.thirdChoice) {
      all.push_back({*now.thirdChoice, now.actor});
    }
  }
  for (int number = 1; now.task == Task::Declare && number <= now.count; ++number) {
    all.push_back({.kind = ActionKind::Declare, .colour = now.actor, .number = number});
  }
  return all;
}

Action Opening::actionAt(Point point, const Position& position) const {
  const bool offers = !turns_.empty() && turns_.front().task == Task::Offer;
  return {offers ? ActionKind::Offer : ActionKind::Place, position.toMove(), point};
}

bool Opening::fitsTask(const Action& action) const {
  const Task task = turn().value_or(Turn()).task;
  if (task == Task::ChooseColour || task == Task::Declare) {
    return std::ranges::count(choices(), action) > 0;
  }
  return action.kind == (task == Task::Offer ? ActionKind::Offer : ActionKind::Place) ||
         (turns_.empty() && action.isPass());
}

std::optional<OpeningRefusal> Opening::refusalOf(const Action& action, const Board& board) const {
  using enum OpeningRefusal::Reason;
  if (!action.isEnding() && !fitsTask(action)) {
    return OpeningRefusal{OtherTask};
  }
  if (turns_.empty() || !action.hasPoint()) {
    return std::nullopt;
  }
  const Turn& now = turns_.front();
  if (!now.area.contains(action.point, board.centre())) {
    return OpeningRefusal{OutsideArea};
  }
  const bool isOffered = std::ranges::count(offers_, action.point) > 0;
  if (now.task == Task::KeepOffer) {
    return isOffered ? std::nullopt : std::optional(OpeningRefusal{NotOffered});
  }
  const auto twin = std::ranges::find_if(
      offers_, [&](Point offer) { return areSymmetric(board, offer, action.point); });
  return twin == offers_.end()
             ? std::nullopt
             : std::optional(OpeningRefusal{isOffered ? OfferedAlready : Symmetric, *twin});
}

void Opening::apply(const Action& action) {
  swapped_ = swapped_ != (action.kind == ActionKind::Swap);
  if (action.kind == ActionKind::Offer) {
    offers_.push_back(action.point);
  } else {
    offers_.clear();
  }
  if (turns_.empty() || !fitsTask(action)) {
    turns_ = {};
  } else if (action.kind == turns_.front().thirdChoice) {
    turns_ = traitsOf(rule_).branch;
  } else if (action.kind != ActionKind::Offer || std::ssize(offers_) >= offersWanted()) {
    declared_ = action.kind == ActionKind::Declare ? action.number : declared_;
    turns_ = turns_.subspan(1);
  }
}

}  // namespace gomoku
