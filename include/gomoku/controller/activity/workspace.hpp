#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <vector>

#include "gomoku/controller/activity/activity.hpp"
#include "gomoku/controller/play/play.hpp"
#include "gomoku/controller/storage/file_saver.hpp"
#include "gomoku/controller/storage/game_keeper.hpp"

namespace gomoku {

/// The open activities, of which one is on show, and the way back and forth between them. The game
/// in progress is always open, at the bottom.
class Workspace final : private GameObserver {
 public:
  /// A window that is started to show a file leaves the game in progress where it is stored.
  enum class Start : std::uint8_t { Resume, ForFile };

  Workspace(const ActivityContext& context, Scores& scores, FileSaver& saver, GameKeeper& keeper,
            Start start);

  const ActivityContext& context() const { return context_; }
  const Activity& onShow() const { return *open_.back().activity; }
  Activity& onShow() { return *open_.back().activity; }
  const Play& game() const { return static_cast<const Play&>(*open_.front().activity); }
  bool isGameOnShow() const { return open_.size() == 1; }

  /// The activity on show if it is of this class, and otherwise null.
  template <typename Class>
  const Class* onShowAs() const {
    return dynamic_cast<const Class*>(&onShow());
  }
  template <typename Class>
  Class* onShowAs() {
    return dynamic_cast<Class*>(&onShow());
  }

  /// The activity that is open in a tier, on show or waiting. Null if there is none.
  Activity* inTier(Tier tier) const;

  /// Offers to save the unsaved edits of all that is open in `tier` and above. False if the player
  /// cancels or a save fails, and then nothing may be closed.
  bool askToClose(Tier tier, FileSaver::Original original = FileSaver::Original::MayBeReplaced);

  /// Shows a new activity, and closes those in its tier and above. Requires that askToClose() has
  /// agreed. Undo brings back what was on show.
  void open(std::shared_ptr<Activity> activity);

  /// Asks, and closes all that is open above `tier`. Redo opens it again. False if it stays open.
  bool returnTo(Tier tier);
  void backToGame();

  /// Goes back to what was on show before the present activity was opened, if that needs no
  /// question. Unlike Undo, it does so whatever has been done since.
  void leaveActivity();

  /// Straight after a switch of activities these reverse it. Otherwise they act on the document on
  /// show, and go on to the other activities once that has nothing left.
  bool canUndo() const { return onShow().canUndo() || canGoBack(); }
  bool canRedo() const { return onShow().canRedo() || canGoForward(); }
  void undo();
  void redo();

  /// Ends a command: starts the work that is due unless the window is covered, and stores all.
  void finishCommand(bool isCovered);

  bool hasUnsavedEdits() const { return losesEdits({}); }

  /// The window is closing. `wasAsked` says whether askToClose() has agreed to that.
  void close(bool wasAsked);

  /// Observes whichever game is on show, and is told GameChange::Replaced at each switch.
  [[nodiscard]] Subscription subscribe(GameObserver& observer) const;

 private:
  /// Activities from the bottom up.
  using Stack = std::vector<std::shared_ptr<Activity>>;

  struct Entry {
    std::shared_ptr<Activity> activity;
    /// What Undo returns to from this activity. Empty if there is nothing before it.
    Stack before;
  };

  /// How the activity on show came there, as long as only the cursor has moved since.
  enum class Arrival : std::uint8_t { LongAgo, Opened, ByUndo, ByRedo };

  void onGameChanged(const Game& game, GameChange change) override;
  void resumeGameLate();
  Stack stack() const;
  std::vector<Entry> entriesFor(const Stack& wanted) const;
  Stack stackToReturnTo(const Activity& opened) const;
  bool losesEdits(const Stack& remaining) const;
  bool canGoBack() const;
  bool canGoForward() const;
  void goBack();
  void goForward();
  void reportReturn(notice::Plain ifGameIsOnShow);
  void switchTo(std::vector<Entry> entries, Arrival arrival);
  void watchActivityOnShow();
  void suspendActivityOnShow();
  void endUnneededEngines();

  const ActivityContext& context_;
  Scores& scores_;
  FileSaver& saver_;
  GameKeeper& keeper_;
  std::vector<Entry> open_;
  /// What Undo or Back to the game has last closed, until the document on show is changed.
  std::vector<Entry> forward_;
  Arrival arrival_ = Arrival::LongAgo;
  /// What a command does after it has switched activities is a part of that switch.
  bool switchedInThisCommand_ = false;
  /// The window was started for a file, and has not yet looked for the game in progress.
  bool hasGameToResume_ = false;
  Signal<GameChange> changed_;
  Subscription subscription_;
};

}  // namespace gomoku
