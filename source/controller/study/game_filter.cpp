#include <algorithm>

#include "gomoku/controller/study/game_filter.hpp"
#include "gomoku/model/ascii.hpp"

namespace gomoku {
namespace {

/// "2024/1/2" and "2024.01.02" are one date.
std::vector<int> numbersOfDate(std::string_view date) {
  std::vector<int> numbers;
  const auto isGap = [](char byte) { return !isAsciiDigit(byte); };
  for (takeWhile(date, isGap); !date.empty(); takeWhile(date, isGap)) {
    numbers.push_back(parseInteger(takeWhile(date, isAsciiDigit)).value_or(0));
  }
  return numbers;
}

bool isWithinDates(std::string_view date, std::string_view range) {
  const std::size_t dots = range.find("..");
  const std::vector<int> first = numbersOfDate(range.substr(0, dots));
  const std::vector<int> last =
      dots == std::string_view::npos ? first : numbersOfDate(range.substr(dots));
  std::vector<int> own = numbersOfDate(date);
  if (own.empty() || own < first) {
    return false;
  }
  own.resize(std::min(own.size(), last.size()));
  return own <= last;
}

}  // namespace

bool GameFilter::namesPlayerIn(const GameIndex& index) const {
  return !player.empty() && std::ranges::any_of(index.games(), [&](const GameIndex::Game& game) {
    return game.black == player || game.white == player;
  });
}

bool GameFilter::admits(const GameIndex::Game& game, bool isWholeName) const {
  const auto matches = [&](const std::string& name) {
    return isWholeName ? name == player : name.find(player) != std::string::npos;
  };
  const bool isBlack = matches(game.black);
  const bool isWhite = matches(game.white);
  if ((!isBlack && !isWhite) || (!date.empty() && !isWithinDates(game.date, date))) {
    return false;
  }
  switch (result) {
    case Result::BlackWon:
      return game.winner == Stone::Black;
    case Result::WhiteWon:
      return game.winner == Stone::White;
    case Result::Drawn:
      return game.winner == Stone::None;
    case Result::PlayerWon:
      return (isBlack && game.winner == Stone::Black) || (isWhite && game.winner == Stone::White);
    case Result::PlayerLost:
      return (isBlack && game.winner == Stone::White) || (isWhite && game.winner == Stone::Black);
    case Result::Any:
      break;
  }
  return true;
}

}  // namespace gomoku
