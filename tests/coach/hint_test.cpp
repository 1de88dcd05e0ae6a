#include "gomoku/coach/hint.hpp"

#include "engine/shared_engine.hpp"

namespace gomoku::test {

BOOST_AUTO_TEST_CASE(a_hint_says_why) {
  const auto check = [](const std::string& moves, HintReason reason, const std::string& allowed) {
    BOOST_TEST_CONTEXT(moves) {
      const Hint hint = findHint(sharedEngine(), positionAfter(moves)).value();
      BOOST_TEST(hint.reason == reason);
      BOOST_TEST(std::ranges::count(points(allowed), hint.point) == 1, hint.point);
      return hint.movesToWin;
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
  BOOST_TEST(findHint(sharedEngine(), positionAfter("h8 a1 i8 a3 j8 a5 k8"))->isLost);
  BOOST_TEST(!findHint(sharedEngine(), positionAfter("h8 g8 i8 g9 j8 g7 k8"))->isLost);
}

}  // namespace gomoku::test
