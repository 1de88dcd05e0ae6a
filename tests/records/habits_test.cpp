#include "support/records.hpp"

namespace gomoku::test {
namespace {

constexpr std::string_view kCleanSgf =
    "(;FF[4]GM[4]CA[UTF-8]SZ[15]\n;B[hh]C[好棋\n😀]\n;W[ig];B[jf])\n";
constexpr std::string_view kCleanPsq = "Piskvorky 15x15, 11:11, 0\n8,8,0\n9,7,15\n10,6,3\n-1\n";
constexpr std::string_view kCleanList = "h8\ni9\nj10\n";

std::string withLineEnd(std::string_view text, std::string_view end) {
  std::string changed;
  for (const char byte : text) {
    changed += byte == '\n' ? end : std::string_view(&byte, 1);
  }
  return changed;
}

void checkAllGive(const char* moves, std::initializer_list<const char*> texts) {
  for (const char* text : texts) {
    BOOST_TEST_INFO_SCOPE(text);
    BOOST_TEST(movesOf(text) == moves);
    BOOST_TEST(gameOf(text).variant().size == 15);
  }
}

}  // namespace

BOOST_AUTO_TEST_SUITE(habits)

BOOST_AUTO_TEST_CASE(the_content_tells_the_format) {
  BOOST_TEST(recordOf(kCleanSgf).format().keyword == "sgf");
  BOOST_TEST(recordOf(kCleanPsq).format().keyword == "psq");
  BOOST_TEST(recordOf(kCleanList).format().keyword == "pos");
  BOOST_TEST(recordOf("(;C[\nPiskvorky 15x15, 0:0, 0\n])").format().keyword == "sgf");
}

BOOST_AUTO_TEST_CASE(line_ends_and_a_byte_order_mark_change_nothing) {
  for (const std::string_view clean : {kCleanSgf, kCleanPsq, kCleanList}) {
    BOOST_TEST(movesOf(clean) == "h8i9j10");
    for (const char* end : {"\r\n", "\r", "\r\r\n", "\n\r"}) {
      BOOST_TEST(sameGame(gameOf(withLineEnd(clean, end)), gameOf(clean)));
    }
    BOOST_TEST(sameGame(gameOf("\xEF\xBB\xBF" + std::string(clean)), gameOf(clean)));
    BOOST_TEST(sameGame(gameOf(clean.substr(0, clean.size() - 1)), gameOf(clean)));
  }
}

BOOST_AUTO_TEST_CASE(sgf_as_programs_and_people_write_it) {
  checkAllGive("h8i9j10", {
                              "(;GM[1]SZ[15]KM[6.5]RU[Japanese];B[hh];W[ig];B[jf])",
                              "(;GM[5];B[hh];W[ig];B[jf];)",
                              "(;B[hh];W[ig];B[jf])",
                              "(;GM[4]SZ[15:15]B[hh]W[ig]B[jf])",
                              "(GM[4]B[hh]W[ig]B[jf])",
                              "(;GM[4]5A[gg][hh]SW[NO];B[hh];W[ig];B[jf])\n-- sent by (me)",
                              "My game (the best ;) so far:\n(;B[hh];W[ig];B[jf]) Enjoy (;)",
                              "( ; GaMe [4]\t; Black [hh] ;\u00A0White[ig] ; b[JF] )",
                              "(;B[h8];W[i9];B[j10])",
                          });
}

BOOST_AUTO_TEST_CASE(a_go_editors_board_may_hold_our_game) {
  BOOST_TEST(movesOf("(;GM[1]SZ[19];B[jj];W[ji])") == "j10j11");
  BOOST_TEST(movesOf("(;GM[1]SZ[19];B[dd];W[ee])") == "d16e15");
  BOOST_TEST(movesOf("(;GM[4]SZ[19];B[pd];W[dp])") == "p16d4");
}

BOOST_AUTO_TEST_CASE(move_lists_as_people_type_them) {
  checkAllGive("h8i9j10",
               {"h8i9j10", "H8I9J10", " h8 i9\tj10 ", "h8,i9, j10,", "h8-i9-j10",
                "1. h8 2. i9 3. j10", "1.h82.i93.j10", "1. h8 i9 2. j10", "1 H8\n2 I9\n3 J10",
                "ｈ８ｉ９ｊ１０", "１．Ｈ８　２．Ｉ９，３．Ｊ１０", "h8、i9、j10。",
                "Moves: h8 i9 j10", "h8 i9 j10 (Black wins)", "棋譜：h8i9j10 黑勝", "h8 i9 j10 1-0",
                "My game\nh8 i9 j10\nBlack to win"});
}

BOOST_AUTO_TEST_CASE(a_move_list_gets_the_large_board_if_it_needs_it) {
  BOOST_TEST(gameOf("h8t20").variant().size == 20);
  BOOST_TEST(movesOf("h8t20") == "h8t20");
}

BOOST_AUTO_TEST_CASE(psq_trailers_are_not_moves) {
  checkAllGive("h8i9", {"Piskvorky 15x15, 0:0, 0\n8,8\n9,7\n",
                        "Piskvorky 15x15, 11:11, 0\n8,8,0\n9,7,0\nA.zip\nB.zip\n-1\n2,Renju\n",
                        "Piskvorky 15x15, 1:1, 1\n8,8,0\n\n9,7,0\nhomo-1\nhomo-2\n0\n",
                        "See this:\nPiskvorky 15x15, 0:0, 0\n8,8,0\n9,7,0\n-1\nGood, no?\n"});
  const GameTree judged = gameOf("Piskvorky 15x15, 11:11, 0\n8,8,0\nA\nB\n-1\n2,Renju\n");
  BOOST_TEST(judged.variant().rule == Rule::Renju);
  BOOST_TEST(judged.info().black + judged.info().white == "AB");
}

BOOST_AUTO_TEST_CASE(a_result_may_be_written_as_a_score) {
  for (const auto& [score, winner] : {std::pair{"1:0", Stone::Black},
                                      {"1-0", Stone::Black},
                                      {"0:1", Stone::White},
                                      {" 0 - 1", Stone::White},
                                      {"1/2-1/2", Stone::None},
                                      {"0.5:0.5", Stone::None}}) {
    const GameTree game = gameOf(filledIn("(;GM[4]RE[%];B[hh])", score));
    BOOST_TEST(game.info().result.value().winner == winner, score);
  }
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace gomoku::test
