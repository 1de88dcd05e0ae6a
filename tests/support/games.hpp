#pragma once

#include <boost/test/unit_test.hpp>
#include <ostream>
#include <sstream>
#include <string>
#include <vector>

#include "gomoku/model/game/game.hpp"

namespace gomoku {

inline std::ostream& operator<<(std::ostream& out, Point point) {
  return out << pointName(point);
}

/// Lets Boost.Test print any of our enumerations.
template <typename Enum>
  requires std::is_enum_v<Enum>
std::ostream& operator<<(std::ostream& out, Enum value) {
  return out << static_cast<int>(value);
}

}  // namespace gomoku

namespace gomoku::test {

/// Black wins along row 8 while White answers on row 7.
inline constexpr const char* kNineMoveWin = "h8 h7 i8 i7 j8 j7 k8 k7 l8";
inline constexpr const char* kElevenMoveWin = "a1 a3 h8 h7 i8 i7 j8 j7 k8 k7 l8";

inline Point at(const std::string& name) {
  return parsePoint(name).value();
}

/// "h8 i9"
inline std::vector<Point> points(const std::string& names) {
  std::istringstream words(names);
  std::vector<Point> all;
  for (std::string name; words >> name;) {
    all.push_back(at(name));
  }
  return all;
}

inline Board boardWith(const std::string& black, const std::string& white) {
  Board board;
  for (const auto& [names, stone] : {std::pair{black, Stone::Black}, {white, Stone::White}}) {
    for (const Point point : points(names)) {
      board.set(point, stone);
    }
  }
  return board;
}

inline void start(Game& game, Variant variant) {
  game = Game(Timeline(variant));
}

inline void play(Game& game, const std::vector<Point>& moves) {
  for (const Point move : moves) {
    game.setCursor(move);
    BOOST_REQUIRE_MESSAGE(!game.position().refusalAt(move), "refused " << move);
    game.play({ActionKind::Place, game.position().toMove(), move});
  }
}

inline void play(Game& game, const std::string& moves) {
  play(game, points(moves));
}

inline std::vector<Point> alternating(const std::vector<Point>& black,
                                      const std::vector<Point>& white) {
  std::vector<Point> moves;
  for (std::size_t turn = 0; turn < black.size(); ++turn) {
    moves.push_back(black[turn]);
    if (turn < white.size()) {
      moves.push_back(white[turn]);
    }
  }
  return moves;
}

/// Fills the classic board in pairs of stones, so that no line is longer than two.
inline std::vector<Point> drawnGame() {
  std::vector<Point> black;
  std::vector<Point> white;
  for (const Point point : Board().points()) {
    ((point.column / 2 + point.row) % 2 == 0 ? black : white).push_back(point);
  }
  return alternating(black, white);
}

}  // namespace gomoku::test
