#include "tools/tuning/games/training_game.hpp"

#include <algorithm>
#include <cstdlib>
#include <stdexcept>

#include "gomoku/model/ascii.hpp"

namespace gomoku::tuning {
namespace {

/// Removes the text up to the next `separator`, and returns it.
std::string_view takeField(std::string_view& text, char separator) {
  const std::string_view field = text.substr(0, text.find(separator));
  text.remove_prefix(std::min(field.size() + 1, text.size()));
  return field;
}

Point requireEmptyPoint(std::string_view name, const Board& board) {
  const auto point = parsePoint(name);
  if (!point || !board.contains(*point) || board.at(*point) != Stone::None) {
    throw std::runtime_error("not an empty point: " + std::string(name));
  }
  return *point;
}

engine::Score requireScore(std::string_view text) {
  const auto score = parseInteger(text);
  if (!score || *score < -engine::kFiveMade || *score > engine::kFiveMade) {
    throw std::runtime_error("not a score: " + std::string(text));
  }
  return *score;
}

}  // namespace

Position TrainingGame::positionBefore(std::size_t move) const {
  Position position(variant);
  for (std::size_t index = 0; index < move; ++index) {
    position.play(moves[index].point);
  }
  return position;
}

std::string textOf(const TrainingGame& game) {
  std::string text =
      std::string(traitsOf(game.variant.rule).keyword) + ' ' + std::to_string(game.variant.size);
  for (const PlayedMove& move : game.moves) {
    text += ' ' + pointName(move.point);
    for (const auto& [point, score] : move.candidates) {
      text += '/' + pointName(point) + ':' + std::to_string(score);
    }
  }
  return text;
}

TrainingGame parseTrainingGame(std::string_view line) {
  const auto rule = ruleWithKeyword(takeField(line, ' '));
  const auto size = parseInteger(takeField(line, ' '));
  if (!rule || !size || !Variant{*rule, *size}.isOffered()) {
    throw std::runtime_error("a game must begin with a rule and a board size");
  }
  TrainingGame game{.variant = {*rule, *size}};
  Board board(*size);
  while (!line.empty()) {
    std::string_view word = takeField(line, ' ');
    PlayedMove move{.point = requireEmptyPoint(takeField(word, '/'), board)};
    while (!word.empty()) {
      const Point point = requireEmptyPoint(takeField(word, ':'), board);
      move.candidates.push_back({point, requireScore(takeField(word, '/'))});
    }
    if (move.candidates.empty() && !game.moves.empty() && !game.moves.back().candidates.empty()) {
      throw std::runtime_error("no scores for " + pointName(move.point));
    }
    board.set(move.point, game.moves.size() % 2 == 0 ? Stone::Black : Stone::White);
    game.moves.push_back(std::move(move));
  }
  return game;
}

}  // namespace gomoku::tuning
