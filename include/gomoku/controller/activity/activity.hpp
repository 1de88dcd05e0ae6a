#pragma once

#include <cstdint>
#include <memory>
#include <string_view>
#include <vector>

#include "gomoku/controller/activity/activity_context.hpp"
#include "gomoku/controller/activity/demonstration.hpp"
#include "gomoku/controller/activity/hints.hpp"
#include "gomoku/controller/activity/live_analysis.hpp"
#include "gomoku/controller/document/navigator.hpp"
#include "gomoku/controller/play/match_state.hpp"

namespace gomoku {

enum class ActivityKind : std::uint8_t { Play, Review, Learn, Study };

/// Activities lie on top of each other in this order, at most one in each tier. The top one is on
/// show and the others wait. Opening an activity closes those of its own tier and above.
enum class Tier : std::uint8_t { Game, Study, Coach, Sparring };
inline constexpr std::size_t kTierCount = 4;

/// One thing that the player can be doing, with a document that no other activity touches. As it
/// stands here, it is a board on which both sides' moves are made by hand. Each activity overrides
/// what it does differently. A refusal is posted as a notice.
class Activity : public std::enable_shared_from_this<Activity>, private GameObserver {
 public:
  Activity(const Activity&) = delete;
  Activity& operator=(const Activity&) = delete;
  ~Activity() override = default;

  virtual ActivityKind kind() const = 0;
  virtual Tier tier() const = 0;

  const Document& document() const { return document_; }
  Document& document() { return document_; }
  const Timeline& timeline() const { return document_.timeline(); }
  const Position& position() const { return timeline().position(); }
  Navigator navigator() { return {document_, context_.notices}; }
  const Demonstration& demonstration() const { return demonstration_; }
  const Hints& hints() const { return hints_; }

  /// The activity whose document this one's was copied from, while that is open. Otherwise null.
  std::shared_ptr<Activity> original() const { return original_.lock(); }

  /// The same, but null unless the two documents still hold the same tree.
  virtual Activity* unchangedOriginal() const;

  /// Who plays, and on what terms. Where nobody does, it is two nameless people with no terms.
  virtual const MatchState& match() const;

  /// With the colours that they hold in the position on show.
  Seats seats() const { return match().seats.swappedIf(timeline().opening().isSwapped()); }
  SeatIndex actingSeat() const { return seats().indexOf(timeline().actor()); }
  bool isComputersTurn() const;

  /// Null where the position on show cannot be analysed in place.
  virtual const LiveAnalysis* analysis() const { return nullptr; }
  virtual void setAnalysing(bool /*isOn*/) {}
  /// The cursor's point, if the player has put it there since this position came on show.
  std::optional<Point> aimedPoint() const;
  void aimAt(Point point);

  /// The outside engine that a request is waiting for, while it loads. Otherwise null.
  const OutsideEngine* loadingEngine() const;

  /// A search or a wait is going on that the player may end.
  virtual bool canStopSearching() const { return loadingEngine() != nullptr; }
  virtual void stopSearching();

  /// The moves that follow in the tree are drawn, a click follows one, and the wheel steps.
  virtual bool showsNextMoves() const;

  /// False while a click uses a tool at once, and no stone is shown at the cursor.
  virtual bool placesStones() const { return true; }

  /// The points that are forbidden to Black are marked on White's turn too.
  virtual bool alwaysShowsFouls() const { return false; }

  /// Empty unless the player to act is to be warned of the opponent's threes and fours.
  virtual Warning warning() const { return {}; }

  /// Whether the player has put anything into the document that would be missed.
  virtual bool isWorthKeeping() const { return true; }

  /// The engine, or trying moves on a copy, has told the player something about this document.
  virtual void countAsHelp();

  /// What Space, or a click that places, does at a point.
  virtual void place(Point point);

  /// Plays an action of the person at the keyboard.
  virtual void submit(const Action& action);

  /// What the opening rule lets that person choose from.
  std::vector<Action> choices() const;

  virtual bool canEndGame() const { return !position().isOver(); }
  bool canPass() const;
  void pass();

  /// These ask first.
  void resign();
  virtual void offerDraw();

  virtual bool canHint() const { return !position().isOver(); }
  virtual void askForHint();
  void stepDemonstration(int offset);

  /// Whether the coach has asked the player something, as a puzzle does.
  virtual bool hasQuestion() const { return false; }

  /// Shows the first stone of the answer or, once that is on show, the next.
  virtual void showSolution();

  virtual void setComment(std::string_view text);

  /// Takes back what the player did last if that left no trace in the document, as a wrong try in
  /// a puzzle does. False if there is nothing of that kind.
  virtual bool withdrawTry() { return false; }

  /// These are about the activity's own document. Workspace goes between activities.
  virtual bool canUndo() const { return document_.nextUndo() != Document::Reversal::Nothing; }
  bool canRedo() const { return document_.nextRedo() != Document::Reversal::Nothing; }
  void undo();
  void redo();

  /// Called after each command while the activity is on show. Starts whatever work is due.
  virtual void proceed() {}

  /// Called when another activity or the boss key's cover hides it. Its requests are cancelled.
  virtual void suspend() {}

  /// Called when it comes on show in place of another activity.
  virtual void onShown() {}

 protected:
  Activity(const ActivityContext& context, Document document,
           std::weak_ptr<Activity> original = {});

  const ActivityContext& context() const { return context_; }
  NoticeBoard& notices() const { return context_.notices; }
  void demonstrate(Demonstration::Drawing drawing, int shownAtFirst) {
    demonstration_.show(std::move(drawing), shownAtFirst);
  }

  /// These say why, if they do.
  bool refuses(const Action& action);
  virtual bool refusesEnding();
  bool refusesAfterEnd();

  /// Plays a legal action, and says what came of it.
  void playAction(const Action& action, const std::vector<Property>& details = {});

  /// The colour for which the person at the keyboard resigns or offers a draw.
  Stone personsColour() const;

  /// Undo and Redo pass over a position in which the program has the turn.
  virtual bool isProgramsTurn() const { return isComputersTurn(); }

  /// Another position is on show, or the tree has been edited. It must not change the document.
  virtual void onPositionChanged(GameChange /*change*/) {}

  /// Called after Undo has taken moves back, and after Undo or Redo has applied an edit.
  virtual void onTakenBack() {}
  virtual void onEditReverted() {}

 private:
  void onGameChanged(const Game& game, GameChange change) final;
  void takeBack();

  const ActivityContext& context_;
  Document document_;
  std::weak_ptr<Activity> original_;
  Demonstration demonstration_;
  Hints hints_;
  bool isCursorAimed_ = false;
  Subscription subscription_;
};

}  // namespace gomoku
