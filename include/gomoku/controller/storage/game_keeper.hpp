#pragma once

#include <array>
#include <memory>
#include <optional>
#include <vector>

#include "gomoku/controller/storage/autosave.hpp"
#include "gomoku/controller/storage/earlier_games.hpp"

namespace gomoku {

/// The one place that decides what is worth keeping. An open document that holds the player's work
/// is always in an autosave. It leaves that only once it is in its file, among the earlier games,
/// or discarded.
class GameKeeper {
 public:
  /// From the bottom up, beginning with the game in progress.
  using OpenActivities = std::vector<std::shared_ptr<Activity>>;

  struct Resumed {
    std::optional<SavedGame> game;
    std::optional<Document> study;
  };

  GameKeeper(NoticeBoard& notices, const Services& services, bool isEnabled);

  const EarlierGames& earlierGames() const { return earlier_; }

  /// An autosave could not be written at the last try.
  bool isFailing() const { return isFailing_; }

  /// Turning it off erases all that was kept.
  void setEnabled(bool isEnabled);

  /// Takes over the game in progress and a study with unsaved edits, if there are any. Whatever
  /// else a killed window has left goes among the earlier games.
  Resumed resume();

  /// The same for the game in progress alone.
  std::optional<SavedGame> resumeGame() { return restoreGame(nullptr); }

  /// Whether keep() would write anything.
  bool wouldKeep(const Activity& activity) const;

  /// Puts the activity's document among the earlier games, unless it has a file or holds nothing
  /// new. False if that failed.
  bool keep(Activity& activity);

  /// The activity is being closed.
  void putAway(Activity& activity);

  /// The game in progress will be kept at the next update().
  void noteThatGameEnded() { hasGameEnded_ = true; }

  /// Brings all autosaves up to date. The first screen is not `gameIsWorthResuming`.
  void update(const OpenActivities& activities, bool gameIsWorthResuming);

  /// `wasAsked` says that the player has chosen not to save whatever is still unsaved.
  void closeWindow(const OpenActivities& activities, bool wasAsked);

  void clearEarlierGames();

  /// Takes in what other windows have done.
  void reload() { earlier_.reload(); }

 private:
  Autosave& autosaveOf(Tier tier) { return autosaves_.at(static_cast<std::size_t>(tier)); }
  bool addToEarlierGames(Document& document, const MatchState& match, Autosave& autosave);
  void keepLeftovers(Autosave& autosave);
  std::optional<Document> restoreStudy();
  std::optional<SavedGame> restoreGame(std::optional<Document>* study);
  bool moveOldRecordToStudy(RestoredGame& record, std::optional<Document>* study);
  void separateStatedResult(SavedGame& game);
  void reportFailing(bool isFailing);

  NoticeBoard& notices_;
  std::array<Autosave, kTierCount> autosaves_;
  EarlierGames earlier_;
  bool isEnabled_ = true;
  bool isFailing_ = false;
  bool hasKeepingFailed_ = false;
  bool hasGameEnded_ = false;
};

}  // namespace gomoku
