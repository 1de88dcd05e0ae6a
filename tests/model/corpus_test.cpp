#include "support/corpus.hpp"

#include "support/games.hpp"

namespace gomoku::test {
namespace {

std::vector<Point> psqMoves(const std::filesystem::path& path, int size) {
  std::ifstream file(path);
  std::string line;
  std::getline(file, line);
  std::vector<Point> moves;
  int x = 0;
  int y = 0;
  while (std::getline(file, line) && std::sscanf(line.c_str(), "%d,%d", &x, &y) == 2) {
    moves.push_back({x - 1, size - y});
  }
  return moves;
}

Outcome expectedOutcome(const std::string& replayed, const std::string& notes) {
  if (replayed.ends_with("five")) {
    return replayed.starts_with("black") ? Outcome::BlackWins : Outcome::WhiteWins;
  }
  // The tournament stops Renju at 200 moves; on our board such a game goes on.
  return replayed == "draw" && notes != "gomocup_200_move_cap" ? Outcome::Draw
                                                               : Outcome::Unfinished;
}

}  // namespace

BOOST_AUTO_TEST_SUITE(corpus)

BOOST_AUTO_TEST_CASE(forbidden_points_are_exactly_the_labelled_ones) {
  const auto rows = corpusTable("renju-forbidden.tsv");
  BOOST_TEST(!rows.empty());
  for (const auto& row : rows) {
    BOOST_TEST(std::ranges::is_permutation(forbiddenPoints(boardWith(row[0], row[1]), Rule::Renju),
                                           points(row[2])),
               row[0]);
  }
  BOOST_TEST_MESSAGE(rows.size() << " positions");
}

BOOST_AUTO_TEST_CASE(real_games_end_on_the_right_move_with_the_right_result) {
  const auto rows = corpusTable("games.tsv");
  BOOST_TEST(!rows.empty());
  for (const auto& row : rows) {
    BOOST_TEST_INFO_SCOPE(row[0]);
    Position position({ruleWithKeyword(row[1]).value(), std::stoi(row[2])});
    std::vector<Point> moves = psqMoves(corpusFolder() / row[0], position.board().size());
    const bool endsOnOccupiedPoint = row[8] == "last_move_on_occupied_point";
    for (const Point& move : moves) {
      if (endsOnOccupiedPoint && &move == &moves.back()) {
        BOOST_REQUIRE(position.refusalAt(move) == Refusal::Occupied);
      } else {
        BOOST_REQUIRE(!position.refusalAt(move));
        position.play(move);
      }
    }
    BOOST_TEST(static_cast<int>(moves.size()) == std::stoi(row[3]));
    BOOST_TEST(position.outcome() == expectedOutcome(row[4], row[8]));
  }
  BOOST_TEST_MESSAGE(rows.size() << " games");
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace gomoku::test
