#include "gomoku/coach/puzzle.hpp"
#include "gomoku/model/translatable.hpp"

namespace gomoku {

std::vector<Puzzle> builtInPuzzles(Rule rule) {
  std::vector<Puzzle> puzzles;
  for (const char* const line : {
#include "coach/puzzles.inc"
       }) {
    if (std::string_view(line).starts_with(traitsOf(rule).keyword)) {
      puzzles.push_back(parsePuzzle(line).value());
    }
  }
  return puzzles;
}

const std::vector<CourseLesson>& course() {
  static const std::vector<CourseLesson> lessons{
      {translatable("Five in a row"),
       translatable("Five stones in an unbroken row, column or diagonal win. Black has four. Place "
                    "the fifth stone at the free end of the row."),
       "freestyle 15 win 1 b f8g8h8i8 e8g7h9i7"},
      {translatable("A four"),
       translatable("A four is one stone short of five, even with a gap. It must be blocked at "
                    "once. You play Black: block White's four."),
       "freestyle 15 defend 1 b f6h7i7g9 g7h8j10k11"},
      {translatable("The open four"),
       translatable("A four with both ends free is an open four, and cannot be stopped. Make one "
                    "from Black's three, "
                    "and then make five."),
       "freestyle 15 win 2 b g8h8i8 g7h9j10"},
      {translatable("The open three"),
       translatable("Three in a row with both ends free are an open three. It becomes an open "
                    "four unless it is blocked now. Block White's three."),
       "freestyle 15 defend 2 b g8i7j11 h7h8h9"},
      {translatable("The four-three"),
       translatable("One stone can make a four and an open three. White must block the four, and "
                    "the three then wins. Find the point where Black's two lines cross."),
       "freestyle 15 win 3 b f8g8h8i9i10 e8g7g9h11k7"},
      {translatable("Continuous fours"),
       translatable("White has an open three, but must block every four first. Make one four after "
                    "another until you win."),
       "freestyle 15 win 4 b f8g8h8i10i11k11 e8i12d3e3f3g10"},
      {translatable("Defence"),
       translatable("Look for your opponent's next move. White is about to make a four and "
                    "an open three with one stone. Prevent it."),
       "freestyle 15 defend 3 b e8g7g9h11k7 f8g8h8i9i10"},
      {translatable("Renju: Black's fouls"),
       translatable("In Renju, Black may not make two open threes, two fours or six in a row with "
                    "one stone. Crosses mark those points. A four-three is allowed: win with one."),
       "renju 15 win 3 b f8g8h8i9i10c4d4e5e6 e8g7g9h11k7l4m12b12k13"},
      {translatable("Renju: the trap"),
       translatable("White can make a four whose only block is forbidden to Black. Play White, and "
                    "aim a four at the cross."),
       "renju 15 win 2 w f8g8h6h7m13 j10k11l12e4"},
  };
  return lessons;
}

}  // namespace gomoku
