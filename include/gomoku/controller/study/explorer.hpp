#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "gomoku/controller/storage/file_opener.hpp"
#include "gomoku/controller/study/game_filter.hpp"

namespace gomoku {

/// Lists and searches a set of games, which it indexes in the background.
class Explorer {
 public:
  struct Row {
    int game = 0;
    /// Where it reaches the position on show.
    std::optional<NodeId> node;
  };

  /// A move that the games play in the position on show, and how the side to move fared.
  struct NextMove {
    Point point;
    int games = 0;
    int wins = 0;
    int draws = 0;
    int losses = 0;
  };

  struct Findings {
    std::vector<Row> rows;
    /// The most played first.
    std::vector<NextMove> moves;
    /// The first comments on the position, as in a library.
    std::vector<std::string> notes;
    /// The games that would be listed with each opening chosen.
    std::map<const NamedOpening*, int> openings;
  };

  /// `answered` is called whenever more games have been indexed.
  Explorer(FileOpener& opener, const EarlierGames& earlier, NoticeBoard& notices,
           const Services& services, std::function<void()> answered);

  /// Lists the games of the document's file, or else the document's own.
  void listRecord(const Document& document);
  void listEarlierGames();
  void listFile(const std::string& path);
  void listFolder(const std::string& path);

  bool listsEarlierGames() const { return !sources_.empty() && !sources_.front().earlier.empty(); }

  /// What tells a game from the others of the list: its number, or the time of an earlier game.
  std::string headingOf(int game) const;

  /// Empties the list if it is of earlier games that have been erased since.
  void dropErasedGames();

  int gameCount() const { return firstGames_.back(); }
  int indexedCount() const { return indexed_; }

  const GameFilter& filter() const { return filter_; }
  void setFilter(GameFilter filter);

  /// Brings the findings up to date for this position. Only a list on show calls it, so that a
  /// hidden one costs nothing.
  void refresh(const Position& position);
  const Findings& findings() const { return findings_; }

  /// Rises whenever the findings change.
  int version() const { return version_; }

  /// Remembers the last few, since a list asks again at each repaint. Throws RecordError.
  const std::string& summary(int game, std::string (*describe)(const GameTree&));
  void open(const Row& row);

  /// Goes on with the index, or with `isSuspended` stops for now.
  void proceed(bool isSuspended);

 private:
  struct Source {
    FileOpener::Source content;
    /// Its name among the earlier games, if it is one. Such a game has no content until it is
    /// needed, since there may be many thousands of them.
    std::string earlier;
  };

  void list(std::vector<Source> sources);
  void replaceSources(std::vector<Source> sources);
  bool anyoneHasWholeName() const;
  std::size_t sourceOf(int game) const;

  /// Throws RecordError if it is an earlier game that is gone or broken.
  const std::shared_ptr<const Record>& recordOf(int game);
  void search(const GameIndex& index, int firstGame);

  FileOpener& opener_;
  const EarlierGames& earlier_;
  NoticeBoard& notices_;
  const Services& services_;
  EngineRequests requests_;
  std::vector<Source> sources_;
  /// The number of each source's first game, and then the number of all.
  std::vector<int> firstGames_{0};
  std::vector<std::shared_ptr<const GameIndex>> indexes_;
  int indexed_ = 0;
  bool hasIndexFailed_ = false;
  std::map<int, std::string> summaries_;
  GameFilter filter_;
  Findings findings_;
  /// What the findings are of.
  std::optional<Position> searched_;
  /// Somebody has just the name searched for, so "Ann" does not find Anna.
  bool isWholeName_ = false;
  std::size_t searchedIndexes_ = 0;
  int searchedGames_ = 0;
  int version_ = 0;
};

}  // namespace gomoku
