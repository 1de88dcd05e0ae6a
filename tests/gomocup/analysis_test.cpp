#include <set>
#include <thread>

#include "gomocup/manager.hpp"

namespace gomoku::test {
namespace {

constexpr const char* kOpening = "START 15\nYXBOARD\n7,7,1\n7,6,2\n10,4,1\n4,10,2\nDONE\n";

/// What follows `key` on each line that starts with it.
std::vector<std::string> valuesOf(const std::string& replies, const std::string& key) {
  std::istringstream lines(replies);
  std::vector<std::string> values;
  for (std::string line; std::getline(lines, line, '|');) {
    if (line.starts_with(key)) {
      values.push_back(line.substr(key.size()));
    }
  }
  return values;
}

}  // namespace

BOOST_FIXTURE_TEST_SUITE(gomocup_analysis, Manager)

BOOST_AUTO_TEST_CASE(a_win_is_shown_as_one_of_rapfi_s_blocks) {
  BOOST_TEST(answers(
      "INFO show_detail 2\nSTART 15\nBOARD\n1,3,1\n0,9,2\n2,3,1\n5,9,2\n3,3,1\n9,12,2\nDONE",
      R"(OK.INFO PV 0.INFO NUMPV 1.INFO DEPTH 3.INFO SELDEPTH 3.INFO NODES \d+.)"
      R"(INFO TOTALNODES \d+.INFO TOTALTIME \d+.INFO SPEED \d+.INFO EVAL \+M3.)"
      R"(INFO WINRATE 1\.0000.INFO BESTLINE 4,3 [05],3 [05],3.INFO PV DONE.4,3)"));
}

BOOST_AUTO_TEST_CASE(yxnbest_shows_so_many_lines_at_each_depth_up_to_the_limit) {
  const std::string replies =
      send(std::string(kOpening) +
           "INFO max_node -1\nINFO timeout_turn 999999\nINFO hash_size 256\n"
           "INFO max_depth 4\nINFO show_detail 2\nYXNBEST 3\n");
  const auto lines = valuesOf(replies, "INFO BESTLINE ");
  const auto scores = valuesOf(replies, "INFO EVAL ");
  BOOST_REQUIRE(lines.size() == 12U);
  BOOST_TEST(valuesOf(replies, "INFO DEPTH ").back() == "4");
  BOOST_TEST(std::stoi(scores[9]) >= std::stoi(scores[10]));
  BOOST_TEST(std::stoi(scores[10]) >= std::stoi(scores[11]));
  const auto first = [&](int line) { return lines[line].substr(0, lines[line].find(' ')); };
  BOOST_TEST((std::set{first(9), first(10), first(11)}.size()) == 3U);
  BOOST_TEST(replies.ends_with("DONE|" + first(9)));
  BOOST_TEST(refuses("YXNBEST 0"));
}

BOOST_AUTO_TEST_CASE(yixin_board_is_told_the_limits_and_the_progress) {
  BOOST_TEST(
      answers(std::string("yxshowinfo\nyxhashclear\nINFO max_depth 1\n") + kOpening + "YXNBEST 1",
              R"(MESSAGE INFO MAX_THREAD_NUM 64.MESSAGE INFO MAX_HASH_SIZE 20.OK.)"
              R"(MESSAGE \(1\) -?\d+ . 1-\d+ . (\d+,\d+).*\|\1)"));
}

BOOST_AUTO_TEST_CASE(further_threads_add_their_nodes) {
  constexpr int kOwnNodes = 100'000;
  const auto nodesWith = [&](const std::string& threads) {
    const std::string replies = send(
        kOpening + ("INFO thread_num " + threads) + "\nINFO show_detail 2\nINFO hash_size 999\n" +
        "INFO timeout_turn 999999\nINFO max_node " + std::to_string(kOwnNodes) + "\nYXNBEST 1");
    return std::stoi(valuesOf(replies, "INFO TOTALNODES ").back());
  };
  BOOST_TEST(nodesWith("1") < kOwnNodes + 1000);
  BOOST_TEST(nodesWith("3") > kOwnNodes + 1000);
}

BOOST_AUTO_TEST_CASE(it_ponders_only_when_asked_and_until_the_next_line) {
  const engine::StopFlag never = false;
  // Black's win is soon found, which ends the pondering.
  const std::string lost =
      "START 15\nINFO show_detail 2\nINFO max_depth 1\nINFO max_node 0\n"
      "INFO hash_size 999\nBOARD\n7,7,2\n0,0,1\n8,6,2\n0,14,1\n8,7,2\nDONE\n";
  const auto scoreAfterPondering = [&](const std::string& setting) {
    const bool tookRightEnd = send(setting + "\nyxhashclear\n" + lost).ends_with("9,7");
    brain.ponder(never);
    const std::string replies =
        send(std::string("INFO max_depth 4\nTURN ") + (tookRightEnd ? "6,7" : "9,7"));
    return std::stoi(valuesOf(replies, "INFO TOTALNODES ").back());
  };
  const int unaided = scoreAfterPondering("INFO pondering 0");
  BOOST_TEST(scoreAfterPondering("INFO pondering 0") == unaided);
  BOOST_TEST(scoreAfterPondering("INFO pondering 1") != unaided);
  BOOST_TEST(answers("INFO show_detail 0\nSTART 20\nTURN 0,0\nTURN 19,19\n", R"(OK(.\d+,\d+){2})"));
}

BOOST_AUTO_TEST_SUITE_END()

BOOST_FIXTURE_TEST_SUITE(gomocup_swap2, Manager)

BOOST_AUTO_TEST_CASE(its_openings_vary_and_are_even) {
  send("INFO max_node 20000\nINFO timeout_turn 999999\nINFO hash_size 256\nINFO rule 1");
  engine::Engine judge;
  std::set<std::string> openings;
  for (int game = 0; game < 5; ++game) {
    const std::string reply = send("START 15\nSWAP2BOARD\nDONE").substr(3);
    openings.insert(reply);
    const gomocup::Words words = gomocup::wordsOf(reply);
    BOOST_REQUIRE(words.size() == 6U);
    Position position({Rule::Standard});
    for (std::size_t word = 0; word < words.size(); word += 2) {
      position.play(gomocup::pointAt(words[word], words[word + 1], 15).value());
    }
    judge.resetFor(20'000);
    BOOST_TEST(std::abs(judge.bestMove(position, {.nodes = 20'000}).score) <
               engine::kScorePerLogit);
  }
  BOOST_TEST(openings.size() == 5U);
}

BOOST_AUTO_TEST_CASE(it_sometimes_answers_an_even_opening_with_two_stones) {
  send("INFO max_node 20000\nINFO timeout_turn 999999\nINFO hash_size 256\nSTART 15");
  std::set<std::size_t> wordCounts;
  for (int game = 0; game < 60 && wordCounts.size() < 3; ++game) {
    std::string stones = send("SWAP2BOARD\nDONE");
    std::ranges::replace(stones, ' ', '\n');
    wordCounts.insert(gomocup::wordsOf(send("SWAP2BOARD\n" + stones + "\nDONE")).size());
  }
  // SWAP, one point, and two.
  BOOST_TEST(wordCounts == (std::set<std::size_t>{1, 2, 4}));
}

BOOST_AUTO_TEST_CASE(it_takes_the_better_colour) {
  BOOST_TEST(send("START 15\nSWAP2BOARD\n7,7\n0,0\n8,8\nDONE") == "OK|SWAP");
  BOOST_TEST(send("SWAP2BOARD\n7,7,1\n0,0,2\n8,8,1\n0,14,2\n7,8,1\nDONE") == "SWAP");
  BOOST_TEST(refuses("TURN 7,8"));
  BOOST_TEST(answers("SWAP2BOARD\n0,0\n7,7\n14,14\nDONE", R"(\d+,\d+)"));
  BOOST_TEST(
      answers("SWAP2BOARD\n0,0\n7,7\n14,14\n8,8\n0,14\nDONE\nTURN 14,0", R"(\d+,\d+.\d+,\d+)"));
  BOOST_TEST(refuses("SWAP2BOARD\n7,7\nDONE"));
  BOOST_TEST(refuses("SWAP2BOARD\n7,7\n7,7\n8,8\nDONE"));
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace gomoku::test
