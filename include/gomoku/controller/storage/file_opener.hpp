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

  /// The file that has just failed to open, or else the game's own. Empty if there is none.
  std::string pathToReopen() const;
  void reopenWithEncoding();

 private:
  struct Source {
    std::shared_ptr<const Record> record;
    std::optional<RecordFile> file;
  };

  void open(const std::string& path, const std::string& encoding, std::optional<int> index);
  std::optional<Source> read(const std::string& path, const std::string& encoding);
  void show(Source source, std::optional<int> index, const ReadOptions& options, Edits edits);

  Parts parts_;
  const Services& services_;
  bool visits_;
};

}  // namespace gomoku
