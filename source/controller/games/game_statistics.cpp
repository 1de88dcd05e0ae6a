#include "gomoku/controller/games/game_statistics.hpp"

#include <algorithm>
#include <map>
#include <utility>

#include "gomoku/controller/document/navigator.hpp"

namespace gomoku {
namespace {

using CountedGames = std::vector<bool>;

void keepMostPlayed(std::vector<ScoreRow>& rows) {
  constexpr std::size_t kMostScoreRows = 200;
  std::ranges::stable_sort(rows, std::greater(),
                           [](const ScoreRow& row) { return row.results.games; });
  rows.resize(std::min(rows.size(), kMostScoreRows));
}

std::vector<ScoreRow> scoresOfPlayers(const GameCatalogue& catalogue, const GameMatcher& matcher,
                                      const CountedGames& counted) {
  std::vector<Results> results(catalogue.players().size());
  for (std::size_t id = 0; id < counted.size(); ++id) {
    const GameCatalogue::Game& game = catalogue.games()[id];
    if (counted[id]) {
      results[game.black].count(game.winner, Stone::Black);
      results[game.white].count(game.winner, Stone::White);
    }
  }
  std::vector<ScoreRow> rows;
  for (GameCatalogue::PlayerId player = 0; player < results.size(); ++player) {
    if (matcher.isSearchedFor(player) && results[player].games > 0 &&
        !catalogue.players()[player].folded.empty()) {
      rows.push_back({.player = player, .results = results[player]});
    }
  }
  keepMostPlayed(rows);
  return rows;
}

std::vector<ScoreRow> scoresOfPlayer(const GameCatalogue& catalogue, GameCatalogue::PlayerId player,
                                     const CountedGames& counted) {
  Results all;
  std::map<Stone, Results> byColour;
  std::map<std::pair<OpeningId, Stone>, Results> byOpening;
  for (std::size_t id = 0; id < counted.size(); ++id) {
    const GameCatalogue::Game& game = catalogue.games()[id];
    for (const Stone colour : {Stone::Black, Stone::White}) {
      if (counted[id] && game.playerOf(colour) == player) {
        all.count(game.winner, colour);
        byColour[colour].count(game.winner, colour);
        byOpening[{game.opening, colour}].count(game.winner, colour);
      }
    }
  }

  std::vector<ScoreRow> openings;
  openings.reserve(byOpening.size());
  for (const auto& [key, results] : byOpening) {
    openings.push_back(
        {.player = player, .colour = key.second, .opening = key.first, .results = results});
  }
  keepMostPlayed(openings);
  std::vector<ScoreRow> rows{{.player = player, .results = all}};
  for (const auto& [colour, results] : byColour) {
    rows.push_back({.player = player, .colour = colour, .results = results});
  }
  rows.insert(rows.end(), openings.begin(), openings.end());
  return rows;
}

/// The symmetric point at which the tree goes on, if there is one.
Point asInOwnTree(Point point, const Timeline& timeline) {
  const Board& board = timeline.position().board();
  const std::map<Point, NodeId> own = nextMoves(timeline);
  for (const Symmetry symmetry : kSymmetries) {
    const auto keepsStone = [&](Point each) {
      return board.at(symmetry(each, board.size())) == board.at(each);
    };
    if (own.contains(symmetry(point, board.size())) &&
        std::ranges::all_of(board.points(), keepsStone)) {
      return symmetry(point, board.size());
    }
  }
  return point;
}

}  // namespace

void Results::count(std::optional<Stone> winner, Stone colour) {
  ++games;
  wins += static_cast<int>(winner == colour);
  draws += static_cast<int>(winner == Stone::None);
  losses += static_cast<int>(winner == opponentOf(colour));
}

std::optional<double> Results::score() const {
  const int decided = wins + draws + losses;
  return decided > 0 ? std::optional((wins + draws / 2.0) / decided) : std::nullopt;
}

std::vector<ScoreRow> scoresIn(const GameCatalogue& catalogue, const GameMatcher& matcher,
                               const CountedGames& counted) {
  const auto player = matcher.onlyPlayer();
  return player ? scoresOfPlayer(catalogue, *player, counted)
                : scoresOfPlayers(catalogue, matcher, counted);
}

PositionStatistics statisticsOf(const Timeline& timeline, const GameCatalogue& catalogue,
                                const std::vector<GameCatalogue::Hit>& hits,
                                const CountedGames& counted) {
  constexpr std::size_t kMostNotes = 5;
  struct Counting {
    PositionStatistics::NextMove move;
    /// A game that reaches the move in several variations counts once.
    std::optional<GameCatalogue::GameId> lastGame;
  };

  PositionStatistics statistics;
  std::map<Point, Counting> byPoint;
  for (const auto& [game, index, hit] : hits) {
    if (!counted[game]) {
      continue;
    }
    if (hit.next) {
      auto& [move, lastGame] = byPoint[*hit.next];
      if (std::exchange(lastGame, game) != game) {
        move.results.count(catalogue.games()[game].winner, timeline.position().toMove());
      }
      GameIndex::Branch branch = index->branchAt(hit);
      move.lines += branch.lines;
      if (move.comment.empty()) {
        move.comment = std::move(branch.comment);
      }
    }
    const std::string_view note = statistics.notes.size() < kMostNotes ? index->commentAt(hit) : "";
    // The comment on show needs no repeating.
    if (!note.empty() && note != timeline.notes().comment &&
        std::ranges::count(statistics.notes, note) == 0) {
      statistics.notes.emplace_back(note);
    }
  }
  for (auto& [point, counting] : byPoint) {
    counting.move.point = asInOwnTree(point, timeline);
    statistics.moves.push_back(std::move(counting.move));
  }
  std::ranges::stable_sort(statistics.moves, std::greater(), [](const auto& move) {
    return std::pair(move.results.games, move.lines);
  });
  return statistics;
}

}  // namespace gomoku
