#include <set>

#include "engine/shared_engine.hpp"
#include "gomoku/model/rules/opening_names.hpp"

namespace gomoku::test {
namespace {

/// The levels above it take too long to play many games.
constexpr int kTopQuickLevel = 4;

void atEveryLevel(const std::function<void(const Player&)>& check) {
  for (const engine::Level level : engine::allLevels()) {
    BOOST_TEST_CONTEXT("level " << level) {
      check(atLevel(level, 7));
    }
  }
}

/// The longest unbroken line that a stone would make, and then how many of its ends are open.
int lineWorth(const Board& board, Point point, Stone stone) {
  int best = 0;
  for (const Step step : {Step{1, 0}, {0, 1}, {1, 1}, {1, -1}}) {
    int length = 1;
    int openEnds = 0;
    for (const Step way : {step, step * -1}) {
      Point end = point + way;
      for (; board.contains(end) && board.at(end) == stone; end = end + way) {
        ++length;
      }
      openEnds += board.contains(end) && board.at(end) == Stone::None ? 1 : 0;
    }
    best = std::max(best, length >= 5 || openEnds > 0 ? 10 * length + openEnds : 0);
  }
  return best;
}

/// Makes open threes and blocks unbroken ones. It sees no gaps and no forks, and plans nothing.
Player child(unsigned seed) {
  return [random = std::mt19937(seed)](const Position& position) mutable {
    std::optional<Point> choice;
    int best = -1;
    for (const Point point : position.board().points()) {
      if (position.board().at(point) != Stone::None) {
        continue;
      }
      const int own = lineWorth(position.board(), point, position.toMove());
      const int opponent = lineWorth(position.board(), point, opponentOf(position.toMove()));
      // A four with one end shut gains nothing.
      const int worth = std::max(own == 41 ? 25 : 2 * own + 1, opponent >= 42 ? 2 * opponent : 0);
      if (const int rating = 1000 * worth + static_cast<int>(random() % 1000); rating > best) {
        best = rating;
        choice = point;
      }
    }
    return choice;
  };
}

/// Out of `games`, with colours alternating, from a central stone each.
int winsOf(const std::function<Player(int)>& one, const std::function<Player(int)>& other,
           int games) {
  int wins = 0;
  for (int game = 0; game < games; ++game) {
    const bool black = game % 2 == 0;
    const Position end =
        playedOut(positionAfter("h8 j9"), (black ? one : other)(game), (black ? other : one)(game));
    wins += end.outcome() == (black ? Outcome::BlackWins : Outcome::WhiteWins) ? 1 : 0;
  }
  return wins;
}

std::function<Player(int)> level(int number) {
  return [number](int seed) { return atLevel(number, seed); };
}

}  // namespace

BOOST_AUTO_TEST_SUITE(engine_levels)

BOOST_AUTO_TEST_CASE(no_stone_after_the_end) {
  const Position full = positionAfter(drawnGame());
  atEveryLevel([&](const Player& player) {
    BOOST_TEST(!player(positionAfter(kNineMoveWin)));
    BOOST_TEST(!player(full));
  });
}

BOOST_AUTO_TEST_CASE(the_last_empty_point_is_found) {
  std::vector<Point> moves = drawnGame();
  const Point last = moves.back();
  moves.pop_back();
  const Position position = positionAfter(moves);
  atEveryLevel([&](const Player& player) { BOOST_TEST(player(position).value() == last); });
}

BOOST_AUTO_TEST_CASE(a_four_is_blocked) {
  const Position position =
      positionAfter("h8 h7 i7 g9 h6 g5 g7 i6 g8 f8 f6 e5 f5 j10 i10 i11 k9 h10 j12 l10");
  atEveryLevel([&](const Player& player) { BOOST_TEST(player(position).value() == at("e7")); });
}

BOOST_AUTO_TEST_CASE(winning_comes_before_blocking) {
  const Position position = positionAfter("a8 a7 b8 b7 c8 c7 d8 d7");
  atEveryLevel([&](const Player& player) { BOOST_TEST(player(position).value() == at("e8")); });
}

BOOST_AUTO_TEST_CASE(a_forbidden_block_is_not_played) {
  const Position position = positionAfter("h8 g6 f6 g5 f7 g4 h7 g3 g2 a1", {Rule::Renju, 15});
  BOOST_REQUIRE(position.foulAt(at("g7")));
  atEveryLevel(
      [&](const Player& player) { BOOST_TEST(!position.refusalAt(player(position).value())); });
}

BOOST_AUTO_TEST_CASE(every_first_move_gets_a_legal_reply) {
  for (const Point first : Board().points()) {
    const Position position = positionAfter(std::vector{first});
    for (const auto& reply :
         {atLevel(1, 0)(position), atLevel(3, 0)(position), searched(position, 1000).move}) {
      BOOST_TEST(!position.refusalAt(reply.value()));
    }
  }
}

BOOST_AUTO_TEST_CASE(a_searching_level_beats_the_lowest_by_legal_moves_under_every_rule_and_size) {
  for (const Rule rule : allRules()) {
    for (int size = Variant::kMinSize; size <= Board::kMaxSize; ++size) {
      if (const Variant variant{rule, size}; variant.isOffered()) {
        const Position end = playedOut(Position(variant), atLevel(1, size), atLevel(3, size));
        BOOST_TEST(end.outcome() == Outcome::WhiteWins, traitsOf(rule).keyword << ' ' << size);
      }
    }
  }
}

BOOST_AUTO_TEST_CASE(seeds_vary_the_game_and_one_seed_repeats_it) {
  constexpr unsigned kChildren = 12;
  constexpr int kSeeds = 6;
  for (int number = 1; number <= kTopQuickLevel; ++number) {
    const auto gameWith = [&](unsigned opponent, int seed) {
      return playedOut(Position(), atLevel(number, seed), child(opponent)).moves();
    };
    std::set<std::vector<Point>> games;
    for (unsigned opponent = 0; opponent < kChildren; ++opponent) {
      for (int seed = 0; seed < kSeeds; ++seed) {
        games.insert(gameWith(opponent, seed));
      }
    }
    BOOST_TEST(games.size() >= kChildren * kSeeds * 7 / 10, "level " << number);
    BOOST_TEST(games.contains(gameWith(1, 3)), "level " << number);
  }
}

BOOST_AUTO_TEST_CASE(a_high_level_varies_its_renju_opening_without_an_opening_rule) {
  constexpr engine::Level kLevel = 4.6;
  constexpr int kSeeds = 12;
  std::set<std::string_view> openings;
  std::set<char> kinds;
  for (int seed = 0; seed < kSeeds; ++seed) {
    Position position({Rule::Renju});
    while (position.moveCount() < 3) {
      position.play(engine::moveAtLevel(sharedEngine(), position, kLevel, seed).value());
    }
    if (const NamedOpening* const opening = openingOf(position)) {
      openings.insert(opening->code);
      kinds.insert(opening->code[0]);
    }
  }
  BOOST_TEST(openings.size() >= 5U);
  BOOST_TEST(kinds.size() == 2U, "White's stone is direct in some games and indirect in others");
}

BOOST_AUTO_TEST_CASE(the_lowest_level_loses_to_a_child_and_the_next_does_not) {
  constexpr int kGames = 40;
  BOOST_TEST(winsOf(child, level(1), kGames) > kGames * 2 / 3);
  BOOST_TEST(winsOf(child, level(2), kGames) < kGames / 2);
}

BOOST_AUTO_TEST_CASE(the_lowest_level_plays_beside_the_stones_and_wins_if_left_alone) {
  for (int seed = 0; seed < 10; ++seed) {
    const Player idler =
        [edge = points("a1 o1 a15 o15 a8 o8 h1 h15 a4 o12 d1 l15")](const Position& position) {
          return edge.at(position.moveCount() / 2);
        };
    BOOST_TEST(playedOut(Position(), atLevel(1, seed), idler).outcome() == Outcome::BlackWins);
  }
}

BOOST_AUTO_TEST_CASE(each_quick_level_beats_the_one_below) {
  constexpr int kGames = 20;
  for (int number = 2; number <= kTopQuickLevel; ++number) {
    BOOST_TEST(winsOf(level(number), level(number - 1), kGames) > kGames / 2, "level " << number);
  }
}

BOOST_AUTO_TEST_CASE(the_ladder_holds_the_whole_levels_and_ends_at_them) {
  for (int number = 1; number <= engine::kTopLevel; ++number) {
    BOOST_TEST(engine::levelNamed(std::to_string(number)).value() == number);
  }
  BOOST_TEST(!engine::levelNamed("7"));
  BOOST_TEST(engine::levelAfter(1, -1) == 1);
  BOOST_TEST(engine::levelName(engine::levelAfter(5, -1)) == "4.6");
  BOOST_TEST(engine::levelAfter(5, 1) == 6);
  BOOST_TEST(engine::levelAfter(6, 1) == 6);
}

BOOST_AUTO_TEST_CASE(a_draw_is_accepted_in_a_lost_game_and_not_in_a_won_one) {
  const Position position = positionAfter("h8 a1 i8 a3 j8 a5");
  BOOST_TEST(engine::acceptsDraw(sharedEngine(), position, Stone::White, nullptr));
  BOOST_TEST(!engine::acceptsDraw(sharedEngine(), position, Stone::Black, nullptr));
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace gomoku::test
