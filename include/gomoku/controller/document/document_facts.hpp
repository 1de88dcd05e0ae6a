#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>

#include "gomoku/records/record.hpp"

namespace gomoku {

/// Rises with every change to a game's tree, Undo included.
using Revision = std::int64_t;

/// Stands for a copy that is missing, or was never brought up to date.
inline constexpr Revision kNoRevision = -1;

/// A copy of the game on the disk.
struct StoredCopy {
  /// A path, or a name among the earlier games, in UTF-8.
  std::string name;
  Revision revision = kNoRevision;
  /// Of the bytes last read or written. It shows whether something else has written since.
  std::optional<std::uint64_t> fingerprint;
};

/// The file that a game was opened from or saved to.
struct RecordFile : StoredCopy {
  const Format* format = &fullFormat();
  /// The character set that the player chose for reading it, if any.
  std::string encoding;
  /// Its format had no room for something in the document.
  bool isIncomplete = false;
  /// This window has written it, so it holds nothing that a further save could drop.
  bool wasWrittenHere = false;
};

/// A record of several games, and which of them a document holds.
struct Collection {
  std::shared_ptr<const Record> record;
  int index = 0;
  /// Of the file that `record` was read from. It differs from the file's own after a save.
  std::optional<std::uint64_t> fingerprint;
};

enum class Origin : std::uint8_t {
  /// The players began it in this program.
  NewGame,
  /// It comes from a file, the clipboard or the earlier games.
  Record,
  /// It was copied from another document, or made from a puzzle. Undo does not take back the moves
  /// that it came with.
  Copy,
};

/// What is known of a game besides its tree.
struct DocumentFacts {
  Origin origin = Origin::NewGame;
  Revision revision = 0;
  std::optional<RecordFile> file;
  /// Its entry among the earlier games. A document that needs none yet has the present revision.
  StoredCopy kept;
  std::optional<Collection> collection;
  /// The nodes before this one came with the document, and keep their order.
  NodeId firstOwnNode = 0;
  /// The earliest move that Undo has taken back and that has been neither redone nor replaced.
  std::optional<NodeId> takenBack;
  /// The day of the first move, for a game begun here.
  std::string date;
};

}  // namespace gomoku
