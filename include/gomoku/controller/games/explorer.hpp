#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "gomoku/controller/games/game_loader.hpp"
#include "gomoku/controller/games/game_statistics.hpp"

namespace gomoku {

/// The list of games: where they come from, which of them the filter admits, and in what order.
class Explorer {
 public:
  /// FollowedRecord is listed only because it was opened in Study. ChosenGames were asked for.
  enum class Listed : std::uint8_t { Nothing, EarlierGames, FollowedRecord, ChosenGames };

  struct Row {
    GameCatalogue::GameId game = 0;
    /// Where it reaches the position on show, if the filter asks for that.
    std::optional<NodeId> node;
  };

  struct Findings {
    std::vector<Row> rows;
    /// These leave the result, the colour and the opening of the filter aside.
    std::vector<ScoreRow> scores;
    /// The scores are those of one player, by colour and opening.
    bool isAboutOnePlayer = false;
    /// The games that would be listed with each opening chosen.
    std::map<OpeningId, int> openings;
  };

  Explorer(FileOpener& opener, const EarlierGames& earlier, NoticeBoard& notices,
           const Services& services, EngineRequests& worker)
      : opener_(opener), earlier_(earlier), notices_(notices), loader_(services, worker) {}

  /// Lists the games of the document's file, or else the document's own.
  void listRecord(const Document& document);
  void listEarlierGames();
  void listFile(const std::string& path);
  void listFolder(const std::string& path);

  Listed listed() const { return listed_; }

  /// The path of the file or folder that is listed, if it is one.
  const std::string& path() const { return path_; }

  const GameLoader& loader() const { return loader_; }
  void stopReading() { loader_.stop(); }

  const GameFilter& filter() const { return filter_; }
  void setFilter(GameFilter filter);
  GameOrder order() const { return order_; }
  void setOrder(GameOrder order);

  /// Brings the findings and the statistics up to date for the position on show. Only a page on
  /// show calls it, so that a hidden one costs nothing.
  void refresh(const Timeline& timeline);

  const Findings& findings() const { return findings_; }
  const PositionStatistics& statistics() const { return statistics_; }

  /// Each rises whenever the findings, or the statistics, change.
  int findingsVersion() const { return findingsVersion_; }
  int statisticsVersion() const { return statisticsVersion_; }

  /// Returns whether the game is on show afterwards.
  bool open(Row row);

  /// Called after each command. `study` is null if none is open. A library or a file of games that
  /// is opened there gets listed, unless the player has chosen a file or folder.
  void proceed(const Activity* study, bool isSuspended);

 private:
  void list(Listed listed, std::string path, std::vector<GameSource> sources);
  void follow(const Activity& study);
  void findRows();

  FileOpener& opener_;
  const EarlierGames& earlier_;
  NoticeBoard& notices_;
  GameLoader loader_;

  Listed listed_ = Listed::Nothing;
  std::string path_;
  /// The last Study that was looked at, and the file that it then had.
  std::weak_ptr<const Activity> seenStudy_;
  std::optional<std::uint64_t> seenFingerprint_;

  GameFilter filter_;
  GameOrder order_;

  // Each of these is worked out from those before it, and is emptied when it is out of date.
  int loadedVersion_ = -1;
  std::optional<std::vector<GameCatalogue::GameId>> sorted_;
  std::optional<Position> searched_;
  std::vector<GameCatalogue::Hit> hits_;
  std::optional<std::vector<bool>> admitted_;

  Findings findings_;
  PositionStatistics statistics_;
  int findingsVersion_ = 0;
  int statisticsVersion_ = 0;
};

}  // namespace gomoku
