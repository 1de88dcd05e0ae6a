#include "support/records.hpp"

namespace gomoku::test {
namespace {

/// The game, of which something must have been said at that line.
GameTree repaired(std::string_view text, RemarkKind kind, int line) {
  const RecordedGame game = recordOf(text).game(0);
  BOOST_TEST_INFO_SCOPE(text);
  BOOST_REQUIRE(!game.remarks.empty());
  BOOST_TEST(game.remarks[0].kind == kind);
  BOOST_TEST(game.remarks[0].place.line == line);
  return game.tree;
}

/// Each game's moves, or "!" for a broken one.
std::string gamesIn(std::string_view text) {
  const Record record = recordOf(text);
  std::string all;
  for (int index = 0; index < record.gameCount(); ++index) {
    try {
      all += movesOf(record.game(index).tree) + ' ';
    } catch (const RecordError&) {
      all += "! ";
    }
  }
  return all;
}

}  // namespace

BOOST_AUTO_TEST_SUITE(repairs)

BOOST_AUTO_TEST_CASE(unescaped_brackets_stay_in_their_text) {
  for (const std::string text :
       {"[red]ann", "ann [2d]: hello", "ann[2d]", "[a][b] c", "[[x]]", "x [a] and [b] y",
        "see [1] (black); ok", "smile :] ok", "ann [2d]: hi :)\nbob [3k]: hi\n", "[隊]棋手",
        "good (see [1]) move", "gg (ann [2d])", "x (see [1]) and [2] too"}) {
    const GameTree game = repaired(filledIn("(;GM[4]\nPB[%]PW[%];B[hh]C[%](;W[ig]C[%]))", text),
                                   RemarkKind::BracketInText, 2);
    BOOST_TEST(game.info().black == text);
    BOOST_TEST(game.info().white == text);
    BOOST_TEST(game.notes(1).comment == text);
    BOOST_TEST(game.notes(2).comment == text);
    BOOST_TEST(movesOf(game) == "h8i9");
  }
}

BOOST_AUTO_TEST_CASE(a_lone_opening_bracket_is_valid_and_needs_no_repair) {
  const RecordedGame game =
      recordOf("(;PB[[ann]PW[bob]LB[aa:[][bb:x];B[hh]C[:-[];W[ig]) a ] b").game(0);
  BOOST_TEST(game.remarks.empty());
  BOOST_TEST(game.tree.info().black == "[ann");
  BOOST_TEST(movesOf(game.tree) == "h8i9");
}

BOOST_AUTO_TEST_CASE(stray_text_is_passed_over) {
  for (const char* text : {"(;B[hh];W[ig]\n---\n)", "(;B[hh]C[x]\n* * *\n;W[ig])",
                           "(;GM[4];B[hh]\nPage 2\n;W[ig])", "(;GM[4]\n……SZ[15];B[hh];W[ig])"}) {
    BOOST_TEST(movesOf(repaired(text, RemarkKind::SkippedText, 2)) == "h8i9");
  }
}

BOOST_AUTO_TEST_CASE(a_bad_point_ends_only_its_variation) {
  const GameTree game = repaired("(;B[hh](;W[ig])\n(;W[aa];B[c?];W[bb](;B[cc])(;B[dd]))(;W[ee]))",
                                 RemarkKind::BadPointInVariation, 2);
  BOOST_TEST(writeSgf(game).ends_with(";B[hh]\n(;W[ig])\n(;W[aa];)\n(;W[ee]))\n"));
}

BOOST_AUTO_TEST_CASE(a_broken_game_hides_no_other) {
  for (const std::string broken :
       {"(;GM[4];B[oops])", "(;GM[4];B[aa]", "(;GM[4];B[aa](;W[bb]", "(;GM[4];B[a",
        "(;GM[4]C[cut sho", "(;GM[4]SZ[99])", "(;GM[3])", "(;GM[4];B[aa]));W[bb])"}) {
    BOOST_TEST(gamesIn(filledIn("(;GM[4];B[hh])\n%\n(;GM[4];B[ig])\n%\n(;GM[4];B[jf])", broken)) ==
                   "h8 ! i9 ! j10 ",
               broken);
  }
  BOOST_TEST(gamesIn("Piskvorky 99x99, 0:0, 0\n-1\nPiskvorky 15x15, 0:0, 0\n8,8,0\n") == "! h8 ");
  BOOST_TEST(gamesIn("h8i9\nh8 jj10\nh8g7") == "h8i9 ! h8g7 ");
  try {
    recordOf("(;B[hh])\n  (;B[aa]\n;W[?!])").game(1);
    BOOST_ERROR("it opened");
  } catch (const RecordError& error) {
    BOOST_TEST(error.place.line == 3);
  }
}

BOOST_AUTO_TEST_CASE(a_resignation_in_place_of_a_move_is_the_result) {
  const GameTree game = repaired("(;B[hh];W[ih];B[ii];W[Resign])", RemarkKind::MoveIsResult, 1);
  BOOST_TEST(movesOf(game) == "h8i8i7");
  BOOST_CHECK(game.info().result == (Result{Stone::Black, EndReason::Resignation}));
  BOOST_TEST(contains(writeSgf(game), "RE[B+R]"));
}

BOOST_AUTO_TEST_CASE(an_editors_komi_does_not_make_go_of_a_game_that_ends_in_five) {
  const std::string start =
      "(;GM[1]KM[6.5]RU[Japanese]SZ[19];B[jj];W[ji];B[kj];W[ki];B[lj];W[li];B[mj];W[mi]";
  BOOST_CHECK(gameOf(start + ";B[nj])").info().result == (Result{Stone::Black, EndReason::Five}));
  BOOST_TEST(errorOf(start + ";B[nj];W[ni];B[aa])").fault == RecordFault::GameOfGo);
}

BOOST_AUTO_TEST_CASE(lines_are_one_game_unless_they_cannot_be) {
  BOOST_TEST(gamesIn("h8i9j8i7\nc3d4e3") == "h8i9j8i7c3d4e3 ");
  BOOST_TEST(recordOf("h8i9j8i7\nc3d4e3").remarks().at(0).kind == RemarkKind::LinesAreOneGame);
  BOOST_TEST(gamesIn("Openings\nh8i9\nc3d4\nh8h9 good\n") == "h8i9 c3d4 h8h9 ");
  BOOST_TEST(recordOf("h8i9\nh8h9").remarks().at(0).kind == RemarkKind::LinesAreGames);
  BOOST_TEST(gamesIn("h8 i9\nj10\n\nh8 h9\nh10") == "h8i9j10 h8h9h10 ");
  BOOST_TEST(gamesIn("1. h8 i9\n2. j10\n1. a1 b2") == "h8i9j10 a1b2 ");
  for (const char* text : {"Game 1: h8 i9 j8\nGame 2: c3 d4 e3", "h8 i9 j8 1-0\nc3 d4 e3 0-1",
                           "第1局\nh8 i9\nj8\n\n第2局\nc3 d4 e3"}) {
    BOOST_TEST(gamesIn(text) == "h8i9j8 c3d4e3 ", text);
  }
  BOOST_TEST(gamesIn("h8\ni9\nh8") == "h8i9 ");
  BOOST_TEST(recordOf("1. h8 i9\n2. j10 k11").remarks().empty());
}

BOOST_AUTO_TEST_CASE(no_move_is_dropped_in_silence) {
  for (const char* text : {"h8 i9 j8 О7", "h8\ni9\nО7\n", "О7 h8", "h8i9О7", "h8 О7 i9"}) {
    BOOST_TEST(errorOf(text).fault == RecordFault::ForeignLetter, text);
    BOOST_TEST(errorOf(text).excerpt == "О7", text);
  }
  BOOST_TEST(movesOf(repaired("h8\ni9\njj10", RemarkKind::SkippedText, 3)) == "h8i9");
  for (const char* last : {"1O,8,0\n-1", "10,", "l0,8"}) {
    repaired(filledIn("Piskvorky 15x15, 0:0, 0\n8,8,0\n%", last), RemarkKind::SkippedText, 3);
  }
  repaired("h8 i9 -- g9", RemarkKind::SkippedText, 1);
  BOOST_TEST(recordOf("h8 - i9 - g9").game(0).remarks.empty());
  repaired("(;B[hh]C[\\o/ yay /o\\];W[ih];B[ii])", RemarkKind::BracketInText, 1);
  BOOST_TEST(recordOf("(;B[hh])\noops;W[ih])").remarks().at(0).place.line == 2);
  BOOST_TEST(movesOf(repaired("h8 i9 jlo", RemarkKind::SkippedText, 1)) == "h8i9");
}

BOOST_AUTO_TEST_CASE(a_pass_hands_over_the_turn) {
  for (const char* text :
       {"h8 i9 pass g9 i7", "h8i9passg9i7", "h8\ni9\nPASS\ng9\ni7", "1. h8 i9 2. 虛手 g9 3. i7",
        "(;B[hh];W[ig];B[];W[gg];B[ii])", "(;B[hh];W[ig];B[tt];W[gg];B[ii])"}) {
    BOOST_TEST(written("pos", gameOf(text)) == "h8i9passg9i7\n", text);
    BOOST_TEST(replayMainLine(gameOf(text)).position.board().at(at("g9")) == Stone::White, text);
  }
  BOOST_TEST(replayMainLine(gameOf("(;B[hh];W[])")).position.toMove() == Stone::Black);
  BOOST_TEST(movesOf("h8 i9 passed out") == "h8i9");
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace gomoku::test
