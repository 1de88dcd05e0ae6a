#include "support/records.hpp"

namespace gomoku::test {
namespace {

GameTree downloaded(const std::string& score, const std::string& turns) {
  return gameOf(
      "[Event \"?\"]\n[Site \"PlayOK\"]\n[Date \"2024.01.02\"]\n[Black \"ann\"]\n[White "
      "\"bob\"]\n[Result \"" +
      score + "\"]\n[Time \"07:53:48\"]\n[GameType \"61,15\"]\n[BlackElo \"1600\"]\n\n" + turns +
      ' ' + score);
}

}  // namespace

BOOST_AUTO_TEST_SUITE(playok)

BOOST_AUTO_TEST_CASE(names_date_and_result_are_kept) {
  BOOST_TEST(writeSgf(downloaded("0-1", "1. h8 i9 2. j8 white\n3. -- a1")) ==
             "(;FF[4]GM[4]CA[UTF-8]SZ[15]RU[Standard]PB[ann]PW[bob]DT[2024-01-02]RE[W+]PC[PlayOK]"
             "BR[1600]GC[Time: 07:53:48];B[hh];W[ig];B[jh];WXACT[W keep];W[ao])\n");
  BOOST_CHECK(downloaded("1/2-1/2", "1. h8").info().result == Result());
  BOOST_CHECK(!downloaded("*", "1. h8").info().result);
}

BOOST_AUTO_TEST_CASE(names_and_result_follow_the_swap) {
  struct Case {
    const char* turns;
    const char* moves;
    const char* black;
  };
  for (const auto& [turns, moves, black] :
       {Case{"1. h8 i9 2. j8 black 3. a1 b1", "h8i9j8a1b1\n", "bob"},
        Case{"1. h8 i9 2. j8 a1 3. a2 -- 4. black a3", "h8i9j8a1a2a3\n", "ann"},
        Case{"1. h8 i9 2. j8 a1 3. a2 -- 4. white -- 5. a3 -- 6. a4", "h8i9j8a1a2a3a4\n", "bob"}}) {
    BOOST_TEST_INFO_SCOPE(turns);
    const GameTree game = downloaded("1-0", turns);
    BOOST_TEST(written("pos", game) == moves);
    BOOST_TEST(game.info().black == black);
    BOOST_TEST(game.info().result.value().winner ==
               (game.info().black == "ann" ? Stone::Black : Stone::White));
  }
}

BOOST_AUTO_TEST_CASE(the_sites_other_games_are_named) {
  BOOST_TEST(errorOf("[Event \"Club\"]\n\n1. e4 e5 2. Nf3 Nc6 1-0").fault ==
             RecordFault::GameOfChess);
  BOOST_TEST(errorOf("[GameType \"20\"]\n\n1. 32-28").fault == RecordFault::OtherGame);
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace gomoku::test
