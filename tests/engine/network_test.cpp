#include <boost/algorithm/string/replace.hpp>

#include "engine/shared_engine.hpp"
#include "gomoku/engine/bench.hpp"
#include "support/scratch_folder.hpp"

namespace gomoku::test {

BOOST_AUTO_TEST_SUITE(engine_network)

BOOST_AUTO_TEST_CASE(the_evaluation_prefers_linked_stones_to_scattered_ones) {
  const auto forBlack = [](const std::string& moves) {
    return sharedEngine().evaluator.evaluate(engine::SearchBoard(positionAfter(moves)));
  };
  BOOST_TEST(forBlack("h8 a1 i9 o1 i8 a15") > engine::kScorePerLogit);
  BOOST_TEST(forBlack("a1 h8 o1 i9 a15 i8") < -engine::kScorePerLogit);
}

BOOST_AUTO_TEST_CASE(the_evaluation_knows_that_renju_holds_black_back) {
  const auto under = [](Rule rule) {
    return sharedEngine().evaluator.evaluate(
        engine::SearchBoard(positionAfter("h8 h9 i9 g7 j8 i8", {rule})));
  };
  BOOST_TEST(under(Rule::Renju) < under(Rule::Freestyle));
}

BOOST_AUTO_TEST_CASE(a_fight_of_threats_is_more_volatile_than_a_blocked_position) {
  const auto volatilityOf = [](const std::string& moves) {
    return sharedEngine().evaluator.assess(engine::SearchBoard(positionAfter(moves))).volatility;
  };
  BOOST_TEST(volatilityOf("h8 h9 h6 i10 i6 i9 g9 g8 j11 i7") > volatilityOf("a1 b1 b2 a2 c1 c2"));
}

BOOST_AUTO_TEST_CASE(every_instruction_set_searches_alike) {
  constexpr int kDepth = 6;
  const std::vector<std::string> sets = engine::instructionSets();
  const std::uint64_t best = engine::bench(sharedEngine(), kDepth);
  for (const std::string& set : sets) {
    engine::useInstructionSet(set);
    BOOST_TEST(engine::bench(sharedEngine(), kDepth) == best, set);
  }
  engine::useInstructionSet(sets[0]);
}

BOOST_AUTO_TEST_CASE(a_file_of_weights_is_refused_with_its_fault) {
  const ScratchFolder folder;
  const auto refusalOf = [&](const std::string& text) -> std::string {
    writeFile(folder.path() / "weights", text);
    try {
      engine::readWeightsFile((folder.path() / "weights").string());
    } catch (const std::runtime_error& error) {
      return error.what();
    }
    return "accepted";
  };
  const auto says = [](const std::string& message, const std::string& words) {
    return message.find(words) != std::string::npos;
  };
  const std::string sound = engine::weightsText(engine::shippedWeights());
  BOOST_TEST(refusalOf(sound) == "accepted");
  BOOST_TEST(refusalOf(boost::algorithm::replace_all_copy(sound, "\n", "\r\n")) == "accepted");
  BOOST_TEST(says(refusalOf(boost::algorithm::replace_first_copy(sound, " channels", "0 channels")),
                  "a network of another shape"));
  BOOST_TEST(says(refusalOf(sound.substr(sound.find('\n') + 1)), "does not begin with the shape"));
  BOOST_TEST(says(refusalOf(sound.substr(0, sound.size() / 2)), "is damaged"));
  BOOST_TEST(says(refusalOf(sound + "1,\n"), "is damaged"));
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace gomoku::test
