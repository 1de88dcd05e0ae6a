#include "gomoku/controller/activity/activity.hpp"

#include <algorithm>
#include <utility>

namespace gomoku {
namespace {

/// The stone before the last, if those two are the ones that a player chose to add under Swap2.
std::optional<Point> firstOfTwoAddedStones(const Timeline& timeline) {
  if (timeline.depth() < 2) {
    return std::nullopt;
  }
  const auto choice = timeline.tree().action(timeline.nodeAt(timeline.depth() - 2));
  const auto first = timeline.tree().action(timeline.nodeAt(timeline.depth() - 1));
  return choice && first && choice->kind == ActionKind::AddTwo ? std::optional(first->point)
                                                               : std::nullopt;
}

/// The colour that the player of the last stone chose just before it, if there was a choice.
std::optional<Stone> colourTakenBeforeStone(const Timeline& timeline) {
  if (timeline.depth() < 2) {
    return std::nullopt;
  }
  const auto choice = timeline.tree().action(timeline.nodeAt(timeline.depth() - 1));
  const auto stone = timeline.tree().action(timeline.node());
  if (!choice || !stone || !choice->isChoiceOfColour()) {
    return std::nullopt;
  }
  // A choice of the other colour was made by the opponent.
  return choice->colourTaken() == stone->colour ? std::optional(stone->colour) : std::nullopt;
}

}  // namespace

Activity::Activity(const ActivityContext& context, Document document,
                   std::weak_ptr<Activity> original)
    : context_(context),
      document_(std::move(document)),
      original_(std::move(original)),
      hints_(context, document_, demonstration_, [this] { countAsHelp(); }),
      subscription_(document_.game().subscribe(*this)) {}

std::optional<Point> Activity::aimedPoint() const {
  return isCursorAimed_ ? std::optional(document_.game().cursor()) : std::nullopt;
}

void Activity::aimAt(Point point) {
  document_.setCursor(point);
  isCursorAimed_ = true;
}

void Activity::onGameChanged(const Game& /*game*/, GameChange change) {
  isCursorAimed_ = change == GameChange::CursorMoved;
  if (change == GameChange::CursorMoved || change == GameChange::Commented) {
    // A hint that came now would take the cursor away from the player.
    hints_.cancelSearch();
    demonstration_.setRefusedFoul(std::nullopt);
    return;
  }
  // These were about the position before.
  context_.player.cancel();
  hints_.forget();
  demonstration_.clear();
  onPositionChanged(change);
}

Activity* Activity::unchangedOriginal() const {
  return document_.facts().revision == 0 ? original().get() : nullptr;
}

const MatchState& Activity::match() const {
  static const MatchState nobodyPlays;
  return nobodyPlays;
}

bool Activity::isComputersTurn() const {
  return !position().isOver() && match().seats.at(actingSeat()).computer;
}

const OutsideEngine* Activity::loadingEngine() const {
  for (const EngineRequests* const requests : {&context_.player, &context_.analyst}) {
    if (requests->isOutsideEngineLoading()) {
      return &*requests->outsideEngine();
    }
  }
  return nullptr;
}

void Activity::stopSearching() {
  if (!context_.analyst.isOutsideEngineLoading()) {
    notices().post(notice::Plain::NothingToStop);
    return;
  }
  context_.analyst.endOutsideEngine();
  setAnalysing(false);
  notices().post(notice::Plain::WaitEnded);
}

bool Activity::showsNextMoves() const {
  return context_.preferences.moveListOpen || kind() == ActivityKind::Study;
}

void Activity::countAsHelp() {
  if (const auto copied = original()) {
    copied->countAsHelp();
  }
}

void Activity::place(Point point) {
  submit(timeline().opening().actionAt(point, position()));
}

void Activity::submit(const Action& action) {
  if (!refuses(action)) {
    playAction(action);
    countAsHelp();
  }
}

bool Activity::refusesAfterEnd() {
  if (!position().isOver()) {
    return false;
  }
  if (kind() == ActivityKind::Play) {
    notices().post(notice::Refused{Refusal::GameOver, document_.game().cursor()});
  } else {
    notices().post(notice::Plain::LineIsOver);
  }
  return true;
}

bool Activity::refusesEnding() {
  return refusesAfterEnd();
}

bool Activity::refuses(const Action& action) {
  if (refusesAfterEnd()) {
    return true;
  }
  const auto openingRefusal = timeline().opening().refusalOf(action, position().board());
  const bool isOtherTask =
      openingRefusal && openingRefusal->reason == OpeningRefusal::Reason::OtherTask;
  if (action.hasPoint() && !isOtherTask) {
    if (const auto foul = position().foulAt(action.point)) {
      demonstration_.setRefusedFoul(foul);
      notices().post(notice::Forbidden{*foul, action.point});
      return true;
    }
    if (const auto refusal = position().refusalAt(action.point)) {
      notices().post(notice::Refused{*refusal, action.point});
      return true;
    }
  }
  if (openingRefusal) {
    notices().post(notice::OpeningRefused{*openingRefusal, action.point});
  }
  return openingRefusal.has_value();
}

void Activity::playAction(const Action& action, const std::vector<Property>& details) {
  // In a game, a move in place of one that was taken back is no news.
  const bool isGame = kind() == ActivityKind::Play;
  const bool branchesOff = isGame ? !document_.isWherePlayGoesOn() : !timeline().isAtEnd();
  const bool isComputers = isComputersTurn();
  const Seats seatsBefore = seats();
  notices().clear();
  document_.play(action, details);
  if (action.kind == ActionKind::Place) {
    context_.playSound(Sound::Stone);
    if (isComputers) {
      notices().post(notice::ComputerMoved{action.point, firstOfTwoAddedStones(timeline()),
                                           colourTakenBeforeStone(timeline())});
    } else if (branchesOff) {
      notices().post(placeNotice(timeline()));
    }
  } else if (!action.isEnding()) {
    notices().post(notice::Acted{action, seatsBefore});
  }
}

std::vector<Action> Activity::choices() const {
  if (isComputersTurn() || position().isOver()) {
    return {};
  }
  return timeline().opening().choices();
}

bool Activity::canPass() const {
  constexpr int kMovesBeforePassing = 3;
  return canEndGame() && traitsOf(position().variant().rule).hasFouls() &&
         !timeline().opening().turn() && position().moveCount() >= kMovesBeforePassing;
}

void Activity::pass() {
  if (refusesEnding()) {
    return;
  }
  if (!canPass()) {
    notices().post(notice::Plain::CannotPass);
    return;
  }
  const auto last = timeline().tree().action(timeline().node());
  const bool answersPass = last && last->isPass();
  submit({answersPass ? ActionKind::SecondPass : ActionKind::Pass, timeline().actor()});
}

Stone Activity::personsColour() const {
  return match().seats.second.computer ? seats().firstColour : timeline().actor();
}

void Activity::resign() {
  if (!refusesEnding() && context_.services.window.confirmResignation(seats(), personsColour())) {
    submit({ActionKind::Resign, personsColour()});
  }
}

void Activity::offerDraw() {
  if (refusesEnding()) {
    return;
  }
  if (context_.services.window.askForDraw(seats(), personsColour())) {
    submit({ActionKind::AgreeDraw, personsColour()});
  } else if (!position().isOver()) {
    // Otherwise a clock has run out while the question was open, which is the greater news.
    notices().post(notice::Plain::DrawDeclined);
  }
}

void Activity::askForHint() {
  if (!refusesAfterEnd()) {
    hints_.ask(match().seats.second.computer.value_or(ComputerPlayer()).seed);
  }
}

void Activity::stepDemonstration(int offset) {
  notices().post(demonstration_.step(offset, position().toMove()));
}

void Activity::showSolution() {
  notices().post(notice::Plain::NoPuzzleOnShow);
}

void Activity::setComment(std::string_view text) {
  notices().clear();
  document_.setComment(text);
}

void Activity::undo() {
  if (document_.nextUndo() == Document::Reversal::Move) {
    takeBack();
    return;
  }
  notices().post(notice::EditReverted{.kind = document_.undo().value(), .isRedone = false});
  onEditReverted();
}

void Activity::takeBack() {
  // The last move comes first. A step with no action stands as an empty entry.
  std::vector<std::optional<Action>> taken;
  do {
    taken.push_back(timeline().tree().action(document_.moveToUndo()));
    document_.undo();
  } while (isProgramsTurn() && canUndo() && document_.nextUndo() == Document::Reversal::Move);

  const bool areStones = std::ranges::all_of(
      taken, [](const auto& action) { return action && action->kind == ActionKind::Place; });
  if (areStones && taken.size() == 1) {
    notices().post(notice::TakenBack{.point = taken[0]->point});
  } else if (areStones && taken.size() == 2) {
    notices().post(notice::TakenBack{.point = taken[0]->point, .earlier = taken[1]->point});
  } else {
    notices().post(placeNotice(timeline()));
  }
  onTakenBack();
}

void Activity::redo() {
  if (const auto kind = document_.redo()) {
    notices().post(notice::EditReverted{.kind = *kind, .isRedone = true});
    onEditReverted();
    return;
  }
  while (isProgramsTurn() && document_.nextRedo() == Document::Reversal::Move) {
    document_.redo();
  }
  notices().post(placeNotice(timeline()));
}

}  // namespace gomoku
