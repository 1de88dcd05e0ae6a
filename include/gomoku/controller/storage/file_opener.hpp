#pragma once

#include <memory>
#include <optional>
#include <string>

#include "gomoku/controller/storage/file_saver.hpp"
#include "gomoku/controller/storage/game_keeper.hpp"

namespace gomoku {

/// Puts a game from a file, the clipboard or the earlier games on the board. Whatever fails or is
/// cancelled leaves the present game as it was.
class FileOpener {
 public:
  struct Source {
    std::shared_ptr<const Record> record;
    std::optional<RecordFile> file;
  };

  struct Parts {
    const Document& document;
    Session& session;
    FileSaver& saver;
    GameKeeper& keeper;
    RecentFiles& recent;
    NoticeBoard& notices;
  };

  /// A window that was started for a file only visits the files that it opens.
  FileOpener(Parts parts, const Services& services, bool visits)
      : parts_(parts), services_(services), visits_(visits) {}

  void askAndOpen();
  void open(const std::string& path) { open(path, {}, std::nullopt); }
  void paste();
  void openEarlierGame();
  void openEarlierGame(const std::string& name);

  /// Says why, if it cannot.
  std::optional<Source> read(const std::string& path, const std::string& encoding);

  /// One game of a source that was read before, and is read again if its file has changed.
  void openListed(Source source, int index, std::optional<NodeId> shown);

  /// The game so many places further on in the open file, at its start or its end.
  bool hasSibling(int offset) const;
  void openSibling(int offset);

  /// The file that has just failed to open, or else the game's own. Empty if there is none.
  std::string pathToReopen() const;
  void reopenWithEncoding();

 private:
  void open(const std::string& path, const std::string& encoding, std::optional<int> index);
  void show(Source source, std::optional<int> index, const ReadOptions& options, Edits edits,
            std::optional<NodeId> shown = {});

  Parts parts_;
  const Services& services_;
  bool visits_;
  /// The record last put on the board, and what its file was when it was read.
  std::weak_ptr<const Record> shown_;
  std::optional<std::uint64_t> fingerprintShown_;
};

}  // namespace gomoku
