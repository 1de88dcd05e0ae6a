#pragma once

#include <string>
#include <vector>

#include "gomoku/controller/activity/workspace.hpp"
#include "gomoku/controller/settings/recent_files.hpp"
#include "gomoku/controller/window/one_click_offer.hpp"

namespace gomoku {

/// What belongs to the window and not to any activity.
struct WindowState {
  Preferences preferences;
  /// How the board is turned on the screen.
  Symmetry view;
  /// The boss key's cover is up.
  bool isCovered = false;
  Signal<> commandDone;
};

/// All that a view may read. Nothing can be changed through it.
///
/// There are two notifications. An observer is told of each change to the position or the tree on
/// show. Everything else is read afresh when a command is done.
class Display {
 public:
  Display(const WindowState& window, const Workspace& workspace, const Scores& scores,
          const RecentFiles& recent, const GameKeeper& keeper, const OneClickOffer& offer)
      : window_(window),
        workspace_(workspace),
        scores_(scores),
        recent_(recent),
        keeper_(keeper),
        offer_(offer) {}

  const Activity& activity() const { return workspace_.onShow(); }

  /// The activity on show if it is of this class, and otherwise null.
  template <typename Class>
  const Class* activityAs() const {
    return workspace_.onShowAs<Class>();
  }

  const Game& game() const { return activity().document().game(); }
  const Play& gameInProgress() const { return workspace_.game(); }
  const NoticeBoard& notices() const { return workspace_.context().notices; }
  const Preferences& preferences() const { return window_.preferences; }
  Symmetry view() const { return window_.view; }
  bool isCovered() const { return window_.isCovered; }
  const Scores& scores() const { return scores_; }
  const std::vector<std::string>& recentFiles() const { return recent_.paths(); }
  bool hasEarlierGames() const { return !keeper_.earlierGames().isEmpty(); }
  bool isStudyWaiting() const {
    return activity().tier() > Tier::Study && workspace_.inTier(Tier::Study) != nullptr;
  }
  bool offersOneClick() const { return offer_.isOnShow(); }
  bool isAutosaveFailing() const { return keeper_.isFailing(); }

  [[nodiscard]] Subscription subscribe(GameObserver& observer) const {
    return workspace_.subscribe(observer);
  }

  /// A tick of the clock and an answer of a worker count as commands too.
  const Signal<>& commandDone() const { return window_.commandDone; }

 private:
  const WindowState& window_;
  const Workspace& workspace_;
  const Scores& scores_;
  const RecentFiles& recent_;
  const GameKeeper& keeper_;
  const OneClickOffer& offer_;
};

}  // namespace gomoku
