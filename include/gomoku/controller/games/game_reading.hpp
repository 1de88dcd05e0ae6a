#pragma once

#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "gomoku/controller/storage/file_opener.hpp"
#include "gomoku/records/game_index.hpp"
#include "gomoku/records/game_summary.hpp"

/// The part of listing games that a worker does.
namespace gomoku {

/// A file, an earlier game, or a record that is in memory only.
struct GameSource {
  /// A path, or a name among the earlier games.
  std::string name;
  bool isEarlierGame = false;
  /// The character set that the player has chosen for the file, if any.
  std::string encoding;
  /// A file has it once it has been read. An earlier game is read again when it is opened.
  FileOpener::Source content;
};

struct Unreadable {
  std::string path;
  /// Counted from 1, if it is one game of a file that has several.
  std::optional<int> game;
  std::variant<FileFault, RecordError> cause;
};

struct FolderListing {
  /// The files that are named like records, in order.
  std::vector<GameSource> sources;
  std::vector<Unreadable> closedFolders;
  int otherFiles = 0;
  bool hasTooManyFiles = false;
};

FolderListing listFolder(FileStore& files, const std::string& folder, const engine::StopFlag* stop);

/// Where the reading of a list of sources stands.
struct ReadingPlace {
  /// The files together may be as large as one record. A file that has been begun is finished.
  bool isAtByteLimit() const { return game == 0 && bytesRead >= kMaxRecordBytes; }

  /// The indexes of the next source, and of the next game in it.
  std::size_t source = 0;
  int game = 0;
  std::size_t bytesRead = 0;
};

/// What a worker reads with. Unlike the controller, these outlive the worker.
struct ReadingTools {
  FileStore& files;
  GameArchive& archive;
  decltype(Services::decode) decode;
};

/// The games that a worker reads in one job, with the sources that they come from.
struct GameBatch {
  struct Game {
    GameSummary summary;
    std::size_t source = 0;
    /// Within its source, from 0.
    int index = 0;
  };

  /// Reads on from `place`, until the sources are done, `mostGames` are read, or the byte limit is
  /// reached. `sources` begin with the one at that place.
  void read(const ReadingTools& tools, int mostGames, const engine::StopFlag* stop);

  std::vector<GameSource> sources;
  ReadingPlace place;

  std::vector<Game> games;
  /// The positions of `games`.
  GameIndex index;
  std::vector<Unreadable> unreadable;
};

}  // namespace gomoku
