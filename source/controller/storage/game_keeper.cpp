#include "gomoku/controller/storage/game_keeper.hpp"

#include <utility>

#include "gomoku/model/game/replay.hpp"

namespace gomoku {
namespace {

/// The game has not ended, or the match that it belongs to has not.
bool goesOn(const Document& document, const MatchState& match) {
  return !document.game().position().isOver() || match.hasGamesLeft();
}

bool holdsUnsavedWork(const Document& document) {
  return document.hasUnsavedEdits() || document.hasUnkeptChanges();
}

}  // namespace

GameKeeper::GameKeeper(NoticeBoard& notices, const Services& services, bool isEnabled)
    : notices_(notices),
      autosaves_{Autosave(services.autosaves.game, notices),
                 Autosave(services.autosaves.study, notices),
                 Autosave(services.autosaves.coach, notices),
                 Autosave(services.autosaves.sparring, notices)},
      earlier_(services) {
  setEnabled(isEnabled);
}

void GameKeeper::setEnabled(bool isEnabled) {
  const bool turnsOff = isEnabled_ && !isEnabled;
  isEnabled_ = isEnabled;
  if (turnsOff) {
    for (Autosave& autosave : autosaves_) {
      autosave.eraseAll();
    }
    earlier_.clear();
    isFailing_ = false;
  }
}

GameKeeper::Resumed GameKeeper::resume() {
  if (!isEnabled_) {
    return {};
  }
  keepLeftovers(autosaveOf(Tier::Coach));
  keepLeftovers(autosaveOf(Tier::Sparring));
  Resumed resumed{.study = restoreStudy()};
  resumed.game = restoreGame(&resumed.study);
  return resumed;
}

void GameKeeper::keepLeftovers(Autosave& autosave) {
  while (auto leftover = autosave.restore()) {
    auto& [document, match] = leftover->game;
    const bool isSafe = !holdsUnsavedWork(document) || addToEarlierGames(document, match, autosave);
    if (!isSafe || !autosave.erase()) {
      autosave.release();
      return;
    }
  }
}

std::optional<Document> GameKeeper::restoreStudy() {
  Autosave& autosave = autosaveOf(Tier::Study);
  while (auto restored = autosave.restore()) {
    if (holdsUnsavedWork(restored->game.document) || !autosave.erase()) {
      return std::move(restored->game.document);
    }
  }
  return std::nullopt;
}

/// `study` is where a record that an earlier version stored in place of a game may go, if anywhere.
std::optional<SavedGame> GameKeeper::restoreGame(std::optional<Document>* study) {
  Autosave& autosave = autosaveOf(Tier::Game);
  while (auto restored = autosave.restore()) {
    auto& [document, match] = restored->game;
    if (document.facts().origin == Origin::Record) {
      if (!moveOldRecordToStudy(*restored, study) || !autosave.erase()) {
        autosave.release();
        return std::nullopt;
      }
      continue;
    }
    if (goesOn(document, match) || document.hasUnsavedEdits()) {
      separateStatedResult(restored->game);
      return std::move(restored->game);
    }
    // A finished game was left by a window that never closed.
    const bool isSafe =
        !document.hasUnkeptChanges() || addToEarlierGames(document, match, autosave);
    if (!isSafe || !autosave.erase()) {
      return std::move(restored->game);
    }
  }
  return std::nullopt;
}

/// Up to autosave version 2 an open record took the place of the game. False if it has to stay
/// there.
bool GameKeeper::moveOldRecordToStudy(RestoredGame& record, std::optional<Document>* study) {
  auto& [document, match] = record.game;
  const bool hasWork = holdsUnsavedWork(document);
  const bool wouldHaveComeBack = goesOn(document, match) && !record.isPassingVisit;
  if (!hasWork && !wouldHaveComeBack) {
    return true;
  }
  if (study == nullptr || study->has_value()) {
    return false;
  }
  const bool isStored = !hasWork || autosaveOf(Tier::Study).update(document, MatchState());
  *study = std::move(document);
  return isStored;
}

/// Up to autosave version 2 a result could be typed into a game that was being played, where it
/// contradicts the score. The record with that result goes among the earlier games, and the game
/// goes on without it.
void GameKeeper::separateStatedResult(SavedGame& game) {
  const GameTree& tree = game.document.game().tree();
  GameHeader header = headerOf(tree);
  const auto resultOfMoves = resultOf(replayMainLine(tree).position);
  if (header.info.result == resultOfMoves) {
    return;
  }
  Document withResult = game.document.copy();
  earlier_.reserveName(withResult);
  if (!earlier_.keep(withResult)) {
    return;
  }
  header.info.result = resultOfMoves;
  GameTree corrected = tree;
  applyEdit(corrected, headerEdit(tree, header));
  Document document(Timeline(std::move(corrected)), game.document.facts());
  document.show(game.document.timeline().place());
  document.setCursor(game.document.game().cursor());
  game.document = std::move(document);
  autosaveOf(Tier::Game).startAnew();
}

bool GameKeeper::wouldKeep(const Activity& activity) const {
  const Document& document = activity.document();
  const DocumentFacts& facts = document.facts();
  // The player's own game was saved in a format that left something out.
  const bool isSavedInPart = facts.file && facts.file->isIncomplete &&
                             facts.origin != Origin::Record && !document.hasUnsavedEdits();
  return isEnabled_ && (!facts.file || isSavedInPart) && activity.isWorthKeeping() &&
         earlier_.lacks(document);
}

bool GameKeeper::keep(Activity& activity) {
  return !wouldKeep(activity) ||
         addToEarlierGames(activity.document(), activity.match(), autosaveOf(activity.tier()));
}

bool GameKeeper::addToEarlierGames(Document& document, const MatchState& match,
                                   Autosave& autosave) {
  // The entry's name is stored first, so that a kill in between cannot lead to a second entry.
  if (earlier_.reserveName(document)) {
    autosave.update(document, match);
  }
  const bool isKept = earlier_.keep(document);
  hasKeepingFailed_ = hasKeepingFailed_ || !isKept;
  return isKept;
}

void GameKeeper::putAway(Activity& activity) {
  Autosave& autosave = autosaveOf(activity.tier());
  if (keep(activity)) {
    // The stored document is replaced in one step at the next update.
    autosave.startAnew();
  } else {
    // The autosave is its only copy, so that is left for a later start.
    autosave.release();
  }
}

void GameKeeper::update(const OpenActivities& activities, bool gameIsWorthResuming) {
  if (std::exchange(hasGameEnded_, false)) {
    keep(*activities.front());
  }
  if (!isEnabled_) {
    return;
  }
  std::array<const Activity*, kTierCount> toStore{};
  for (const auto& activity : activities) {
    Document& document = activity->document();
    earlier_.removeIfSaved(document);
    const bool hasWork =
        document.hasUnsavedEdits() || (document.hasUnkeptChanges() && activity->isWorthKeeping());
    if (activity->tier() == Tier::Game ? gameIsWorthResuming : hasWork) {
      toStore.at(static_cast<std::size_t>(activity->tier())) = activity.get();
    }
  }
  bool areAllStored = true;
  for (std::size_t tier = 0; tier < kTierCount; ++tier) {
    if (const Activity* const activity = toStore.at(tier)) {
      areAllStored &= autosaves_.at(tier).update(activity->document(), activity->match());
    } else {
      autosaves_.at(tier).erase();
    }
  }
  if (std::exchange(hasKeepingFailed_, false) && !isFailing_) {
    notices_.post(notice::Plain::GameNotKept);
  }
  reportFailing(!areAllStored);
}

void GameKeeper::reportFailing(bool isFailing) {
  if (isFailing && !isFailing_) {
    notices_.post(notice::Plain::AutosaveFailed);
  } else if (!isFailing && isFailing_) {
    notices_.withdraw(notice::Plain::AutosaveFailed);
    notices_.postIfQuiet(notice::Plain::AutosaveRecovered);
  }
  isFailing_ = isFailing;
}

void GameKeeper::closeWindow(const OpenActivities& activities, bool wasAsked) {
  for (const auto& activity : activities) {
    const Document& document = activity->document();
    const bool gameGoesOn = activity->tier() == Tier::Game && goesOn(document, activity->match());
    const bool studyGoesOn = activity->tier() == Tier::Study && document.hasUnkeptChanges();
    const bool awaitsAnswer = document.hasUnsavedEdits() && !wasAsked;
    if (!gameGoesOn && !studyGoesOn && !awaitsAnswer && keep(*activity)) {
      autosaveOf(activity->tier()).erase();
    }
  }
  // Commands may still end while the window goes, and must not bring anything back.
  isEnabled_ = false;
}

void GameKeeper::clearEarlierGames() {
  earlier_.clear();
  notices_.post(earlier_.isEmpty() ? notice::Plain::EarlierGamesCleared
                                   : notice::Plain::EarlierGamesNotCleared);
}

}  // namespace gomoku
