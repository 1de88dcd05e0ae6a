#include "gomoku/coach/course.hpp"
#include "gomoku/model/translatable.hpp"

namespace gomoku {

std::span<const Exercise> courseLessons() {
  using enum Chapter;
  static const std::vector<Exercise> lessons{
      {.id = 3641684273,
       .chapter = FiveInARow,
       .line = "freestyle 15 win 1 b f8g8h8i8 e8g7h9i7",
       .title = translatable("Five in a row"),
       .text = translatable("Five stones in an unbroken row, column or diagonal win. Black has "
                            "four. Place the fifth stone at the free end of the row.")},
      {.id = 1,
       .chapter = FiveInARow,
       .line = "freestyle 15 win 1 b e5f6h8i9j5 j6j7j8j9g10",
       .title = translatable("Win before you block"),
       .text = translatable("White will make five with the next move, but it is your turn. Always "
                            "look for a five of your own first. The fifth stone can fill a gap.")},
      {.id = 921135860,
       .chapter = Fours,
       .line = "freestyle 15 defend 1 b f6h7i7g9 g7h8j10k11",
       .title = translatable("A four"),
       .text = translatable("A four is one stone short of five, even with a gap. It must be "
                            "blocked at once. You play Black: block White's four.")},
      {.id = 1443669968,
       .chapter = Fours,
       .line = "freestyle 15 win 2 b g8h8i8 g7h9j10",
       .title = translatable("The open four"),
       .text = translatable("A four with both ends free is an open four, and cannot be stopped. "
                            "Make one from Black's three, and then make five.")},
      {.id = 2920593001,
       .chapter = Threes,
       .line = "freestyle 15 defend 2 b g8i7j11 h7h8h9",
       .title = translatable("The open three"),
       .text = translatable("Three in a row with both ends free are an open three. It becomes an "
                            "open four unless it is blocked now. Block White's three.")},
      {.id = 2,
       .chapter = Threes,
       .line = "freestyle 15 defend 2 b h7g9j8 g7h8j10",
       .title = translatable("A three with a gap"),
       .text = translatable("An open three can have a gap, and is then easy to overlook. One stone "
                            "in the gap makes an open four. Find White's three, and block it.")},
      {.id = 881893645,
       .chapter = Forks,
       .line = "freestyle 15 win 3 b f8g8h8i9i10 e8g7g9h11k7",
       .title = translatable("The four-three"),
       .text = translatable("One stone can make a four and an open three. White must block the "
                            "four, and the three then wins. Find the point where Black's two lines "
                            "cross.")},
      {.id = 3,
       .chapter = Forks,
       .line = "freestyle 15 win 3 b f8g8h9h10 g9i10j7f6",
       .title = translatable("The double three"),
       .text = translatable("A fork is one stone that makes two threats. White can block only one "
                            "of two open threes. Make both at once, and then use the other.")},
      {.id = 4,
       .chapter = Forks,
       .line = "freestyle 15 win 2 b e8f8g8h9h10h11 d8h12f10g7j9j7",
       .title = translatable("The double four"),
       .text = translatable("A three that is blocked at one end can still become a four. Make two "
                            "fours with one stone, since White can block only one of them.")},
      {.id = 3119440235,
       .chapter = Defence,
       .line = "freestyle 15 defend 3 b e8g7g9h9k7 f8g8h8i9i10",
       .title = translatable("Stopping a fork"),
       .text = translatable("Look for your opponent's next move. White is about to make a four and "
                            "an open three with one stone. Prevent it.")},
      {.id = 1164493712,
       .chapter = Chains,
       .line = "freestyle 15 win 4 b f8g8h8i10i11k11 e8i12d3e3f3g10",
       .title = translatable("Continuous fours"),
       .text = translatable("White has an open three, but must block every four first. Make one "
                            "four after another until you win.")},
      {.id = 5,
       .chapter = Chains,
       .line = "freestyle 15 win 4 b h9i8h7i6 f9f7i7k7",
       .title = translatable("A chain with a three"),
       .text = translatable("An open three must be blocked too, so it keeps the turn as a four "
                            "does. Make an open three whose new stone prepares a fork.")},
      {.id = 2421236718,
       .chapter = Fouls,
       .line = "renju 15 win 3 b f8g8h8i9i10c4d4e5e6 e8g7g9h11k7l4m12b12k13",
       .title = translatable("Renju: Black's fouls"),
       .text = translatable("In Renju, Black may not make two open threes, two fours or six in a "
                            "row with one stone. Crosses mark those points. A four-three is "
                            "allowed: win with one.")},
      {.id = 3047578767,
       .chapter = Fouls,
       .line = "renju 15 win 2 w f8g8h6h7m13 j10k11l12e4",
       .title = translatable("Renju: the trap"),
       .text = translatable("The cross marks a point that is forbidden to Black. Play White, and "
                            "make a four that can be blocked only at the cross.")},
  };
  return lessons;
}

}  // namespace gomoku
