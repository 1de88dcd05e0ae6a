#pragma once

#include <optional>
#include <string>
#include <vector>

#include "gomoku/controller/file_store.hpp"
#include "gomoku/controller/history.hpp"
#include "gomoku/controller/settings_store.hpp"

namespace gomoku {

/// Opens and saves records, and remembers the recent ones. Each outcome is posted as a notice.
class Documents {
 public:
  static constexpr int kRecentFiles = 9;

  Documents(const Game& game, History& history, NoticeBoard& notices, FileStore& files,
            Transcoder transcode, SettingsStore& settings);

  std::optional<Record> readFile(const std::string& path);
  std::optional<Record> readText(std::string_view text);

  /// Puts one game of a record on the board. Pasted text has an empty `path`.
  void open(Record record, int index, const std::string& path);

  std::vector<Loss> lossesAs(RecordFormat format) const;
  bool save(const std::string& path, RecordFormat format);

  /// Writes something that is not the record, such as a picture.
  bool write(const std::string& path, std::string_view bytes);

  /// The moves up to the position on show, or SGF where they would not give that position back.
  std::string shortestText() const;

  /// Newest first.
  const std::vector<std::string>& recentFiles() const { return recent_; }
  void reloadRecentFiles();
  void clearRecentFiles();

 private:
  std::optional<Record> parse(std::string_view bytes, const std::string& path);
  void editRecentFiles(const std::function<void(std::vector<std::string>&)>& edit);
  void remember(const std::string& path);

  const Game& game_;
  History& history_;
  NoticeBoard& notices_;
  FileStore& files_;
  Transcoder transcode_;
  SettingsStore& settings_;
  std::vector<std::string> recent_;
};

}  // namespace gomoku
