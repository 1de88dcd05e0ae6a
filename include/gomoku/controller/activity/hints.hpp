#pragma once

#include <functional>
#include <optional>

#include "gomoku/controller/activity/activity_context.hpp"
#include "gomoku/controller/activity/demonstration.hpp"
#include "gomoku/controller/document/document.hpp"

namespace gomoku {

/// Finds a hint for the position on show, and gives more of it away each time it is asked.
class Hints {
 public:
  /// `onGiven` is called whenever the player is told anything.
  Hints(const ActivityContext& context, Document& document, Demonstration& demonstration,
        std::function<void()> onGiven)
      : context_(context),
        document_(document),
        demonstration_(demonstration),
        onGiven_(std::move(onGiven)) {}

  bool isSearching() const { return context_.player.awaited() == EngineRequests::Kind::Hint; }

  /// What has been given away for the position on show.
  const std::optional<notice::Hinted>& given() const { return given_; }

  /// `seed` decides between equal choices in an opening.
  void ask(int seed);

  /// Withdraws a question that is still open.
  void cancelSearch() { context_.player.cancel(EngineRequests::Kind::Hint); }

  /// The position has changed, so the next hint begins anew.
  void forget() { given_.reset(); }

 private:
  void take(const std::optional<Hint>& hint);
  void give(const Hint& hint, HintStage stage);
  void advise(const Action& action);

  const ActivityContext& context_;
  Document& document_;
  Demonstration& demonstration_;
  std::function<void()> onGiven_;
  std::optional<notice::Hinted> given_;
  /// The last proof that a hint has rested on. Later hints follow it while play does.
  std::optional<KnownWin> knownWin_;
};

/// Asks for the best action in an opening whose rule has turns left.
void askForOpeningAction(EngineRequests& requests, EngineRequests::Kind kind,
                         const Timeline& timeline, int seed, std::function<void(Action)> done,
                         EngineRequests::OnFailure failed = {});

}  // namespace gomoku
