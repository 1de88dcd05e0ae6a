#include "gomoku/coach/hint.hpp"

#include "engine/shared_engine.hpp"

namespace gomoku::test {

BOOST_AUTO_TEST_CASE(a_hint_says_why) {
  const auto check = [](const std::string& moves, HintReason reason, const std::string& allowed) {
    BOOST_TEST_CONTEXT(moves) {
      const Hint hint = findHint(sharedEngine(), positionAfter(moves)).value();
      BOOST_TEST(hint.reason == reason);
      BOOST_TEST(std::ranges::count(points(allowed), hint.point) == 1, hint.point);
      return hint.win ? hint.win->moves : 0;
    }
    return 0;
  };
  check("", HintReason::TakesCentre, "h8");
  check("h8 h7 i8 i7 j8 j7 k8 k7", HintReason::MakesFive, "g8 l8");
  check("h8 g8 i8 a1 j8 a3 k8", HintReason::BlocksFour, "l8");
  check("h8 h9 i8 i9 j8", HintReason::BlocksOpenThree, "g8 k8");
  BOOST_TEST(check("h8 a1 i8 a3 j8 a5", HintReason::WinsByForce, "g8 k8") == 2);
  BOOST_TEST(check("f8 a1 g8 o1 h6 a15 h7 o15", HintReason::WinsByForce, "h8") == 3);
  BOOST_TEST(!findHint(sharedEngine(), positionAfter(kNineMoveWin)));
  BOOST_TEST(findHint(sharedEngine(), positionAfter("h8 a1 i8 a3 j8 a5 k8"))->outlook ==
             Hint::Outlook::Lost);
  BOOST_TEST(findHint(sharedEngine(), positionAfter("h8 g8 i8 g9 j8 g7 k8"))->outlook !=
             Hint::Outlook::Lost);
}

BOOST_AUTO_TEST_CASE(a_quiet_hint_shows_how_play_may_go_on) {
  for (const std::string moves : {"h8 g7", "h8 i7 h9 h10", "h8 g7 h9 h10", "h8 h9 j10 i9 h11"}) {
    Position position = positionAfter(moves);
    const Hint hint = findHint(sharedEngine(), position, std::nullopt).value();
    BOOST_TEST(hint.line.size() >= 5U, moves);
    for (const Point point : hint.line) {
      BOOST_TEST_REQUIRE(!position.refusalAt(point), moves);
      position.play(point);
    }
  }
}

BOOST_AUTO_TEST_CASE(the_count_falls_with_every_move_of_a_proved_line) {
  Position position = positionAfter("h8 h9 i10 i9 f7 g11 j9 g10 i8 e9 g8 j8 h10");
  std::optional<KnownWin> known;
  std::vector<int> counts;
  while (!position.isOver()) {
    const Hint hint = findHint(sharedEngine(), position, known).value();
    if (known && known->position.toMove() == position.toMove()) {
      BOOST_REQUIRE(hint.win.value().moves < counts.back());
    }
    if (hint.win) {
      counts.push_back(hint.win->moves);
      known = hint.proved;
    }
    position.play(hint.point);
  }
  BOOST_TEST(counts.size() > 3U);
}

BOOST_AUTO_TEST_CASE(a_proof_outlives_any_defence) {
  const Position start = positionAfter("f8 a1 g8 o1 h6 a15 h7 o15");
  const engine::Proof proof = engine::solve(sharedEngine(), start, {}).value();
  const Position threat = afterMove(start, proof.steps[0].moves[0]);
  for (const Point reply : start.board().points()) {
    if (!threat.refusalAt(reply)) {
      BOOST_TEST(proofLeft(proof, start, afterMove(threat, reply)).value().plies() < proof.plies());
    }
  }
}

BOOST_AUTO_TEST_CASE(a_hint_names_the_foul_that_traps_black) {
  const Hint hint =
      findHint(sharedEngine(),
               positionAfter("f12 h13 h12 i12 i11 g11 f10 g10 f9 i9 h8 k9 i8 k8 i7 g7 k7 h7 l7",
                             {Rule::Renju}))
          .value();
  BOOST_TEST(!hint.win.value().trap.value().foul.lines.empty());
}

}  // namespace gomoku::test
