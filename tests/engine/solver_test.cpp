#include "gomoku/engine/solver/solver.hpp"

#include "engine/proof_checker.hpp"
#include "engine/shared_engine.hpp"
#include "gomoku/engine/random.hpp"

namespace gomoku::test {
namespace {

constexpr Variant kRenjuBoard{Rule::Renju, Board::kClassicSize};

std::optional<engine::Proof> solved(const Position& position, std::uint64_t nodes = 20'000) {
  return engine::solve(sharedEngine(), position, {.nodes = nodes});
}

/// Crowded stones, with few open threes among them, since those leave little to prove.
Position tangle(Variant variant, engine::Random& random) {
  Position position(variant);
  engine::SearchBoard board(position);
  const int first = random.below(variant.size - 7);
  for (int left = 14 + random.below(26), tries = 0; left > 0 && tries < 400; ++tries) {
    const Point move{first + random.below(8), first + random.below(8)};
    if (position.refusalAt(move) || withMove(position, move).isOver()) {
      continue;
    }
    const engine::Side side = board.toMove();
    board.play(engine::cellOf(move));
    if ((board.has(side, engine::Threat::OpenFour) || board.has(side, engine::Threat::Five)) &&
        (left > 1 || random.below(2) == 0)) {
      board.undo();
    } else {
      position.play(move);
      --left;
    }
  }
  return position;
}

}  // namespace

BOOST_AUTO_TEST_SUITE(engine_solver)

BOOST_AUTO_TEST_CASE(every_proof_holds_by_the_rules_alone) {
  engine::Random random(1);
  int fouls = 0;
  for (const Rule rule : allRules()) {
    int byFours = 0;
    int byThrees = 0;
    for (int number = 0; number < (rule == Rule::Renju ? 160 : 50); ++number) {
      const Position position = tangle({rule, number % 8 == 0 ? 15 : 9}, random);
      const auto proof = solved(position, 5000);
      BOOST_TEST_CONTEXT(traitsOf(rule).keyword << ' ' << number) {
        const bool isVcf = proof && proof->isVcf();
        const int plies = isVcf ? static_cast<int>(proof->line().size()) : 6;
        BOOST_TEST(!hasVcfWithin(position, std::min(plies - 1, 6)));
        if (proof) {
          BOOST_TEST(ProofChecker(*proof).wins(position));
          BOOST_TEST(endsInWin(position, proof->line()));
          ++(isVcf ? byFours : byThrees);
          fouls += proof->line().size() % 2 == 0 ? 1 : 0;
        }
      }
    }
    BOOST_TEST(byFours >= 5);
    BOOST_TEST(byThrees >= 5);
  }
  BOOST_TEST(fouls >= 1);
}

BOOST_AUTO_TEST_CASE(the_checker_refuses_a_proof_that_misses_a_defence) {
  const Position position = positionAfter("f8 a1 g8 o1 h6 a15 h7 o15");
  engine::Proof proof = solved(position).value();
  BOOST_TEST(!proof.isVcf());
  BOOST_TEST(ProofChecker(proof).wins(position));
  std::erase_if(proof.steps[0].defences,
                [&](const auto& defence) { return defence.point == proof.steps[0].threat[0]; });
  BOOST_TEST(!ProofChecker(proof).wins(position));
}

BOOST_AUTO_TEST_CASE(a_foul_traps_black_and_limits_its_attack) {
  const auto trap = solved(positionAfter("f8 h10 g8 h11 f6 h12 g7 a1 h13", kRenjuBoard));
  BOOST_TEST(trap.value().line() == points("h9 h8"));
  // H8 makes two fours.
  const std::string moves = "e8 d8 f8 h4 g8 a1 h5 o1 h6 a15 h7 o15";
  BOOST_TEST(solved(positionAfter(moves)).value().line().size() == 3U);
  const auto limited = solved(positionAfter(moves, kRenjuBoard));
  BOOST_TEST((!limited || limited->line()[0] != at("h8")));
}

BOOST_AUTO_TEST_CASE(a_finished_game_has_no_proof) {
  BOOST_TEST(!solved(positionAfter(kNineMoveWin)));
  Position setUp = positionAfter("h8 a1 i8 a3 j8 a5");
  for (const Point point : points("o1 o2 o3 o4 o5")) {
    setUp.arrange(point, Stone::White);
  }
  BOOST_TEST(!solved(setUp));
}

BOOST_AUTO_TEST_CASE(the_parries_are_the_moves_that_leave_no_vcf) {
  const auto parriesAfter = [](const std::string& moves) {
    return engine::findParries(positionAfter(moves), {}).value().points;
  };
  BOOST_TEST(parriesAfter("h8 a1 i8 a3 j8") == points("g8 k8"));
  BOOST_TEST(parriesAfter("h8 g8 i8 a1 j8 a3 k8") == points("l8"));
  BOOST_TEST(parriesAfter("h8 a1 i8 a3 j8 a5 k8").empty());
  // White's fours at A4 and A5 can wait for one three, but only put off the loss to two.
  BOOST_TEST(parriesAfter("o15 a1 h8 a2 i8 a3 j8") == points("a4 a5 g8 k8"));
  BOOST_TEST(parriesAfter("j9 a1 j10 o1 h8 a2 i8 a3 j8").empty());

  engine::Random random(2);
  int threats = 0;
  for (int number = 0; number < 90; ++number) {
    const Position position = tangle({allRules()[number % 3], 9}, random);
    const auto [threat, parries] = engine::findParries(position, {}).value();
    threats += threat.empty() ? 0 : 1;
    for (const Point move : threat.empty() ? threat : position.board().points()) {
      if (position.refusalAt(move)) {
        continue;
      }
      const Position next = withMove(position, move);
      if (!next.isOver() && fivesOf(next, position.toMove(), next.board().points()).empty()) {
        engine::SearchBoard board(next);
        engine::NodeCounter counter({});
        const std::vector<Point> vcf = engine::shortestVcf(board, counter);
        BOOST_TEST(vcf.empty() == (std::ranges::count(parries, move) == 1), number << ' ' << move);
      }
    }
  }
  BOOST_TEST(threats >= 10);
}

BOOST_AUTO_TEST_CASE(the_engine_plays_a_long_vcf_and_its_count_falls) {
  for (const char* const moves :
       {"g14 k13 h13 f12 i13 g11 i12 l11 j12 f10 i11 i10 g10 j10 e8 k10 h8 h9 i8 i9",
        "h12 g12 h10 g11 i10 i11 g9 f10 i9 j10 j9 e9 l9 k9 h8 f8 j8 g8 m8 k8 g7 f7 i7 i6"}) {
    Position position = positionAfter(moves, kRenjuBoard);
    engine::Score last = 0;
    while (!position.isOver()) {
      const engine::SearchResult choice = searched(position, 200'000);
      if (position.toMove() == Stone::Black) {
        BOOST_REQUIRE(engine::isWin(choice.score));
        BOOST_TEST(choice.score > std::exchange(last, choice.score));
      }
      position.play(choice.move.value());
    }
    BOOST_TEST(position.outcome() == Outcome::BlackWins);
  }
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace gomoku::test
