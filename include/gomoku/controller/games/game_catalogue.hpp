#pragma once

#include <cstdint>
#include <string>
#include <unordered_map>
#include <vector>

#include "gomoku/controller/games/game_reading.hpp"
#include "gomoku/controller/ports/services.hpp"

namespace gomoku {

enum class GameColumn : std::uint8_t { Black, White, Date, Result, Opening, Length, File };

struct GameOrder {
  /// By file is the order in which the games were read.
  GameColumn column = GameColumn::File;
  bool isDescending = false;

  friend bool operator==(const GameOrder&, const GameOrder&) = default;
};

/// The games that have been read so far, with their players and their positions.
class GameCatalogue {
 public:
  using PlayerId = std::uint32_t;
  using GameId = std::uint32_t;

  /// Spellings that differ only in case are one player, who has the first of them.
  struct Player {
    std::string name;
    std::string folded;
  };

  struct Game {
    PlayerId playerOf(Stone colour) const { return colour == Stone::Black ? black : white; }

    PlayerId black = 0;
    PlayerId white = 0;
    std::string date;
    std::optional<int> dateKey;
    std::optional<Stone> winner;
    OpeningId opening;
    int length = 0;
    std::size_t source = 0;
    int indexInSource = 0;
  };

  /// A place where a game reaches a position.
  struct Hit {
    GameId game = 0;
    const GameIndex* index = nullptr;
    GameIndex::Hit inIndex;
  };

  explicit GameCatalogue(FoldCase foldCase) : foldCase_(std::move(foldCase)) {}

  /// Takes the batch's games and its index away from it.
  void add(GameBatch& batch);
  void clear() { *this = GameCatalogue(foldCase_); }

  const std::vector<Player>& players() const { return players_; }
  const std::vector<Game>& games() const { return games_; }

  /// Those whose name holds `text`. If somebody has just that name it is that player alone, so that
  /// "Ann" does not find Anna. The flags are by PlayerId.
  std::vector<bool> playersMatching(const std::string& text) const;

  /// All games. Equal ones stay in the order in which they were read.
  std::vector<GameId> sorted(GameOrder order) const;

  /// The hits come in the order of the games, and are valid until the catalogue changes.
  std::vector<Hit> find(const Position& position) const;

 private:
  PlayerId idOfPlayer(const std::string& name);
  std::vector<int> ranksOfPlayers() const;

  FoldCase foldCase_;
  std::vector<Player> players_;
  /// Each spelling that has been seen, and each folded name.
  std::unordered_map<std::string, PlayerId> playerIds_;
  std::vector<Game> games_;
  std::vector<GameIndex> indexes_;
};

}  // namespace gomoku
