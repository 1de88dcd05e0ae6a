#include "gomoku/controller/activity/workspace.hpp"

#include <algorithm>
#include <ranges>
#include <utility>

#include "gomoku/controller/study/study.hpp"

namespace gomoku {

Workspace::Workspace(const ActivityContext& context, Scores& scores, FileSaver& saver,
                     GameKeeper& keeper, Start start)
    : context_(context),
      scores_(scores),
      saver_(saver),
      keeper_(keeper),
      hasGameToResume_(start == Start::ForFile) {
  GameKeeper::Resumed resumed = start == Start::Resume ? keeper_.resume() : GameKeeper::Resumed();
  if (resumed.study) {
    context_.notices.postIfQuiet(notice::Plain::StudyResumed);
  } else if (resumed.game) {
    context_.notices.postIfQuiet(notice::Plain::Resumed);
  }
  const auto play =
      std::make_shared<Play>(context_, scores_, std::move(resumed.game).value_or(SavedGame()));
  open_.push_back({.activity = play});
  if (resumed.study) {
    open_.push_back({.activity = std::make_shared<Study>(context_, std::move(*resumed.study)),
                     .before = {play}});
  }
  watchActivityOnShow();
}

Activity* Workspace::inTier(Tier tier) const {
  for (const Entry& entry : open_) {
    if (entry.activity->tier() == tier) {
      return entry.activity.get();
    }
  }
  return nullptr;
}

Workspace::Stack Workspace::stack() const {
  Stack activities;
  for (const Entry& entry : open_) {
    activities.push_back(entry.activity);
  }
  return activities;
}

bool Workspace::askToClose(Tier tier, FileSaver::Original original) {
  const Stack activities = stack();
  for (const auto& activity : activities | std::views::reverse) {
    if (activity->tier() >= tier && !saver_.askToLeave(activity->document(), original)) {
      return false;
    }
  }
  return true;
}

void Workspace::open(std::shared_ptr<Activity> activity) {
  std::vector<Entry> entries = open_;
  std::erase_if(entries,
                [&](const Entry& entry) { return entry.activity->tier() >= activity->tier(); });
  Stack before = stackToReturnTo(*activity);
  entries.push_back({.activity = std::move(activity), .before = std::move(before)});
  switchTo(std::move(entries), Arrival::Opened);
  forward_.clear();
}

/// That is what is open now, unless the activity on show only makes room for another of its kind
/// and holds nothing of the player's. Restart pressed twice, or a second puzzle, must not stand
/// between Undo and the game before.
Workspace::Stack Workspace::stackToReturnTo(const Activity& opened) const {
  const Activity& shown = onShow();
  const bool isEmptyTwin =
      shown.tier() == opened.tier() && shown.kind() == opened.kind() && !shown.isWorthKeeping();
  if (!isEmptyTwin) {
    return stack();
  }
  const GameTree& shownTree = shown.timeline().tree();
  const GameTree& openedTree = opened.timeline().tree();
  const bool changesNothing = shown.match().isPlain() && opened.match().isPlain() &&
                              shownTree.variant() == openedTree.variant() &&
                              shownTree.info() == openedTree.info();
  const Stack& before = open_.back().before;
  return before.empty() && !changesNothing ? stack() : before;
}

/// Activities that are open already keep their way back. From any other, it leads one tier down.
std::vector<Workspace::Entry> Workspace::entriesFor(const Stack& wanted) const {
  std::vector<Entry> entries;
  Stack below;
  for (const auto& activity : wanted) {
    const auto present = std::ranges::find(open_, activity, &Entry::activity);
    entries.push_back(present != open_.end() ? *present : Entry{activity, below});
    below.push_back(activity);
  }
  return entries;
}

bool Workspace::returnTo(Tier tier) {
  std::vector<Entry> entries = open_;
  const auto firstAbove = std::ranges::find_if(
      entries, [tier](const Entry& entry) { return entry.activity->tier() > tier; });
  if (firstAbove == entries.end()) {
    return true;
  }
  if (!askToClose(firstAbove->activity->tier())) {
    return false;
  }
  entries.erase(firstAbove, entries.end());
  std::vector<Entry> closed = open_;
  switchTo(std::move(entries), Arrival::LongAgo);
  forward_ = std::move(closed);
  return true;
}

void Workspace::backToGame() {
  if (isGameOnShow()) {
    context_.notices.post(notice::Plain::AlreadyInGame);
    return;
  }
  const bool goesToEarlierGames = std::ranges::any_of(open_, [this](const Entry& entry) {
    return entry.activity->tier() != Tier::Game && keeper_.wouldKeep(*entry.activity);
  });
  if (!returnTo(Tier::Game)) {
    return;
  }
  resumeGameLate();
  if (goesToEarlierGames) {
    context_.notices.post(notice::Plain::ChangesKept);
  } else if (!game().isUnplayed()) {
    context_.notices.post(notice::Plain::Resumed);
  }
}

/// A window that was started for a file takes up the game in progress once the player asks for it.
void Workspace::resumeGameLate() {
  if (!std::exchange(hasGameToResume_, false) || !game().isFirstScreen()) {
    return;
  }
  if (auto saved = keeper_.resumeGame()) {
    switchTo({Entry{.activity = std::make_shared<Play>(context_, scores_, std::move(*saved))}},
             Arrival::LongAgo);
    forward_.clear();
  }
}

bool Workspace::losesEdits(const Stack& remaining) const {
  return std::ranges::any_of(open_, [&](const Entry& entry) {
    const bool stays = std::ranges::count(remaining, entry.activity) > 0;
    return !stays && entry.activity->document().hasUnsavedEdits();
  });
}

bool Workspace::canGoBack() const {
  const Stack& before = open_.back().before;
  return !before.empty() && !losesEdits(before);
}

bool Workspace::canGoForward() const {
  Stack wanted;
  for (const Entry& entry : forward_) {
    wanted.push_back(entry.activity);
  }
  return !wanted.empty() && !losesEdits(wanted);
}

void Workspace::undo() {
  if (onShow().withdrawTry()) {
    return;
  }
  // With nothing in the game that waits, the player who opens a record means Undo for its moves.
  const bool isRecordOverEmptyBoard = onShow().document().facts().origin == Origin::Record &&
                                      open_.back().before.size() == 1 && game().isFirstScreen();
  const bool hasJustArrived = arrival_ == Arrival::Opened || arrival_ == Arrival::ByRedo;
  if (canGoBack() && ((hasJustArrived && !isRecordOverEmptyBoard) || !onShow().canUndo())) {
    if (arrival_ == Arrival::Opened) {
      // The command that opened a copy may have edited it too, as Rotate the record does. Undo
      // takes back that whole command, so there is nothing to keep.
      onShow().document().waiveKeeping();
    }
    goBack();
  } else if (onShow().canUndo()) {
    onShow().undo();
  } else {
    context_.notices.post(notice::Plain::NothingToUndo);
  }
}

void Workspace::redo() {
  if (canGoForward() && (arrival_ == Arrival::ByUndo || !onShow().canRedo())) {
    goForward();
  } else if (onShow().canRedo()) {
    onShow().redo();
  } else {
    context_.notices.post(notice::Plain::NothingToRedo);
  }
}

void Workspace::leaveActivity() {
  if (canGoBack()) {
    goBack();
    arrival_ = Arrival::LongAgo;
  }
}

void Workspace::goBack() {
  std::vector<Entry> left = open_;
  switchTo(entriesFor(open_.back().before), Arrival::ByUndo);
  const bool isSameGame = left.front().activity == open_.front().activity;
  reportReturn(isSameGame ? notice::Plain::Resumed : notice::Plain::PreviousGameBack);
  forward_ = std::move(left);
}

void Workspace::goForward() {
  switchTo(std::exchange(forward_, {}), Arrival::ByRedo);
  reportReturn(notice::Plain::NextGameBack);
}

void Workspace::reportReturn(notice::Plain ifGameIsOnShow) {
  context_.notices.post(isGameOnShow() ? ifGameIsOnShow : notice::Plain::OtherActivityBack);
}

void Workspace::switchTo(std::vector<Entry> entries, Arrival arrival) {
  suspendActivityOnShow();
  context_.notices.clear();
  for (const Entry& entry : open_) {
    if (std::ranges::count(entries, entry.activity, &Entry::activity) == 0) {
      keeper_.putAway(*entry.activity);
    }
  }
  // The closed activities live until the observers have been told of their successor.
  const std::vector<Entry> closed = std::exchange(open_, std::move(entries));
  arrival_ = arrival;
  switchedInThisCommand_ = true;
  watchActivityOnShow();
  changed_.notify(GameChange::Replaced);
}

void Workspace::watchActivityOnShow() {
  subscription_ = onShow().document().game().subscribe(*this);
  onShow().onShown();
}

void Workspace::suspendActivityOnShow() {
  context_.player.cancel();
  context_.analyst.cancel();
  onShow().suspend();
}

void Workspace::onGameChanged(const Game& game, GameChange change) {
  if (change != GameChange::CursorMoved && !switchedInThisCommand_) {
    arrival_ = Arrival::LongAgo;
  }
  if (change != GameChange::CursorMoved && change != GameChange::Stepped) {
    forward_.clear();
  }
  if (change == GameChange::Played && game.position().isOver() && isGameOnShow()) {
    keeper_.noteThatGameEnded();
  }
  changed_.notify(change);
}

void Workspace::finishCommand(bool isCovered) {
  if (isCovered) {
    suspendActivityOnShow();
  } else {
    onShow().proceed();
  }
  endUnneededEngines();
  switchedInThisCommand_ = false;
  keeper_.update(stack(), !game().isFirstScreen());
}

/// An outside engine runs for as long as an open activity has it as its opponent or its analyst.
void Workspace::endUnneededEngines() {
  const EngineList& engines = context_.preferences.engines;
  const OutsideEngine* const analyst = engines.named(engines.analyst);
  bool needsPlayer = false;
  bool needsAnalyst = false;
  for (const Entry& entry : open_) {
    const auto& computer = entry.activity->match().seats.second.computer;
    if (computer && computer->outside) {
      needsPlayer |= context_.player.outsideEngine() == engines.currentEntryFor(*computer->outside);
    }
    const LiveAnalysis* const analysis = entry.activity->analysis();
    if (analyst != nullptr && analysis != nullptr && analysis->isOn()) {
      needsAnalyst |= context_.analyst.outsideEngine() == *analyst;
    }
  }
  if (!needsPlayer) {
    context_.player.endOutsideEngine();
  }
  if (!needsAnalyst) {
    context_.analyst.endOutsideEngine();
  }
}

void Workspace::close(bool wasAsked) {
  suspendActivityOnShow();
  keeper_.closeWindow(stack(), wasAsked);
}

Subscription Workspace::subscribe(GameObserver& observer) const {
  return changed_.subscribe([this, &observer](GameChange change) {
    observer.onGameChanged(onShow().document().game(), change);
  });
}

}  // namespace gomoku
