#include "gomoku/controller/games/game_filter.hpp"

#include <algorithm>

#include "gomoku/model/ascii.hpp"

namespace gomoku {

GameMatcher::GameMatcher(const GameFilter& filter, const GameCatalogue& catalogue)
    : filter_(filter), players_(catalogue.playersMatching(filter.player)) {
  constexpr int kAnyMonthOrDay = 99;
  const std::string_view range = filter.date;
  const std::size_t dots = range.find("..");
  firstDate_ = dateKeyOf(range.substr(0, dots));
  lastDate_ =
      dateKeyOf(dots == std::string_view::npos ? range : range.substr(dots), kAnyMonthOrDay);
}

std::optional<GameCatalogue::PlayerId> GameMatcher::onlyPlayer() const {
  if (trimSpace(filter_.player).empty() ||
      std::count(players_.begin(), players_.end(), true) != 1) {
    return std::nullopt;
  }
  return static_cast<GameCatalogue::PlayerId>(std::find(players_.begin(), players_.end(), true) -
                                              players_.begin());
}

bool GameMatcher::admitsDate(const GameCatalogue::Game& game) const {
  if (!firstDate_ && !lastDate_) {
    return true;
  }
  return game.dateKey && game.dateKey >= firstDate_ && (!lastDate_ || game.dateKey <= lastDate_);
}

bool GameMatcher::admitsSides(const GameCatalogue::Game& game) const {
  return admitsSide(game, Stone::Black) || admitsSide(game, Stone::White);
}

/// Whether the game is wanted for the player who has that colour.
bool GameMatcher::admitsSide(const GameCatalogue::Game& game, Stone colour) const {
  if (!isSearchedFor(game.playerOf(colour)) || filter_.colour == opponentOf(colour)) {
    return false;
  }
  switch (filter_.result) {
    case GameFilter::Result::BlackWon:
      return game.winner == Stone::Black;
    case GameFilter::Result::WhiteWon:
      return game.winner == Stone::White;
    case GameFilter::Result::Drawn:
      return game.winner == Stone::None;
    case GameFilter::Result::PlayerWon:
      return game.winner == colour;
    case GameFilter::Result::PlayerLost:
      return game.winner == opponentOf(colour);
    case GameFilter::Result::Any:
      break;
  }
  return true;
}

}  // namespace gomoku
