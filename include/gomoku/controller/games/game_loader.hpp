#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "gomoku/controller/games/game_catalogue.hpp"

namespace gomoku {

/// Has a worker read games into a catalogue, a batch at a time.
class GameLoader {
 public:
  enum class State : std::uint8_t { Done, ListingFolder, Reading, Stopped };

  GameLoader(const Services& services, EngineRequests& worker)
      : services_(services), worker_(worker), catalogue_(services.foldCase) {}

  /// These two replace all that was read before.
  void load(std::vector<GameSource> sources);
  void loadFolder(const std::string& path);

  /// What has been read stays.
  void stop();

  /// Goes on if the worker is free, or with `isSuspended` rests for now.
  void proceed(bool isSuspended);

  State state() const { return state_; }
  bool isBusy() const { return state_ == State::ListingFolder || state_ == State::Reading; }

  /// From 0 to 1.
  double progress() const;

  const GameCatalogue& catalogue() const { return catalogue_; }
  const std::vector<GameSource>& sources() const { return sources_; }
  const std::vector<Unreadable>& unreadable() const { return unreadable_; }

  /// The folder's files that are not named like records.
  int otherFiles() const { return otherFiles_; }

  /// The folder has more files or bytes than are read.
  bool isCutShort() const { return isCutShort_; }

  /// Rises whenever the catalogue changes.
  int version() const { return version_; }

 private:
  void askForListing();
  void askForBatch();
  void take(GameBatch& batch);

  const Services& services_;
  EngineRequests& worker_;

  State state_ = State::Done;
  std::string folder_;
  std::vector<GameSource> sources_;
  ReadingPlace place_;

  GameCatalogue catalogue_;
  std::vector<Unreadable> unreadable_;
  int otherFiles_ = 0;
  bool isCutShort_ = false;
  int version_ = 0;
};

}  // namespace gomoku
