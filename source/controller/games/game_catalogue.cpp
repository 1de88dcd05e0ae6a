#include "gomoku/controller/games/game_catalogue.hpp"

#include <algorithm>
#include <numeric>

#include "gomoku/model/ascii.hpp"

namespace gomoku {
namespace {

/// Black's wins, the draws, White's wins, and then the games without a result.
int rankOfResult(std::optional<Stone> winner) {
  if (!winner) {
    return 3;
  }
  if (*winner == Stone::None) {
    return 1;
  }
  return *winner == Stone::Black ? 0 : 2;
}

}  // namespace

GameCatalogue::PlayerId GameCatalogue::idOfPlayer(const std::string& name) {
  if (const auto known = playerIds_.find(name); known != playerIds_.end()) {
    return known->second;
  }
  const std::string folded = foldCase_(trimSpace(name));
  const auto [entry, isNew] =
      playerIds_.try_emplace(folded, static_cast<PlayerId>(players_.size()));
  const PlayerId id = entry->second;
  if (isNew) {
    players_.push_back({.name = name, .folded = folded});
  }
  playerIds_[name] = id;
  return id;
}

void GameCatalogue::add(GameBatch& batch) {
  for (auto& [summary, source, index] : batch.games) {
    const std::optional<int> dateKey = dateKeyOf(summary.date);
    games_.push_back({.black = idOfPlayer(summary.black),
                      .white = idOfPlayer(summary.white),
                      .date = std::move(summary.date),
                      .dateKey = dateKey,
                      .winner = summary.winner,
                      .opening = summary.opening,
                      .length = summary.length,
                      .source = source,
                      .indexInSource = index});
  }
  indexes_.push_back(std::move(batch.index));
}

std::vector<bool> GameCatalogue::playersMatching(const std::string& text) const {
  const std::string wanted(trimSpace(foldCase_(text)));
  std::vector<bool> matches(players_.size());
  if (const auto whole = playerIds_.find(wanted); !wanted.empty() && whole != playerIds_.end()) {
    matches[whole->second] = true;
    return matches;
  }
  for (std::size_t id = 0; id < players_.size(); ++id) {
    matches[id] = players_[id].folded.find(wanted) != std::string::npos;
  }
  return matches;
}

std::vector<int> GameCatalogue::ranksOfPlayers() const {
  std::vector<PlayerId> byName(players_.size());
  std::iota(byName.begin(), byName.end(), 0U);
  std::ranges::sort(byName, [this](PlayerId one, PlayerId other) {
    return players_[one].folded < players_[other].folded;
  });
  std::vector<int> ranks(players_.size());
  for (std::size_t rank = 0; rank < byName.size(); ++rank) {
    ranks[byName[rank]] = static_cast<int>(rank);
  }
  return ranks;
}

std::vector<GameCatalogue::GameId> GameCatalogue::sorted(GameOrder order) const {
  const bool isByName = order.column == GameColumn::Black || order.column == GameColumn::White;
  const std::vector<int> playerRanks = isByName ? ranksOfPlayers() : std::vector<int>();
  const auto keyOf = [&](GameId id) -> std::int64_t {
    const Game& game = games_[id];
    switch (order.column) {
      case GameColumn::Black:
        return playerRanks[game.black];
      case GameColumn::White:
        return playerRanks[game.white];
      case GameColumn::Date:
        return game.dateKey.value_or(0);
      case GameColumn::Result:
        return rankOfResult(game.winner);
      case GameColumn::Opening:
        return game.opening.sortKey();
      case GameColumn::Length:
        return game.length;
      case GameColumn::File:
        break;
    }
    return id;
  };

  std::vector<std::pair<std::int64_t, GameId>> keyed(games_.size());
  for (GameId id = 0; id < games_.size(); ++id) {
    keyed[id] = {order.isDescending ? -keyOf(id) : keyOf(id), id};
  }
  std::ranges::sort(keyed);
  std::vector<GameId> ids(keyed.size());
  std::ranges::transform(keyed, ids.begin(), [](const auto& each) { return each.second; });
  return ids;
}

std::vector<GameCatalogue::Hit> GameCatalogue::find(const Position& position) const {
  std::vector<Hit> hits;
  GameId firstGame = 0;
  for (const GameIndex& index : indexes_) {
    for (const GameIndex::Hit& hit : index.find(position)) {
      hits.push_back({.game = firstGame + hit.game, .index = &index, .inIndex = hit});
    }
    firstGame += index.gameCount();
  }
  return hits;
}

}  // namespace gomoku
