#pragma once

#include <memory>
#include <optional>
#include <string>

#include "gomoku/controller/activity/workspace.hpp"

namespace gomoku {

/// Shows a game from a file, the clipboard or the earlier games in Study. Whatever fails or is
/// cancelled leaves all as it was.
class FileOpener final : private GameObserver {
 public:
  /// A record that has been read, and its file if it has one.
  struct Source {
    std::shared_ptr<const Record> record;
    std::optional<RecordFile> file;
  };

  /// Any thread may call this.
  static std::variant<Source, FileFault, RecordError> readSource(
      FileStore& files, const decltype(Services::decode)& decode, const std::string& path,
      const std::string& encoding);

  FileOpener(Workspace& workspace, const FileSaver& saver, GameKeeper& keeper, RecentFiles& recent);

  void askAndOpen();
  void open(const std::string& path) { open(path, {}, std::nullopt); }
  void paste();

  /// This and openListed() return whether the game is on show afterwards.
  bool openEarlierGame(const std::string& name, std::optional<NodeId> shown = {});

  /// Nothing if the file cannot be read, and then a notice says why.
  std::optional<Source> read(const std::string& path, const std::string& encoding);

  /// Opens one game of a source that was read before. If Study has saved that file since, it is
  /// read again.
  bool openListed(Source source, int index, std::optional<NodeId> shown);

  /// These are about the game so many places further on in Study's file. A later one opens at its
  /// start, and an earlier one at its end.
  bool hasSibling(int offset) const;
  void openSibling(int offset);

  /// The file that has just failed to open, or else the one that is open. Empty if there is none.
  std::string pathToReopen() const;
  void reopenWithEncoding();

 private:
  /// Which game of a source to show, and how.
  struct Choice {
    /// The player is asked if there is none and the source has several games.
    std::optional<int> index;
    std::optional<NodeId> shown;
    ReadOptions options;
  };

  void onGameChanged(const Game& game, GameChange change) override;
  void open(const std::string& path, const std::string& encoding, std::optional<int> index);
  const DocumentFacts& factsOfOpenRecord() const;
  std::optional<int> chooseGame(const Record& record, const Choice& choice);
  bool show(Source source, const Choice& choice);
  void refuse(const std::string& path, const RecordError& error);

  Workspace& workspace_;
  const FileSaver& saver_;
  GameKeeper& keeper_;
  RecentFiles& recent_;
  const Services& services_;
  NoticeBoard& notices_;
  /// The file that could not be understood, until the player turns to something else.
  std::string failedPath_;
  Subscription subscription_;
};

}  // namespace gomoku
